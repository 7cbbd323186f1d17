package review_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"brainsd/internal/mailtest"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

var must = mailtest.Must

// colours is a kind of question that the package knows nothing of.
type colours struct {
	t       *testing.T
	store   *store.Store
	queue   *review.Queue
	stale   bool
	decided []string
}

func newColours(t *testing.T) *colours {
	s, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	c := &colours{t: t, store: s}
	c.queue = review.New(s, map[string]review.Handler{"colour": c})
	return c
}

func (c *colours) Applies(*store.Tx, store.Review) (bool, error) { return !c.stale, nil }

func (c *colours) Decided(_ *store.Tx, r store.Review) error {
	if r.State == store.Approved && r.Answer == "" {
		return errors.New("name a colour")
	}
	c.decided = append(c.decided, r.Data+" "+string(r.State)+" "+r.Answer)
	return nil
}

func (c *colours) ask(kind, thing string, summary message.Phrase) (r store.Review) {
	c.t.Helper()
	must(c.t, c.store.Update(c.t.Context(), func(tx *store.Tx) (err error) {
		r, err = review.Ask(tx, store.Question{Kind: kind, Key: thing, Data: thing, Summary: message.Compose(summary)}, time.Now())
		return err
	}))
	return r
}

func (c *colours) expectPending(want ...string) {
	c.t.Helper()
	pending, err := c.queue.Pending(c.t.Context())
	must(c.t, err)
	var got []string
	for _, r := range pending {
		got = append(got, r.ID.String()+" "+r.Summary.String())
	}
	if !slices.Equal(got, want) {
		c.t.Fatalf("pending %q, want %q", got, want)
	}
}

func TestAskingAgainAddsNothingAndADecisionIsRemembered(t *testing.T) {
	c := newColours(t)
	c.ask("colour", "door", "Door?")
	c.ask("colour", "door", "Front door?")
	c.ask("colour", "roof", "Roof?")
	c.expectPending("R-1 Front door?", "R-2 Roof?")

	var approvals sync.WaitGroup
	for range 4 {
		approvals.Go(func() {
			if _, err := c.queue.Approve(t.Context(), 1, "red"); err != nil {
				t.Error(err)
			}
		})
	}
	approvals.Wait()
	_, err := c.queue.Reject(t.Context(), 2)
	must(t, err)
	if door, roof := c.ask("colour", "door", "Door?"), c.ask("colour", "roof", "Roof?"); door.Answer != "red" || roof.State != store.Rejected {
		t.Errorf("got %+v and %+v", door, roof)
	}
	c.expectPending()
	if _, err := c.queue.Approve(t.Context(), 2, "red"); err == nil || !strings.Contains(err.Error(), "was rejected") {
		t.Errorf("got %v", err)
	}
	if want := []string{"door approved red", "roof rejected "}; !slices.Equal(c.decided, want) {
		t.Errorf("carried out %q", c.decided)
	}
}

func TestAQuestionThatNoLongerAppliesLapsesAndMayComeBack(t *testing.T) {
	c := newColours(t)
	c.ask("colour", "door", "Door?")
	c.stale = true
	if result, err := c.queue.Approve(t.Context(), 1, "red"); err != nil || result.State != store.Lapsed || result.Changed || c.decided != nil {
		t.Errorf("got %+v, %v", result, err)
	}
	c.ask("colour", "door", "Door?")
	c.expectPending() // listing checks too
	c.stale = false
	c.ask("colour", "door", "Door?")
	c.expectPending("R-1 Door?")
}

func TestADecisionThatCannotBeCarriedOutLeavesTheQuestionPending(t *testing.T) {
	c := newColours(t)
	c.ask("colour", "door", "Door?")
	c.ask("size", "door", "Wide?")
	for id, want := range map[store.ReviewID]string{1: "name a colour", 2: "does not know", 3: "no question R-3"} {
		if _, err := c.queue.Approve(t.Context(), id, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	c.expectPending("R-1 Door?", "R-2 Wide?")
}
