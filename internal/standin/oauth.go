// Package standin gives tests loopback servers that answer as Slack, Google Drive and an OAuth
// provider are documented to. Each fails its test on a call that would change anything.
package standin

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"golang.org/x/oauth2"
)

type object = map[string]any

func answer(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may have gone
}

// Provider is an OAuth server at which the user agrees at once. Each refresh token is good once.
type Provider struct {
	URL string

	mutex     sync.Mutex
	user      string
	access    map[string]bool
	refresh   string
	asked     url.Values // at the authorization endpoint
	pending   bool       // the device code has been polled for once
	lifetime  int
	fail      int
	refreshes int
}

// NewProvider starts one for a user.
func NewProvider(t testing.TB, user string) *Provider {
	p := &Provider{user: user, access: map[string]bool{}, lifetime: 3600}
	mux := http.NewServeMux()
	for pattern, handle := range map[string]http.HandlerFunc{"GET /authorize": p.authorize, "POST /token": p.token, "POST /device": p.device, "GET /info": p.info} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { p.locked(func() { handle(w, r) }) })
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

func (p *Provider) locked(work func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	work()
}

// Settings returns the key `oauth:` for it.
func (p *Provider) Settings() string {
	return fmt.Sprintf("oauth: {client_id: mine, auth_url: '%s/authorize', token_url: '%[1]s/token', device_url: '%[1]s/device'}", p.URL)
}

// Expire makes every access token bad before its time, and gives later ones so many seconds.
func (p *Provider) Expire(lifetime int) { p.locked(func() { clear(p.access); p.lifetime = lifetime }) }

// Revoke ends the grant.
func (p *Provider) Revoke() { p.locked(func() { clear(p.access); p.refresh = "" }) }

// Fail has the token endpoint answer with a status, or properly again if that is 0.
func (p *Provider) Fail(status int) { p.locked(func() { p.fail = status }) }

// Refreshes returns how many were asked for.
func (p *Provider) Refreshes() (n int) { p.locked(func() { n = p.refreshes }); return n }

// Scope returns what the last sign-in asked for.
func (p *Provider) Scope() (scope string) {
	p.locked(func() { scope = p.asked.Get("scope") })
	return scope
}

func (p *Provider) admits(r *http.Request) (ok bool) {
	p.locked(func() { ok = p.access[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")] })
	return ok
}

func (p *Provider) authorize(w http.ResponseWriter, r *http.Request) {
	p.asked = r.URL.Query()
	http.Redirect(w, r, p.asked.Get("redirect_uri")+"?"+url.Values{"code": {"code"}, "state": {p.asked.Get("state")}}.Encode(), http.StatusFound)
}

func (p *Provider) device(w http.ResponseWriter, _ *http.Request) {
	answer(w, http.StatusOK, object{"device_code": "device", "user_code": "WXYZ-1234", "verification_uri": p.URL + "/enter", "expires_in": 900, "interval": 1})
}

func (p *Provider) token(w http.ResponseWriter, r *http.Request) {
	good, fault := false, "invalid_grant"
	switch r.PostFormValue("grant_type") {
	case "authorization_code":
		good = r.PostFormValue("code") == "code" && r.PostFormValue("redirect_uri") == p.asked.Get("redirect_uri") &&
			p.asked.Get("code_challenge_method") == "S256" && oauth2.S256ChallengeFromVerifier(r.PostFormValue("code_verifier")) == p.asked.Get("code_challenge")
	case "refresh_token":
		p.refreshes++
		good = p.refresh != "" && r.PostFormValue("refresh_token") == p.refresh
	case "urn:ietf:params:oauth:grant-type:device_code":
		good, fault, p.pending = p.pending && r.PostFormValue("device_code") == "device", "authorization_pending", true
	}
	switch {
	case p.fail != 0:
		answer(w, p.fail, object{})
	case !good || r.PostFormValue("client_id") != "mine":
		answer(w, http.StatusBadRequest, object{"error": fault})
	default:
		access := "access-" + rand.Text()
		p.access[access], p.refresh = true, "refresh-"+rand.Text()
		answer(w, http.StatusOK, object{"access_token": access, "refresh_token": p.refresh, "token_type": "Bearer", "expires_in": p.lifetime})
	}
}

// info tells a mail server whose a token is.
func (p *Provider) info(w http.ResponseWriter, r *http.Request) {
	if p.access[r.FormValue("access_token")] {
		answer(w, http.StatusOK, object{"email": p.user})
	} else {
		answer(w, http.StatusUnauthorized, object{"error": "invalid_token"})
	}
}
