package sweeper_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAHoldingReplyClearsTheItemAndOpensAPromise(t *testing.T) {
	t.Parallel()
	for _, reply := range []string{"Thanks Ana, the numbers follow on Friday.", "Je t'envoie les chiffres vendredi.", "Die Zahlen schicke ich dir am Freitag."} {
		w := newWorld(t)
		w.on(time.Tuesday, 0)
		w.deliver(w.letter("q", ana, me, 5, "Could you send me the numbers?"))
		w.expect("M-1 open")
		w.deliver(w.letter("r", me, ana, 4, reply, "q"))
		w.on(time.Monday, 1) // the day comes from the message, and not from the sweep
		w.expect("")
		got := w.promises()
		if len(got) != 1 || got[0].ID.String() != "P-1" || !got[0].Mine || got[0].Who.String() != "Ana Ruiz" || got[0].Quote.String() != reply || got[0].Due != "2026-03-06" || !got[0].Overdue {
			t.Errorf("%q gives %+v", reply, got)
		}
	}
}

func TestAPromiseTakesEveryActionAndNoSweepClosesOrReopensIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deliver(w.letter("p", ana, me, 5, "I'll send the contract tomorrow."))
	id := w.promises()[0].ID
	expect := func(want int) {
		t.Helper()
		if w.expect(""); len(w.promises()) != want {
			t.Fatalf("the promises are %+v, want %d", w.promises(), want)
		}
	}
	w.deliver(w.letter("later", ana, me, 1, "Here it is.\n\n> I'll send the contract tomorrow.", "p"))
	if expect(1); w.promises()[0].Mine || w.promises()[0].WroteAgain.IsZero() {
		t.Errorf("got %+v", w.promises())
	}
	w.did(w.board.Done(t.Context(), id))
	expect(0)
	w.did(w.board.Undo(t.Context(), id))
	expect(1)
	w.did(w.board.Snooze(t.Context(), id, w.now.Add(time.Hour)))
	expect(0)
	w.now = w.now.Add(2 * time.Hour)
	expect(1)
	w.did(w.board.Dismiss(t.Context(), id))
	expect(0)
}

func TestAPromiseGoesWithItsMessage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deliver(w.letter("p", ana, me, 5, "I'll send the contract tomorrow."))
	if w.trash("p"); len(w.promises()) != 0 {
		t.Errorf("got %+v", w.promises())
	}
}

func TestOnlyAPersonsPromiseToMeIsListed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const promise = "We will send your order tomorrow."
	robot, copied, old := w.thread(1, promise), w.thread(2, promise), w.thread(3, promise)
	robot.From, copied.To, copied.Cc, old.Date = "no-reply@shop.example", bob, me, w.now.AddDate(0, -2, 0)
	w.add(w.now, robot, copied, old, w.letter("note", me, me, 5, "I'll send the contract tomorrow."))
	if w.deliver(); len(w.promises()) != 0 {
		t.Errorf("got %+v", w.promises())
	}
}

func TestAPromiseThatIsMadeAgainMovesAndAnotherIsAdded(t *testing.T) {
	t.Parallel()
	for _, together := range []bool{true, false} {
		w := newWorld(t)
		w.on(time.Tuesday, 0)
		for i, body := range []string{"I'll send the numbers on Wednesday.", "Running late, sorry. I'll send the numbers on Monday instead.", "I'll send the photos on Monday."} {
			if w.add(time.Time{}, w.letter(fmt.Sprint(i), ana, me, 5-i, body, fmt.Sprint(i-1))); !together {
				w.deliver()
			}
		}
		w.deliver()
		w.expect("")
		if got := w.promises(); len(got) != 2 || got[0].ID.String() != "P-1" || got[0].Due != "2026-03-09" || !strings.Contains(got[0].Quote.String(), "instead") {
			t.Errorf("got %+v", got)
		}
	}
}

const budget, venue = "I will send you the budget on Friday.", "I will book the venue for us next week."

func (w *world) expectPromises(want ...string) {
	w.t.Helper()
	var got []string
	for _, p := range w.promises() {
		got = append(got, p.Quote.String())
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		w.t.Fatalf("the promises are %q, want %q", got, want)
	}
}

func TestEachPromiseKeepsItsItemThroughEdits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.chat(budget+" "+budget, 0)
	w.expectPromises(budget)
	first := w.promises()[0].ID
	w.chat(venue+" "+budget, 1)
	w.expectPromises(budget, venue)
	w.did(w.board.Done(t.Context(), first))
	w.expectPromises(venue)
	w.chat(venue, 2)
	w.expectPromises(venue)
	w.chat("Lovely day.", 3)
	w.expectPromises()
}

func TestEveryPromiseOfAMessageIsProposed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, approvalMode)
	w.deliver(w.letter("p", me, ana, 5, budget+" "+venue))
	for range 2 {
		w.approve(w.pending()[0].ID)
		w.sweep()
	}
	w.expectPromises(budget, venue)
}

func TestMutingMyOwnDomainLeavesMyPromises(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.muted(w.board.MuteSender(t.Context(), "*@okafor.example"))
	w.deliver(w.letter("p", me, ana, 5, budget))
	w.expectPromises(budget)
}
