package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"brainsd/internal/agent"
	"brainsd/internal/board"
)

func (s *server) api() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/messages", s.listMessages)
	mux.HandleFunc("POST /api/messages", s.postMessage)
	mux.HandleFunc("PATCH /api/messages/{id}", s.patchMessage)
	for pattern, allowed := range map[string]string{"/api/messages": "GET, POST", "/api/messages/{id}": "PATCH"} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", allowed)
			refuse(w, http.StatusMethodNotAllowed, "this route takes "+allowed)
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, http.StatusNotFound, "there is no such route; the API has /api/messages and /api/messages/{id}")
	})
	return mux
}

func answer[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // only a client that has gone makes this fail
}

func refuse(w http.ResponseWriter, status int, why string) {
	answer(w, status, map[string]string{"error": why})
}

var statusOf = map[agent.Fault]int{agent.Malformed: http.StatusBadRequest, agent.Overruled: http.StatusConflict, agent.Steers: http.StatusUnprocessableEntity}

func (s *server) fail(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if refusal, ok := errors.AsType[agent.Refusal](err); ok {
		status = statusOf[refusal.Fault]
	} else if errors.As(err, &board.NotFoundError{}) {
		status = http.StatusNotFound
	} else {
		s.log.Error("an API request failed", "error", err)
	}
	refuse(w, status, err.Error())
}

// decode reads a JSON object, or else answers with why it cannot. Fields that it does not know are left out.
func decode[T any](w http.ResponseWriter, r *http.Request) (body T, ok bool) {
	data, err := io.ReadAll(r.Body)
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &body)
	}
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		refuse(w, http.StatusRequestEntityTooLarge, tooLarge)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		refuse(w, http.StatusBadRequest, fmt.Sprintf("%s must be a %s", wrong.Field, wrong.Type))
	} else if err != nil {
		refuse(w, http.StatusBadRequest, "the body must be one JSON object, in UTF-8")
	}
	return body, err == nil
}

func (s *server) listMessages(w http.ResponseWriter, r *http.Request) {
	limit, err := strconv.Atoi(r.URL.Query().Get("limit"))
	if err != nil && r.URL.Query().Get("limit") != "" {
		refuse(w, http.StatusBadRequest, "limit must be a number")
		return
	}
	var body struct {
		agent.List
		board.Coverage
	}
	if err = s.store.Expire(r.Context(), time.Now()); err == nil {
		body.List, body.Coverage, err = s.agent.List(r.Context(), r.URL.Query().Get("status"), limit)
	}
	if err != nil {
		s.fail(w, err)
		return
	}
	answer(w, http.StatusOK, body)
}

func (s *server) postMessage(w http.ResponseWriter, r *http.Request) {
	if post, ok := decode[agent.Post](w, r); ok {
		outcome, err := s.agent.Post(r.Context(), post)
		s.conclude(w, http.StatusCreated, outcome, err)
	}
}

func (s *server) patchMessage(w http.ResponseWriter, r *http.Request) {
	p, ok := decode[struct {
		Answered    *bool  `json:"answered"`
		NeedsAnswer *bool  `json:"needsAnswer"`
		Context     string `json:"context"`
	}](w, r)
	if !ok {
		return
	}
	is := func(flag *bool, value bool) bool { return flag != nil && *flag == value }
	var outcome agent.Outcome
	var err error
	switch id := r.PathValue("id"); {
	case is(p.Answered, true) && !is(p.NeedsAnswer, true):
		outcome, err = s.agent.MarkAnswered(r.Context(), id)
	case !is(p.Answered, true) && (is(p.NeedsAnswer, true) || is(p.Answered, false) && p.NeedsAnswer == nil):
		outcome, err = s.agent.MarkUnanswered(r.Context(), id, p.Context)
	case p.Answered == nil && p.NeedsAnswer == nil && p.Context != "":
		outcome, err = s.agent.SetContext(r.Context(), id, p.Context)
	default:
		refuse(w, http.StatusBadRequest, `send either {"answered": true} or {"needsAnswer": true, "context": "…"}`)
		return
	}
	s.conclude(w, http.StatusOK, outcome, err)
}

func (s *server) conclude(w http.ResponseWriter, status int, outcome agent.Outcome, err error) {
	if err != nil {
		s.fail(w, err)
		return
	}
	if outcome.Status == agent.Pending || outcome.Status == agent.Held {
		status = http.StatusAccepted
	}
	answer(w, status, outcome)
}
