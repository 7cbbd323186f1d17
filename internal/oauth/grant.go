// Package oauth signs in to a provider with the user's own client, and keeps the tokens fresh.
package oauth

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
	"golang.org/x/oauth2"

	"brainsd/internal/config"
	"brainsd/internal/source"
	"brainsd/internal/terminal"
	"brainsd/internal/textfile"
)

// Grant is one source's permission to read.
type Grant struct {
	login   config.Login
	path    string
	unsaved *saved // a rotated token that the disk refused, and that exists nowhere else
}

// New returns the grant of a source, which need not be signed in yet.
func New(login config.Login, state string) *Grant {
	return &Grant{login: login, path: filepath.Join(state, "tokens", url.PathEscape(strings.ToLower(login.Source))+".json")}
}

// saved is the content of a token's file.
type saved struct {
	Issuer  string    `json:"issuer"` // the client, endpoint and user that it is good for
	Access  string    `json:"access"`
	Refresh string    `json:"refresh"`
	Expiry  time.Time `json:"expiry,omitzero"`
}

func (g *Grant) issuer() string {
	return strings.Join([]string{g.login.ClientID, g.login.TokenURL, strings.ToLower(g.login.User)}, " ")
}

// Again returns a failure that signing in again mends.
func (g *Grant) Again(cause string) error {
	name := g.login.Source
	if strings.ContainsAny(name, " '&;()$") {
		name = `"` + name + `"`
	}
	return source.Refusal{Err: fmt.Errorf("%s; run `brainsd login %s`", cause, name)}
}

// Token returns an access token. It refreshes one that is about to expire, or that is the one that a server has rejected.
func (g *Grant) Token(ctx context.Context, rejected string) (string, error) {
	const margin = time.Minute
	unlock, err := g.lock(ctx)
	if err != nil {
		return "", err
	}
	defer unlock()
	s, err := g.load()
	if err != nil {
		return "", err
	} else if s.Access != rejected && (s.Expiry.IsZero() || time.Until(s.Expiry) > margin) {
		return s.Access, nil
	}
	client, err := g.client(ctx)
	if err != nil {
		return "", err
	}
	token, err := client.TokenSource(withClient(ctx), &oauth2.Token{RefreshToken: s.Refresh}).Token()
	if err != nil {
		return "", g.explain(err)
	}
	return token.AccessToken, g.save(token)
}

// lock keeps two from refreshing at once, since a refresh token may be good only once.
func (g *Grant) lock(ctx context.Context) (unlock func(), err error) {
	lock := flock.New(g.path + ".lock")
	if err = os.MkdirAll(filepath.Dir(g.path), 0o700); err == nil {
		_, err = lock.TryLockContext(ctx, 20*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("its token cannot be locked (%w); check the state folder's permissions", err)
	}
	return func() { _ = lock.Close() }, nil // closing frees it whatever is reported
}

func (g *Grant) load() (s saved, err error) {
	if g.unsaved != nil {
		return *g.unsaved, g.write(*g.unsaved)
	}
	const maxMB = 1
	switch data, err := textfile.ReadFile(g.path, maxMB); {
	case errors.Is(err, fs.ErrNotExist):
		return s, g.Again("it is not signed in")
	case errors.Is(err, textfile.TooLarge(maxMB)):
		return s, g.Again("its token's file is over the limit of 1 MB")
	case err != nil:
		return s, fmt.Errorf("its token cannot be read (%w); check the state folder's permissions", err)
	case json.Unmarshal(data, &s) != nil || s.Refresh == "":
		return s, g.Again("its token's file is damaged")
	case s.Issuer != g.issuer():
		return s, g.Again("its client, endpoint or user has changed since it signed in")
	}
	return s, nil
}

func (g *Grant) save(token *oauth2.Token) error {
	return g.write(saved{Issuer: g.issuer(), Access: token.AccessToken, Refresh: token.RefreshToken, Expiry: token.Expiry.Round(0)})
}

func (g *Grant) write(s saved) error {
	data, err := json.Marshal(s)
	if err == nil {
		err = renameio.WriteFile(g.path, data, 0o600, renameio.WithTempDir(filepath.Dir(g.path)), renameio.WithStaticPermissions(0o600))
	}
	if g.unsaved = nil; err != nil {
		g.unsaved = &s
		return fmt.Errorf("its token cannot be saved (%w); check the state folder's permissions and free space", err)
	}
	return nil
}

func (g *Grant) client(ctx context.Context) (c *oauth2.Config, err error) {
	l := g.login
	c = &oauth2.Config{
		ClientID: l.ClientID, ClientSecret: l.ClientSecret.Written, Scopes: l.Scopes,
		Endpoint: oauth2.Endpoint{AuthURL: l.AuthURL, TokenURL: l.TokenURL, DeviceAuthURL: l.DeviceURL, AuthStyle: oauth2.AuthStyleInParams},
	}
	if l.ClientSecret.Kept.Places() > 0 {
		if c.ClientSecret, err = l.ClientSecret.Kept.Read(ctx); err != nil {
			return nil, fmt.Errorf("its client_secret: %w", err)
		}
	}
	return c, nil
}

func withClient(ctx context.Context) context.Context {
	return context.WithValue(ctx, oauth2.HTTPClient, source.Client)
}

// explain leaves out the body of an answer, which may hold a token.
func (g *Grant) explain(err error) error {
	answer, ok := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case errors.As(err, new(*url.Error)):
		return fmt.Errorf("signing in: %w", source.NetworkFault(err))
	case !ok:
		return errors.New("the sign-in server gave no token; it will be tried again, and if this lasts, check `token_url`")
	case answer.Response.StatusCode >= http.StatusInternalServerError, answer.Response.StatusCode == http.StatusTooManyRequests, answer.ErrorCode == "temporarily_unavailable":
		return fmt.Errorf("the sign-in server answered %d; it will be tried again", answer.Response.StatusCode)
	}
	return g.refused(cmp.Or(answer.ErrorCode, fmt.Sprint(answer.Response.StatusCode)), answer.ErrorDescription)
}

// refused words an error of RFC 6749, sections 4.1.2.1 and 5.2.
func (g *Grant) refused(code, description string) error {
	const longest = 200
	description, _, _ = strings.Cut(description, "\n")
	said := []rune(terminal.Line(strings.TrimSuffix(code+": "+description, ": ")))
	said = said[:min(len(said), longest)]
	switch code {
	case "invalid_grant", "interaction_required", "consent_required":
		return g.Again(fmt.Sprintf("its sign-in was revoked, or has expired (%s)", string(said)))
	case "access_denied", "authorization_declined", "expired_token":
		return g.Again(fmt.Sprintf("the sign-in was declined, or not finished in time (%s)", string(said)))
	}
	return g.Again(fmt.Sprintf("the sign-in server refused (%s); check the keys under `oauth:`", string(said)))
}
