package imap

import (
	"context"
	"errors"
	"strings"

	goimap "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"

	"brainsd/internal/config"
	"brainsd/internal/source"
)

// connect logs in with the password or token that last worked. If that is refused it tries once more, with a fresh one.
func (a *Account) connect(ctx context.Context, changed func()) (*conn, error) {
	known, fresh, err := a.credential(ctx, "")
	if err != nil {
		return nil, err
	}
	c, err := a.dial(ctx, known, changed)
	if !source.Refused(err) {
		return c, err
	}
	refusal := err
	if !fresh {
		next, _, err := a.credential(ctx, known)
		if err != nil {
			return nil, err
		} else if next != known {
			if c, refusal = a.dial(ctx, next, changed); !source.Refused(refusal) {
				return c, refusal
			}
		}
	}
	a.password.Store(nil)
	return nil, refusal
}

// credential returns one other than a rejected one, if it can. fresh is set if there is no newer to be had.
func (a *Account) credential(ctx context.Context, rejected string) (secret string, fresh bool, err error) {
	if a.grant != nil {
		secret, err = a.grant.Token(ctx, rejected)
		return secret, false, err
	} else if known := a.password.Load(); known != nil && rejected == "" {
		return *known, false, nil
	}
	if secret, err = a.settings.Password.Read(ctx); err != nil {
		a.password.Store(nil)
		return "", true, explained("cannot get the password: %v", err)
	}
	a.password.Store(&secret)
	return secret, true, nil
}

func (a *Account) login(client *imapclient.Client, secret string) error {
	if client.State() == goimap.ConnStateAuthenticated {
		return nil
	}
	var err error
	offers := func(mechanism string) bool { return client.Caps().Has(goimap.AuthCap(mechanism)) }
	switch noLogin := client.Caps().Has(goimap.CapLoginDisabled); {
	case a.grant != nil && offers(xoauth2Name):
		err = client.Authenticate(xoauth2{a.settings.User, secret})
	case a.grant != nil && offers(sasl.OAuthBearer):
		err = client.Authenticate(sasl.NewOAuthBearerClient(&sasl.OAuthBearerOptions{Username: a.settings.User, Token: secret}))
	case a.grant != nil:
		return source.Refusal{Err: explained("%s does not offer OAuth; put `password:` in place of `oauth:`", a.settings.Host)}
	case offers(sasl.Plain) && (noLogin || !isASCII(secret)):
		err = client.Authenticate(sasl.NewPlainClient("", a.settings.User, secret))
	case noLogin:
		return a.noPasswords(offers(xoauth2Name))
	default:
		err = client.Login(a.settings.User, secret).Wait()
	}
	if answer, ok := errors.AsType[*goimap.Error](err); ok {
		return a.loginRefused(answer, secret)
	} else if bearer, ok := errors.AsType[*sasl.OAuthBearerError](err); ok {
		return a.loginRefused(&goimap.Error{Text: bearer.Status}, secret)
	}
	return err
}

func isASCII(s string) bool { return len(s) == len([]rune(s)) }

const xoauth2Name = "XOAUTH2"

// xoauth2 is Google's and Microsoft's mechanism, which go-sasl lacks.
type xoauth2 struct{ user, token string }

func (x xoauth2) Start() (string, []byte, error) {
	return xoauth2Name, []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next answers the one challenge, which is an error, so that the server goes on to refuse.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }

func (a *Account) loginRefused(answer *goimap.Error, secret string) error {
	said := serverWords(errors.New(strings.ReplaceAll(answer.Text, secret, "…"))) // some servers echo the command
	refusal := explained("%s refused the login of %s (%s)", a.settings.Host, a.settings.User, said).Error()
	switch provider := config.ProviderAt(a.settings.Host); {
	case answer.Code == goimap.ResponseCodeUnavailable || answer.Code == goimap.ResponseCodeLimit:
		return explained("%s cannot take a login just now (%s); it will be tried again", a.settings.Host, said)
	case a.grant != nil:
		return source.Refusal{Err: explanation(a.grant.Again(refusal + "; check that IMAP is turned on, and that this is the account that signed in").Error())}
	case provider.AppPasswords != "":
		return source.Refusal{Err: explained("%s; this provider needs an app password, made at %s", refusal, provider.AppPasswords)}
	case provider.OAuth != "":
		return a.noPasswords(true)
	}
	return source.Refusal{Err: explained("%s; check `user:` and the password", refusal)}
}

func (a *Account) noPasswords(offersOAuth bool) error {
	if a.settings.Security == config.NoTLS && !offersOAuth {
		return source.Refusal{Err: explained("%s takes no password without encryption; set `security: starttls`", a.settings.Host)}
	}
	return source.Refusal{Err: explained("%s does not take a password; put `oauth: {client_id: …}` in its place, as in docs/sign-in.md", a.settings.Host)}
}
