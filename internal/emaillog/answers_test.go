package emaillog

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheFirstThreadAsksForTheLogFolder(t *testing.T) {
	for name, setup := range map[string]string{"no file": "", "an empty value": "log_folder: \"  \"\nmine: kept\n"} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			if w.write(setupFile, setup); setup == "" {
				w.must(os.Remove(w.path(setupFile)))
			}
			before := w.files()
			w.log(datedThread("2026-09-01"))
			w.reject(kindFolder)
			w.log(kiln)
			if _, err := w.queue().Approve(t.Context(), w.question(kindFolder).ID, "../out"); err == nil {
				t.Fatal("a folder outside the vault is accepted")
			}
			w.wantSame(before)
			if reports := w.approve(kindFolder, "crm"); len(reports) != 1 {
				t.Errorf("%d threads are resumed, want only the one that was not rejected", len(reports))
			}
			wantText(t, w.read(setupFile), `log_folder: "crm"`, strings.TrimPrefix(setup, "log_folder: \"  \"\n"))
			wantText(t, w.read(ines), "(../crm/logs/")
		})
	}
	t.Run("answered in the file", func(t *testing.T) {
		w := newWorld(t)
		w.write(setupFile, "")
		w.log(kiln)
		w.write(setupFile, "log_folder: mine\n")
		w.must(NoticeSetup(t.Context(), w.store, w.settings))
		w.resume()
		wantText(t, w.read(ines), "(../mine/logs/")
	})
}

func TestASetupFileThatCannotBeFollowedStopsTheRun(t *testing.T) {
	for text, want := range map[string]string{
		"log_folder: [a, b]\n": "line 1: log_folder is not text", "log_folder: a\nslug_format: 12\n": "line 2: slug_format is not text",
		"log_folder: \"a\n": "not YAML", "log_folder: a\n#" + strings.Repeat("x", 4000): "4,000 characters",
	} {
		w := newWorld(t)
		w.write(setupFile, text)
		if _, err := w.try(Request{}, kiln); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestApprovingAProposalMakesItsFileOnce(t *testing.T) {
	const file = "organizations/perrin-oakes.md"
	w := newWorld(t)
	one := w.log(plain(fromInes, "2026-09-01", "Drains", "Perrin Oakes has sent the drawings."))
	w.log(plain(fromTobias, "2026-09-02", "Gutters", "Perrin Oakes can do the gutters too."))
	w.approve(kindEntity, "Organisation")
	if wantText(t, w.read(file), "type: organization\nname: \"Perrin Oakes\"\nas_of: 2026-09-0"); len(w.lines(file)) != 2 {
		t.Errorf("want a line for each thread:\n%s", w.read(file))
	}
	if entry := w.read(one.Entry); section(entry, "Proposed new entities") != "" || !strings.Contains(section(entry, "Mentions"), "Perrin Oakes") {
		t.Error(entry)
	}
	w.must(os.Remove(w.path(file)))
	w.resume()
	if r := w.log(plain(fromInes, "2026-09-03", "Roof", "Perrin Oakes does roofs as well.")); len(r.Proposed)+len(r.Mentions) > 0 {
		t.Error(printed(r))
	}
}

func TestPickingAmongCandidates(t *testing.T) {
	for _, answer := range []string{"2", "larkspur trust", trust} {
		w := newWorld(t)
		r := w.log(kiln)
		for _, bad := range []string{"", "3", "Larkspur"} {
			if _, err := w.queue().Approve(t.Context(), w.question(kindName).ID, bad); err == nil || !strings.Contains(err.Error(), "2 for "+trust) {
				t.Fatalf("%q: %v", bad, err)
			}
		}
		w.approve(kindName, answer)
		w.log(kiln)
		w.wantLine(trust, `- 2026-09-02: "Larkspur renewed`)
		if w.wantNoLine(mills); section(w.read(r.Entry), "Ambiguous") != "" {
			t.Error(w.read(r.Entry))
		}
	}
}

func TestARejectedLineIsNotAskedAboutAgain(t *testing.T) {
	w := newWorld(t)
	w.log(kiln)
	w.reject(kindMention)
	wantText(t, printed(w.log(kiln)), "rejected by you")
	if w.wantNoLine(keiko); len(w.pending(kindMention)) > 0 {
		t.Error("it is asked again")
	}
}

func mbox(messages ...string) string {
	return "From - Tue Sep  1 09:00:00 2026\n" + strings.Join(messages, "\nFrom - Tue Sep  1 09:00:00 2026\n")
}

var archive = mbox(
	source("Message-ID: <b@x>\nReferences: <a@x>\n", fromTobias, "2026-09-03", "Re: Keys", "Owen Pryce has returned them."),
	source("Message-ID: <c@x>\n", fromPerrin, "2026-09-02", "Keys", "Keiko Arai lost hers."),
	source("Message-ID: <a@x>\n", fromInes, "2026-09-01", "Keys", "Owen Pryce has the keys."),
)

func TestAnArchiveIsSplitOnlyWithAYes(t *testing.T) {
	for name, accept := range map[string]func(*world){
		"in the queue": func(w *world) { w.approve(kindSplit, "") },
		"by the flag":  func(w *world) { _, err := w.try(Request{Split: true}, archive); w.must(err) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			before := w.files()
			wantText(t, printed(w.log(archive)), "1. Keys (2 messages, 2026-09-01 to 2026-09-03)", "2. Keys (1 message, 2026-09-02)")
			w.wantSame(before)
			accept(w)
			w.wantLine(owen, `- 2026-09-03: "Owen Pryce has returned them."`)
			if w.wantNoLine(keiko); len(w.entries()) != 2 || len(w.pending(kindSplit))+len(w.resume()) > 0 {
				t.Errorf("entries: %q", w.entries())
			}
		})
	}
}

func TestLimits(t *testing.T) {
	w := newWorld(t)
	limits := &w.settings.EmailLog
	limits.MaxThreads = 1
	if _, err := w.try(Request{Split: true}, archive); err == nil || !strings.Contains(err.Error(), "max_threads") {
		t.Errorf("too many threads: %v", err)
	}
	limits.MaxMessages = 2
	r := w.log(datedThread("2026-09-01", "2026-09-02", "2026-09-03"))
	wantText(t, printed(r), "truncated to its latest 2 messages", "**Cut:**")
	w.wantNoLine(owen)
	w.wantLine(keiko, "- 2026-09-02:")
	limits.MaxEntityFiles = 5
	if _, err := w.try(Request{}, kiln); err == nil || !strings.Contains(err.Error(), "max_entity_files") {
		t.Errorf("too many files: %v", err)
	}
}

func TestEachListIsCapped(t *testing.T) {
	w := newWorld(t)
	var cc, body []string
	for i := range 25 {
		name := fmt.Sprintf("Ana Tor%cvik", 'a'+i)
		cc, body = append(cc, fmt.Sprintf("p%d@many.example", i)), append(body, name+" will send a quote.")
	}
	r := w.log("Cc: " + strings.Join(cc, ", ") + "\n" + plain(fromInes, "2026-09-01", "Quotes", strings.Join(body, "\n\n")))
	wantText(t, w.read(r.Entry), ", …and 6 more\n", "- …and 5 more proposals\n", "- …and 5 more follow-ups\n")
	if n := len(w.pending(kindEntity)); n != listLimit {
		t.Errorf("%d questions", n)
	}
}

func TestADryRunChangesNothing(t *testing.T) {
	w := newWorld(t)
	before := w.files()
	l, err := Open(t.Context(), w.store, w.settings, w.now, true)
	w.must(err)
	reports, err := l.Log(t.Context(), Request{Threads: w.threads(kiln), Keep: true})
	w.must(err)
	if w.wantSame(before); len(w.pending(kindMention))+len(w.resume()) > 0 {
		t.Error("it left work behind")
	}
	if r := w.log(kiln); reports[0].Content != w.read(r.Entry) || !strings.HasPrefix(reports[0].Headline(), "Would log") {
		t.Error(printed(reports[0]))
	}
}

func TestAQuestionsIDNeverComesToMeanAnotherLine(t *testing.T) {
	w := newWorld(t)
	short := plain(fromPerrin, "2026-09-01", "Rent", "Owen Pryce has agreed.")
	w.log(short)
	shown := w.question(kindMention)
	w.log(thread(short, plain(fromPerrin, "2026-09-02", "Re: Rent", "Owen Pryce has withdrawn.")))
	result, err := w.queue().Approve(t.Context(), shown.ID, "")
	w.must(err)
	w.resume()
	if w.wantNoLine(owen); result.Changed {
		t.Error("the old question was approved")
	}
	w.approve(kindMention, "")
	w.wantLine(owen, `- 2026-09-02: "Owen Pryce has withdrawn."`)
}

func TestARunOnAnOlderViewOfTheVaultDoesNotSwallowADecision(t *testing.T) {
	w := newWorld(t)
	text := plain(fromInes, "2026-09-01", "Drains", "Perrin Oakes has sent the drawings.")
	w.log(text)
	busy, err := w.open()
	w.must(err)
	_, err = w.queue().Approve(t.Context(), w.question(kindEntity).ID, "")
	w.must(err)
	_, err = busy.Log(t.Context(), Request{Threads: w.threads(text)})
	w.must(err)
	w.resume()
	w.wantLine("people/perrin-oakes.md", "- 2026-09-01:")
}
