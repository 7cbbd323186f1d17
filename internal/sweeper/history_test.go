package sweeper_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/guard"
	"brainsd/internal/memmail"
	"brainsd/internal/modeltest"
	"brainsd/internal/sweeper"
)

const anasAddress = "ana@ruiz.example"

// fromAna returns a letter of hers that starts a conversation.
func (w *world) fromAna(n, hoursAgo int, body string) memmail.Letter {
	l := w.letter(fmt.Sprint("a", n), ana, me, hoursAgo, body)
	l.Subject = fmt.Sprint("Topic ", n)
	return l
}

// muted fails the test if muting or unmuting did, and judges again as the command does.
func (w *world) muted(_ board.Muting, err error) {
	w.t.Helper()
	must(w.t, err)
	_, err = sweeper.Revisit(w.t.Context(), w.store, w.settings, w.now)
	must(w.t, err)
}

func TestASenderIKeepDismissingSinksUntilIFlagOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for n := range 3 {
		w.deliver(w.fromAna(n, 9-n, question))
		w.did(w.board.Dismiss(t.Context(), w.list().Messages[0].ID))
	}
	w.deliver(w.fromAna(3, 4, question))
	if w.expect("M-4 unsure"); !strings.Contains(w.list().Unsure[0].Reason, "dismissed") {
		t.Errorf("the reason is %q", w.list().Unsure[0].Reason)
	}
	w.did(w.board.Flag(t.Context(), 4))
	w.deliver(w.fromAna(4, 3, question))
	w.expect("M-4 open, M-5 open")
}

func TestASenderINeverAnswerSinksUntilIUnmuteThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for n := range 8 {
		w.add(time.Time{}, w.fromAna(n, 24*(20+n), "The minutes are in the usual folder."))
	}
	w.deliver(w.fromAna(8, 4, question))
	if w.expect("M-1 unsure"); !strings.Contains(w.list().Unsure[0].Reason, "never answered") {
		t.Errorf("the reason is %q", w.list().Unsure[0].Reason)
	}
	w.muted(w.board.UnmuteSender(t.Context(), anasAddress))
	w.expect("M-1 open")
}

func TestUnmutingASenderBringsBackOnlyWhatIsStillOwed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deliver(w.fromAna(1, 9, question), w.fromAna(2, 8, question), w.letter("b", bob, me, 7, question))
	w.muted(w.board.MuteSender(t.Context(), anasAddress))
	w.deliver(w.fromAna(3, 6, question), w.letter("r", me, ana, 5, "Tuesday.", "a1"))
	w.expect("M-3 open")
	w.muted(w.board.UnmuteSender(t.Context(), anasAddress))
	w.expect("M-2 open, M-3 open, M-4 open")
}

func TestMutingAnItemSilencesItsConversationAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deliver(w.letter("q", ana, me, 9, question))
	w.muted(w.board.MuteConversation(t.Context(), 1))
	w.deliver(w.letter("q2", bob, me, 8, question+" I'll send the agenda tomorrow.", "q"), w.fromAna(1, 7, question))
	if w.expect("M-2 open"); len(w.promises()) != 0 {
		t.Errorf("got %+v", w.promises())
	}
	w.muted(w.board.UnmuteConversation(t.Context(), 1))
	if w.expect("M-1 open, M-2 open"); len(w.promises()) != 1 {
		t.Errorf("got %+v", w.promises())
	}
}

func TestMutingOneOfTwoAskersLeavesTheOtherAlone(t *testing.T) {
	t.Parallel()
	for muted, other := range map[guard.Sender]string{anasAddress: bob, "bob@lindt.example": ana} {
		w := newWorld(t)
		w.deliver(w.letter("b", bob, me, 6, "Can you sign the contract?"), w.letter("a", ana, me, 5, question, "b"))
		w.muted(w.board.MuteSender(t.Context(), muted))
		if w.expect("M-1 open"); !strings.HasPrefix(other, w.list().Messages[0].From.String()) || w.list().Messages[0].Ask.Empty() {
			t.Errorf("got %+v", w.list().Messages)
		}
		w.deliver(w.letter("r", me, other, 4, "Yes.", "b", "a"))
		w.expect("")
	}
}

func TestAMuteDuringASweepWins(t *testing.T) {
	t.Parallel()
	var w *world
	server := modeltest.Start(t, func(modeltest.Call) modeltest.Reply {
		if _, err := w.board.MuteSender(t.Context(), anasAddress); err != nil {
			t.Error(err)
		}
		return modeltest.Reply{Text: verdict(false, "", "")}
	})
	w = newWorld(t, server.Settings("openai", ""))
	w.deliver(w.letter("q", ana, me, 5, question))
	w.expect("")
}
