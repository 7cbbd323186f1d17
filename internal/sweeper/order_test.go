package sweeper_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/memmail"
)

func subjects(entries []board.Entry) (all []string) {
	for _, e := range entries {
		all = append(all, strings.TrimPrefix(e.Subject.String(), "Re: "))
	}
	return all
}

func (w *world) about(subject, from string, hoursAgo int, body string, cites ...string) memmail.Letter {
	l := w.letter(subject+strings.Repeat("+", len(cites)), from, me, hoursAgo, body, cites...)
	l.Subject = subject
	return l
}

func TestTheOrderIsByStateAndNotByTone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	must(t, os.MkdirAll(filepath.Join(w.settings.Vault, "people"), 0o700))
	must(t, os.WriteFile(filepath.Join(w.settings.Vault, "people", "bob.md"), []byte("---\ntype: person\nname: Bob Lindt\naliases: [bob@lindt.example]\n---\n"), 0o600))
	w.on(time.Tuesday, 0)
	w.deliver(
		w.about("loud", "l@people.example", 1, "URGENT!!! "+question), w.about("aged", "a@people.example", 30, question), w.about("tracked", bob, 2, question),
		w.about("chased", "c@people.example", 4, question), w.about("chased", "c@people.example", 3, "Any news on this?", "chased"),
		w.about("deadline", "d@people.example", 2, "Please confirm the date by tomorrow."))
	if got, want := subjects(w.list().Messages), []string{"deadline", "chased", "tracked", "aged", "loud"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSomeoneIUsuallyAnswerAtOnceComesFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for n := range 3 {
		earlier := w.fromAna(n, 200+10*n, question)
		w.add(time.Time{}, earlier, w.letter("re"+earlier.ID, me, ana, 199+10*n, "Tuesday.", earlier.ID))
	}
	w.deliver(w.about("slow", bob, 30, question), w.about("quick", ana, 20, question))
	if list := w.list().Messages; !slices.Equal(subjects(list), []string{"quick", "slow"}) || !strings.Contains(list[0].Pressing[0], "usually") {
		t.Errorf("got %+v", list)
	}
}

func TestAnOldItemFoldsAndStaysUntilAChaserUnfoldsIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deliver(w.about("old", ana, 1, question))
	w.now = w.now.AddDate(0, 0, 31)
	w.deliver(w.about("new", bob, 1, question))
	if recent, older := board.Fold(w.list().Messages); !slices.Equal(subjects(recent), []string{"new"}) || len(older) != 1 || !strings.Contains(w.vaultFile("unanswered.md"), "## Older\n\n- **M-1**") {
		t.Errorf("got %+v and %+v", recent, older)
	}
	w.deliver(w.about("old", ana, 0, "Any news on this?", "old"))
	if _, older := board.Fold(w.list().Messages); len(older) != 0 {
		t.Errorf("got %+v", older)
	}
}
