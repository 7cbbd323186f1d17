package sweeper_test

import (
	"strings"
	"testing"
	"time"

	"brainsd/internal/memmail"
)

// on moves the clock to noon on a day of the week that starts on Monday 2 March 2026, and sweeps.
func (w *world) on(day time.Weekday, weeksOn int) {
	w.t.Helper()
	w.now = time.Date(2026, 3, 1+int(day)+7*weeksOn, 12, 0, 0, 0, time.UTC)
	w.deliver()
}

func (w *world) expectWaiting(want int) {
	w.t.Helper()
	if got := w.waiting(); len(got) != want {
		w.t.Fatalf("on %s I wait for %+v, want %d", w.now.Weekday(), got, want)
	}
}

func TestMyAskWaitsAfterTwoWorkingDaysAndClearsWithTheAnswer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.on(time.Friday, 0)
	w.deliver(w.letter("q", me, ana, 1, question))
	w.on(time.Monday, 1)
	w.expectWaiting(0)
	w.on(time.Tuesday, 1)
	w.expectWaiting(1)
	w.expect("")
	if e := w.waiting()[0]; e.From.String() != "Ana Ruiz" || e.Address.String() != "ana@ruiz.example" || e.Ask.String() != question ||
		len(e.Checked) != 1 || !e.Checked[0].LastRead.Equal(w.now) {
		t.Errorf("got %+v", e)
	}
	w.deliver(w.letter("r", ana, me, 0, "Tuesday.", "q"))
	w.expectWaiting(0)
}

func TestWhatEndsMyWait(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		from, to, body, header string
		want                   int
	}{
		"their reply":                  {ana, me, "Tuesday.", "", 0},
		"their assistant's":            {bob, me, "Ana can do Tuesday.", "", 0},
		"my taking it back":            {me, ana, "Never mind, I found it.", "", 0},
		"not their vacation note":      {ana, me, "I am away.", "Auto-Submitted: auto-replied", 1},
		"not a robot's receipt":        {"noreply@ruiz.example", me, "We have it.", "", 1},
		"not my taking back another's": {me, bob, "Never mind, I found it.", "", 1},
		"not my own chaser":            {me, ana, "Any news on this?", "", 1},
	} {
		w := newWorld(t, "wait_days: 1")
		w.on(time.Monday, 0)
		w.deliver(w.letter("q", me, ana, 1, question))
		w.on(time.Tuesday, 0)
		w.expectWaiting(1)
		later := w.letter("r", test.from, test.to, 0, test.body, "q")
		if test.header != "" {
			later.Header = []string{test.header}
		}
		if w.deliver(later); len(w.waiting()) != test.want {
			t.Errorf("%s: I wait for %+v", name, w.waiting())
		}
	}
}

func TestOnlyARealAskToSomeoneElseWaits(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "wait_days: 0")
	mine := func(id, to, body string) memmail.Letter {
		l := w.letter(id, me, to, 5, body)
		l.Subject = id
		return l
	}
	w.deliver(mine("courtesy", ana, "Here it is. Let me know if you have any questions."), mine("note", me, question), mine("quoted", bob, "Yes.\n\n> "+question))
	w.expectWaiting(0)
}

func TestAWaitThatIClosedStaysClosed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "wait_days: 0")
	w.deliver(w.letter("q", me, ana, 5, question))
	w.did(w.board.Done(t.Context(), w.waiting()[0].ID))
	w.expect("")
	w.expectWaiting(0)
}

func TestAWaitSaysThatTheyWroteElsewhere(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "wait_days: 0")
	other := w.letter("other", ana, me, 2, "The keys are with the porter.")
	other.Subject = "Keys"
	w.deliver(w.letter("q", me, ana, 5, question), other)
	if e := w.waiting()[0]; !strings.Contains(e.Context.String(), "answered elsewhere") {
		t.Errorf("got %q", e.Context)
	}
}

func TestWithSeveralReadersIWaitForWhoeverOwesTheirPart(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ to, cc, ask, want string }{
		{ana + ", " + bob, "", "Ana, can you send the copy? Bob, can you send the artwork?", "Bob Lindt"},
		{ana + ", " + bob, "", "Could each of you send me the signed form?", "Bob Lindt"},
		{ana + ", " + bob, "", "Hi Ana and Bob, which room are we in?", ""},
		{bob, ana, "Bob, which dates work for you?", "Bob Lindt"},
	} {
		w := newWorld(t, "wait_days: 0")
		mine := w.letter("q", me, test.to, 5, test.ask)
		mine.Cc = test.cc
		w.deliver(mine)
		w.deliver(w.letter("r", ana, me, 4, "Here you are.", "q"))
		got := ""
		for _, e := range w.waiting() {
			got += e.From.String()
		}
		if w.deliver(w.letter("r2", bob, me, 3, "Here you are.", "q")); got != test.want || len(w.waiting()) != 0 {
			t.Errorf("%q: after her reply I wait for %q, and after his for %+v", test.ask, got, w.waiting())
		}
	}
}

func TestOnePersonsAnswerLeavesMyAskToAnotherToWaitItsOwnDays(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.on(time.Thursday, 0)
	w.deliver(w.letter("q", me, ana, 72, question), w.letter("q2", me, bob, 2, "Can you sign the contract?", "q"))
	w.expectWaiting(1)
	w.deliver(w.letter("r", ana, me, 1, "Tuesday.", "q"))
	w.expectWaiting(0)
	w.on(time.Monday, 1)
	if w.expectWaiting(1); w.waiting()[0].From.String() != "Bob Lindt" {
		t.Errorf("got %+v", w.waiting())
	}
}
