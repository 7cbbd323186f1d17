package sweeper_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"brainsd/internal/board"
	"brainsd/internal/review"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
	"brainsd/internal/watermark"
)

const approvalMode = "auto_sync: false"

func (w *world) queue() *review.Queue {
	return review.New(w.store, sweeper.Handlers(w.store, w.settings, w.now))
}

func (w *world) pending() []store.Review {
	w.t.Helper()
	pending, err := w.queue().Pending(w.t.Context())
	must(w.t, err)
	return pending
}

func (w *world) approve(id store.ReviewID) review.Result {
	w.t.Helper()
	result, err := w.queue().Approve(w.t.Context(), id, "")
	must(w.t, err)
	return result
}

func (w *world) reject(id store.ReviewID) {
	w.t.Helper()
	_, err := w.queue().Reject(w.t.Context(), id)
	must(w.t, err)
}

// expectPending checks the queue, as "R-1 flag, R-2 clear", and the list; and both again after a sweep from no cursor.
func (w *world) expectPending(want, list string) {
	w.t.Helper()
	for range 2 {
		var got []string
		for _, r := range w.pending() {
			got = append(got, fmt.Sprint(r.ID, " ", r.Kind))
		}
		if strings.Join(got, ", ") != want || w.list().Pending != len(got) {
			w.t.Fatalf("pending is %q, want %q", got, want)
		}
		w.expect(list)
	}
}

func (w *world) cursor() int64 {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.settings.State, "cursors", "sweep", "mail", account+".json"))
	must(w.t, err)
	var cursor watermark.Cursor
	must(w.t, json.Unmarshal(data, &cursor))
	return cursor.Change
}

func TestTheCursorStaysBelowTheOldestUndecidedMessageWhileLaterOnesAreJudged(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("note", ana, me, 6, "Thanks."), w.letter("q1", ana, me, 5, question))
	report := w.deliver(w.letter("q2", bob, me, 4, question), w.letter("q3", eve, me, 3, question))
	if report.Applied || len(report.Flagged) != 3 || report.Flagged[2].Review != "R-3" || report.Complete() || w.cursor() != 1 {
		t.Fatalf("the cursor is at %d after %+v", w.cursor(), report)
	}
	for _, step := range []struct {
		approve store.ReviewID
		cursor  int64
	}{{2, 1}, {1, 3}, {3, 4}} {
		w.approve(step.approve)
		if w.sweep(); w.cursor() != step.cursor {
			t.Fatalf("after %s the cursor is at %d, want %d", step.approve, w.cursor(), step.cursor)
		}
	}
	w.expectPending("", "M-2 open, M-1 open, M-3 open")
}

func TestAProposalThatIHaveSinceAnsweredDisappears(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("q1", ana, me, 5, question), w.letter("q2", bob, me, 5, question))
	w.deliver(w.letter("chaser", ana, me, 4, "Any news?", "q1"))
	w.expectPending("R-2 flag, R-3 flag", "")
	w.deliver(w.letter("r1", me, ana, 3, "Tuesday.", "q1"))
	w.expectPending("R-2 flag", "")
	w.add(time.Time{}, w.letter("r2", me, bob, 3, "Tuesday.", "q2"))
	if result := w.approve(2); result.State != store.Lapsed {
		t.Errorf("got %+v", result)
	}
	w.expectPending("", "")
}

func TestEachStepOfAConversationIsProposedInTurn(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("q", ana, me, 5, question))
	w.approve(1)
	w.deliver(w.letter("chaser", ana, me, 4, "Any news?", "q"))
	w.expectPending("R-2 update", "M-1 open")
	w.deliver(w.letter("r", me, ana, 3, "Tuesday.", "q"), w.letter("q2", ana, me, 2, "And what time?", "q", "r"))
	w.expectPending("R-3 clear", "M-1 open")
	if got := w.pending()[0].Evidence.String(); got != "They asked “"+question+"”, and you replied “Tuesday.”" {
		t.Errorf("the evidence is %q", got)
	}
	w.approve(3)
	w.expectPending("R-4 flag", "")
	w.approve(4)
	w.approve(4)
	w.expectPending("", "M-2 open")
	if log := w.vaultFile("work/log.md"); strings.Count(log, "## ") != 3 || !strings.Contains(log, "you replied, and you approved R-3") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestARejectionHoldsUntilSomethingNewerEvenWithAutoSync(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("q1", ana, me, 5, question), w.letter("q2", bob, me, 5, question))
	w.reject(1)
	w.approve(2)
	w.deliver(w.letter("r", me, bob, 4, "Tuesday.", "q2"))
	w.reject(3)
	w.expectPending("", "M-1 open")
	w.settings.AutoSync = true
	w.expectPending("", "M-1 open")

	w.settings.AutoSync = false
	w.deliver(w.letter("chaser", ana, me, 3, "Any news?", "q1"), w.letter("r2", me, bob, 2, "Tuesday.", "q2"))
	w.expectPending("R-4 flag, R-5 clear", "M-1 open")
	w.settings.AutoSync = true
	w.sweep()
	w.expectPending("", "M-2 open")
}

func TestARejectionCoversOnlyTheMailThatWasShown(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("pitch", bob, me, 5, pitch))
	w.add(time.Time{}, w.letter("q", ana, me, 4, question, "pitch"))
	w.settle()
	w.reject(1)
	w.expectPending("R-2 flag", "")
}

func TestAnAskThatOutlivesItsItemIsProposedAgain(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("pitch", bob, me, 5, pitch))
	w.approve(1)
	w.deliver(w.letter("q", ana, me, 4, question, "pitch"))
	w.approve(2)
	w.deliver(w.letter("r", me, ana, 3, "Tuesday.", "pitch", "q"))
	w.approve(3)
	w.expectPending("R-4 flag", "")
}

func TestASnoozeEndsWithoutApproval(t *testing.T) {
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("q", ana, me, 5, question))
	w.approve(1)
	w.did(w.board.Snooze(t.Context(), 1, w.now.Add(time.Minute)))
	w.now = w.now.Add(time.Hour)
	w.sweep()
	w.expectPending("", "M-1 open")
}

// Whatever arrives and is decided: no sweep changes the list but by a merge, no decision is asked
// again, and once nothing is pending a sweep with auto_sync has nothing to add.
func TestApprovalModeLeavesTheBoardAloneAndLosesNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		w := newWorld(t, approvalMode)
		w.t = propertyT{t, r}
		letters := rapid.Permutation(drawThread(r, w)).Draw(r, "order")
		decide := func() {
			for tries := 0; len(w.pending()) > 0; tries++ {
				if tries > 2*len(letters)+2 {
					r.Fatalf("it keeps asking %+v", w.pending())
				}
				if next := w.pending()[0]; rapid.Bool().Draw(r, "reject") {
					w.reject(next.ID)
				} else {
					w.approve(next.ID)
				}
			}
		}
		for i, l := range letters {
			before := w.summary()
			if slices.ContainsFunc(w.deliver(l).Updated, func(c sweeper.Change) bool { return c.Action == board.Merged }) {
				before = w.summary()
			}
			if rapid.IntRange(0, 3).Draw(r, "trash") == 0 {
				w.trash(rapid.SampledFrom(letters[:i+1]).Draw(r, "trashed").ID)
			}
			if w.summary() != before {
				r.Fatalf("the list was %q, and is %q", before, w.summary())
			}
			if rapid.Bool().Draw(r, "decide") {
				decide()
			}
		}
		decide()
		w.settings.AutoSync = true
		if changes := w.sweep().Changes(); len(changes) > 0 {
			r.Fatalf("never proposed, or not remembered: %+v", changes)
		}
	})
}
