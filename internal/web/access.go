package web

import (
	"context"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"

	"brainsd/internal/supervisor"
)

// guarded makes the checks that hold for every route.
func (s *server) guarded(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY", "Cache-Control": "no-store",
			"Referrer-Policy": "same-origin", "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Resource-Policy": "same-origin",
		} {
			w.Header().Set(name, value)
		}
		origin, err := url.Parse(r.Header.Get("Origin"))
		switch {
		case !s.settings.Board.Answers((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "The board does not answer to this name. Use its address, or add the name to `board: {hosts: […]}`.", http.StatusForbidden)
			return
		case err != nil || r.Header.Get("Origin") != "" && !strings.EqualFold(origin.Host, r.Host) || origins.Check(r) != nil:
			http.Error(w, "The board takes no requests from other sites.", http.StatusForbidden)
			return
		case r.ContentLength > maxBody:
			refuse(w, http.StatusRequestEntityTooLarge, tooLarge)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), maxTime)
		defer cancel()
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		if err := supervisor.Contain(s.log, func() error { next.ServeHTTP(w, r.WithContext(ctx)); return nil }); err != nil {
			http.Error(w, "Something went wrong; `brainsd logs` has the cause.", http.StatusInternalServerError)
		}
	})
}

const tooLarge = "the request is over the limit of 1 MB; shorten the body"

func (s *server) withToken(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		switch token, err := s.keys.token(); {
		case err != nil:
			s.log.Error("the board cannot check a request", "error", err)
			refuse(w, http.StatusInternalServerError, "the token cannot be read; `brainsd logs` has the cause")
		case !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(strings.TrimSpace(given)), []byte(token)) != 1:
			w.Header().Set("WWW-Authenticate", "Bearer")
			refuse(w, http.StatusUnauthorized, "send `Authorization: Bearer TOKEN`, with the token in the state folder's "+tokenFile)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// cookieName is the store's own, since a browser sends a host's cookies to all its ports.
func (s *server) cookieName() string { return "brainsd-" + s.store.ID()[:min(8, len(s.store.ID()))] }

func (s *server) signedIn(r *http.Request) (bool, error) {
	cookie, err := r.Cookie(s.cookieName())
	if err != nil {
		return false, nil
	}
	return s.keys.admits(r.Context(), session, cookie.Value)
}

func (s *server) withCookie(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if in, err := s.signedIn(r); in {
			next.ServeHTTP(w, r)
		} else {
			s.turnAway(w, err, "This browser is not signed in")
		}
	})
}

func (s *server) turnAway(w http.ResponseWriter, err error, why string) {
	status := http.StatusUnauthorized
	if err != nil {
		s.log.Error("the board cannot check a request", "error", err)
		status, why = http.StatusInternalServerError, "The sign-in could not be checked"
	}
	s.render(w, status, "locked", view{Title: why})
}

// enter trades a one-time link for a cookie.
func (s *server) enter(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodHead { // a preview must not use it up
		return
	}
	good, err := s.keys.admits(r.Context(), link, r.PathValue("pass"))
	in, _ := s.signedIn(r) // if that cannot be told, a good link signs it in again
	if good && !in {
		var secret string
		if secret, err = s.keys.issue(r.Context(), session); err == nil {
			http.SetCookie(w, &http.Cookie{
				Name: s.cookieName(), Value: secret, Path: "/", MaxAge: int(session.life.Seconds()),
				HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Header.Get("X-Forwarded-Proto") == "https",
			})
		}
	}
	if err != nil || !good && !in {
		s.turnAway(w, err, "This link has been used, or has expired")
		return
	}
	http.Redirect(w, r, "/", http.StatusSeeOther)
}
