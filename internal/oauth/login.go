package oauth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"brainsd/internal/config"
)

const patience = 15 * time.Minute

// ByBrowser signs in through a redirect to loopback, with PKCE (RFC 8252). show is given the link to open.
// A browser on another machine cannot reach us, so the address that it ends on may also come through pasted.
func (g *Grant) ByBrowser(ctx context.Context, show func(link string), pasted <-chan string) error {
	if g.login.AuthURL == "" {
		return errors.New("it has no `auth_url`; add one, or sign in with --device")
	}
	client, err := g.client(ctx)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("cannot listen for the browser: %w", err)
	}
	if client.RedirectURL = "http://" + listener.Addr().String(); g.login.Provider == config.Microsoft { // whose portal takes only this name
		client.RedirectURL = strings.Replace(client.RedirectURL, "127.0.0.1", "localhost", 1)
	}
	state, verifier, answers := rand.Text(), oauth2.GenerateVerifier(), make(chan url.Values, 1)
	server := &http.Server{ReadHeaderTimeout: 5 * time.Second, Handler: receiver(state, answers)}
	go func() { _ = server.Serve(listener) }() // it ends with the shutdown
	defer func() {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		_ = server.Shutdown(ctx) // a browser may hold a spare connection open
	}()
	show(client.AuthCodeURL(state, append(g.options(), oauth2.S256ChallengeOption(verifier))...))

	var answer url.Values
	for expired := time.After(patience); answer == nil; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-expired:
			return g.Again("the browser did not come back within 15 minutes")
		case answer = <-answers:
		case line := <-pasted:
			if u, err := url.Parse(strings.TrimSpace(line)); err == nil && u.Query().Get("state") == state {
				answer = u.Query()
			} else if strings.TrimSpace(line) != "" {
				return g.Again("that is not the address on which this sign-in ended")
			}
		}
	}
	if answer.Has("error") {
		return g.refused(answer.Get("error"), answer.Get("error_description"))
	}
	token, err := client.Exchange(withClient(ctx), answer.Get("code"), oauth2.VerifierOption(verifier))
	return g.keep(ctx, token, err)
}

func (g *Grant) options() (options []oauth2.AuthCodeOption) {
	if g.login.Provider == config.Google { // which otherwise gives a refresh token only the first time
		options = append(options, oauth2.AccessTypeOffline, oauth2.SetAuthURLParam("prompt", "consent"))
	}
	if g.login.User != "" {
		options = append(options, oauth2.SetAuthURLParam("login_hint", g.login.User))
	}
	return options
}

func receiver(state string, answers chan<- url.Values) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("state") != state {
			http.Error(w, "This is not the sign-in that brainsd waits for. Use the link that it printed last.", http.StatusBadRequest)
			return
		}
		_, _ = io.WriteString(w, "brainsd has the answer. Close this tab, and see the terminal for the result.\n") // the browser may have gone
		select {
		case answers <- r.URL.Query():
		default: // the page was loaded twice
		}
	}
}

// ByDevice signs in with a code that is typed on any device (RFC 8628).
func (g *Grant) ByDevice(ctx context.Context, show func(link, code string)) error {
	if g.login.DeviceURL == "" {
		return errors.New("this provider has no sign-in by code for what brainsd reads; leave out --device, which works from another machine too")
	}
	client, err := g.client(ctx)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(withClient(ctx), patience)
	defer cancel()
	device, err := client.DeviceAuth(ctx)
	if err != nil {
		return g.explain(err)
	}
	show(device.VerificationURI, device.UserCode)
	token, err := client.DeviceAccessToken(ctx, device)
	if errors.Is(err, context.DeadlineExceeded) {
		return g.Again("the code was not used in time")
	}
	return g.keep(ctx, token, err)
}

func (g *Grant) keep(ctx context.Context, token *oauth2.Token, err error) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return g.explain(err)
	case token.RefreshToken == "":
		return errors.New("the provider gave no refresh token, so the sign-in would not last; add offline_access to `scopes`")
	}
	// Google lets the user untick a scope. Microsoft rewords them.
	if granted, _ := token.Extra("scope").(string); granted != "" && g.login.Provider == config.Google {
		if at := slices.IndexFunc(g.login.Scopes, func(s string) bool { return strings.Contains(s, "://") && !slices.Contains(strings.Fields(granted), s) }); at >= 0 {
			return g.Again("the access that it needs was not granted (" + g.login.Scopes[at] + "), so tick its box this time")
		}
	}
	unlock, err := g.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	return g.save(token)
}
