package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"brainsd/internal/daemon"
	"brainsd/internal/phrase"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

type question struct {
	store.Review
	Prompt review.Prompt
}

func (s *server) review(r *http.Request, v *view) error {
	const most = 100
	queue := daemon.Reviews(s.settings, s.store)
	pending, err := queue.Pending(r.Context())
	for _, p := range pending[:min(len(pending), most)] {
		v.Review = append(v.Review, question{p, queue.Prompt(p)})
	}
	return err
}

// decide takes a button beside one question, which names it, or one for all that are ticked, which names none.
func (s *server) decide(r *http.Request) (notice, error) {
	approve := r.PostForm.Has("approve")
	ids := r.PostForm["id"]
	if one := r.PostFormValue("approve") + r.PostFormValue("reject"); one != "" {
		ids = []string{one}
	}
	switch {
	case approve == r.PostForm.Has("reject"):
		return notice{}, errUnknownAction
	case len(ids) == 0:
		return notice{}, errors.New("tick the questions that you mean first")
	}
	queue := daemon.Reviews(s.settings, s.store)
	var decided, lapsed int
	var failure error // one bad answer holds up no other
	for _, id := range ids {
		result, err := s.decideOne(r, queue, id, approve)
		if failure = cmp.Or(failure, err); err == nil && result.State == store.Lapsed {
			lapsed++
		} else if err == nil {
			decided++
		}
	}
	var said []string
	if verb := map[bool]string{true: "Approved", false: "Rejected"}[approve]; decided > 0 {
		said = append(said, fmt.Sprintf("%s %s.", verb, phrase.Count(decided, "question", "questions")))
	}
	if lapsed > 0 {
		said = append(said, phrase.Count(lapsed, "question no longer applies", "questions no longer apply")+", so nothing was done there.")
	}
	_, err := daemon.Resume(r.Context(), s.settings, s.store)
	return notice{Text: strings.Join(said, " ")}, cmp.Or(failure, err)
}

func (s *server) decideOne(r *http.Request, queue *review.Queue, typed string, approve bool) (review.Result, error) {
	id, err := store.ParseReviewID(typed)
	if err != nil {
		return review.Result{}, err
	} else if !approve {
		return queue.Reject(r.Context(), id)
	}
	q, err := store.Get(r.Context(), s.store, func(tx *store.Tx) (store.Review, error) { return tx.Review(id) })
	if err != nil {
		return review.Result{}, err
	}
	answer := strings.TrimSpace(r.PostFormValue("answer-" + id.String()))
	if p := queue.Prompt(q); answer == "" && q.State == store.Pending && (p.Choices != nil || p.Field != "") {
		return review.Result{}, fmt.Errorf("%s needs an answer as well as a yes", id)
	}
	return queue.Approve(r.Context(), id, answer)
}
