package emaillog

import (
	"errors"
	"flag"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"brainsd/internal/mail"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/store"
)

func TestALongerExportUpdatesTheEntryAndAShorterChangesNothing(t *testing.T) {
	for name, forget := range map[string]bool{"remembered": false, "with the state lost": true} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			log := func(text string) Report {
				if forget {
					w.settings.State = t.TempDir()
					w.openStore()
				}
				return w.log(text)
			}
			short := thread(plain(fromInes, "2026-09-01", "Keys", "Owen Pryce has the keys."))
			long := thread(short, plain(fromTobias, "2026-09-04", "Re: Keys", "Owen Pryce gave them to Keiko Arai."))
			entry := log(short).Entry
			if wantText(t, printed(log(long)), "longer export", "old filename"); !slices.Equal(w.entries(), []string{entry}) {
				t.Errorf("entries: %q", w.entries())
			}
			w.wantLine(owen, "- 2026-09-01:")
			w.wantLine(keiko, "- 2026-09-04:")
			wantText(t, w.read(entry), "as_of: 2026-09-04")
			before := w.files()
			wantText(t, printed(log(short)), "shorter export")
			w.wantSame(before)
		})
	}
}

func TestWhatIsOneThread(t *testing.T) {
	const pitch = "We have a unit to let at the old kiln, and Owen Pryce can show you around it."
	sent := func(id, to string) string {
		return strings.Replace(source("Message-ID: <"+id+">\n", "sam@okafor.example", "Tue, 1 Sep 2026 09:00:0"+id[:1]+" +0200", "A unit", pitch), "To: sam@okafor.example", "To: "+to, 1)
	}
	reply := func(from, text string) string {
		return source("", from, "Wed, 2 Sep 2026 10:00:00 +0000", "Re: A unit", text+"\n\nOn Tue, Sep 1, 2026 at 3:00 AM Sam <sam@okafor.example>\nwrote:\n\n> "+strings.Replace(pitch, " and ", "\n> *and* ", 1))
	}
	for name, c := range map[string]struct {
		exports []string
		entries int
	}{
		"a mail, then the reply that quotes it": {[]string{sent("1@x", fromInes), reply(fromInes, "Yes please.")}, 1},
		"the other way round":                   {[]string{reply(fromInes, "Yes please."), sent("1@x", fromInes)}, 1},
		"two replies to all":                    {[]string{sent("1@x", fromInes+", "+fromTobias), reply(fromInes, "Yes please."), reply(fromTobias, "Not for me.")}, 1},
		"a form letter to two people":           {[]string{sent("1@x", fromInes), sent("2@x", fromTobias)}, 2},
		"two answers to a form letter":          {[]string{reply(fromInes, "Yes please."), reply(fromTobias, "Not for me.")}, 2},
		"the same words each week":              {[]string{plain(fromInes, "2026-09-01", "Weekly", pitch), plain(fromInes, "2026-09-08", "Weekly", pitch)}, 2},
		"the same words on the next day":        {[]string{plain(fromInes, "2026-09-01", "Daily", pitch), plain(fromInes, "2026-09-02", "Daily", pitch)}, 2},
		"one subject and day, other words":      {[]string{plain(fromInes, "2026-09-01", "Rent", pitch+" It is 900."), plain(fromInes, "2026-09-01", "Rent", pitch+" It is 950.")}, 2},
		"a reply that quotes nothing, given first": {[]string{
			source("Message-ID: <2@x>\nReferences: <1@x>\n", fromInes, "2026-09-05", "Re: A unit", "Yes please."), sent("1@x", fromInes),
		}, 1},
		"a list that lost its numbers, shown as it came": {[]string{
			source("", fromInes, "Tue, 1 Sep 2026 09:00:00 +0000", "Steps", "Steps:\n 1. Owen Pryce signs the lease.\n 2. We get the keys."),
			plain(fromInes, "1 Sep 2026 11:07", "Steps", "Steps:\nOwen Pryce signs the lease.\nWe get the keys."),
		}, 1},
		"a link that became words": {[]string{
			source("", fromInes, "Tue, 1 Sep 2026 09:00:00 +0000", "Plans", "Owen Pryce put the plans at https://d.example/x for you to see."),
			plain(fromInes, "1 Sep 2026 11:00", "Plans", "Owen Pryce put the plans at this page for you to see."),
		}, 1},
		"a stock sentence under two subjects": {[]string{plain(fromInes, "1 Sep 2026 09:00", "North unit", pitch), plain(fromInes, "1 Sep 2026 15:00", "South unit", pitch)}, 2},
		"a footer in quote marks": {[]string{
			plain(fromInes, "2026-09-01", "Rent", "Paid.\n\n> Sent by the rent portal."), plain(fromInes, "2026-09-08", "Rent", "Late.\n\n> Sent by the rent portal."),
		}, 2},
		"thanks in two threads": {[]string{
			thread(plain(fromInes, "2026-09-01", "Keys", "They are cut."), plain(fromTobias, "2026-09-02", "Re: Keys", "Thanks!")),
			thread(plain(fromInes, "2026-09-01", "Door", "It is hung."), plain(fromTobias, "2026-09-02", "Re: Door", "Thanks!")),
		}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			for _, text := range slices.Concat(c.exports, c.exports) {
				w.log(text)
			}
			if len(w.entries()) != c.entries || len(w.lines(owen)) > c.entries {
				t.Errorf("entries %q, lines %q", w.entries(), w.lines(owen))
			}
		})
	}
}

func TestARewriteKeepsWhatThePersonDid(t *testing.T) {
	w := newWorld(t)
	short := plain(fromInes, "2026-09-01", "Keys", "I'll cut the keys by Friday. We will oil the lock. Owen Pryce will paint the door tomorrow.")
	entry := w.log(short).Entry
	wantText(t, w.read(entry), `- [ ] "I'll cut the keys by Friday." — owner: Ines Valk — due: 2026-09-04 (by Friday)`,
		`- [ ] "We will oil the lock." — owner? — due: not stated`, `— owner: Owen Pryce — due: 2026-09-02 (tomorrow)`)
	w.write(entry, strings.NewReplacer(
		"messages: 1\n", "messages: 1\ntags: [kiln]\n", `- [ ] "I'll cut`, `- [x] "I'll cut`, "owner? —", "owner: me —",
		"(by Friday)\n", "(by Friday)\n    - three of them\n", "## Mentions", "My view of it.\n\n## Mentions",
	).Replace(w.read(entry))+"- [ ] Ring the locksmith\n\n## Mine\n\nA thought.\n")
	edited := w.files()
	w.log(short)
	w.wantSame(edited)

	w.must(os.WriteFile(w.path(owen), []byte(entityText("person", "Owen Pryce")), 0o600))
	w.log(thread(short, plain(fromTobias, "2026-09-03", "Re: Keys", "I will order the handles. Keiko Arai agreed to 400 for them.")))
	text := w.read(entry)
	wantText(t, text, "as_of: 2026-09-03\n", "messages: 2\ntags: [kiln]\n---\n\n# Keys, 2026-09-03\n", `- [x] "I'll cut`, "(by Friday)\n    - three of them\n",
		"owner: me —", "\n\nMy view of it.\n\n## Mentions", `- [ ] "I will order the handles."`, "- [ ] Ring the locksmith\n\n## Mine\n\nA thought.\n", "**Keiko Arai**")
	if w.wantNoLine(owen); strings.Contains(text, "owner?") || strings.Count(text, "\n# ") != 1 {
		t.Error(text)
	}
}

func TestMergingAnUntouchedEntryGivesTheFreshOne(t *testing.T) {
	entry := rapid.Custom(func(t *rapid.T) string {
		names := func() []string {
			return slices.DeleteFunc([]string{"a", "b", "c"}, func(string) bool { return rapid.Bool().Draw(t, "absent") })
		}
		r := Report{Date: rapid.SampledFrom([]string{"2026-01-01", "2026-02-02"}).Draw(t, "date"), Omitted: rapid.IntRange(0, 1).Draw(t, "omitted")}
		for _, n := range names() {
			r.Updates = append(r.Updates, Update{Quote: n})
		}
		for _, n := range names() {
			r.Mentions = append(r.Mentions, Mention{Name: n, Type: "person", Quote: r.Date, Line: ToWrite})
		}
		for _, n := range names() {
			r.FollowUps = append(r.FollowUps, FollowUp{Quote: n, When: r.Date})
		}
		return r.render(nil)
	})
	rapid.Check(t, func(t *rapid.T) {
		last, fresh := entry.Draw(t, "last"), entry.Draw(t, "fresh")
		if got := mergeEntry(last, last, fresh, false); got != fresh {
			t.Fatalf("got:\n%s\nwant:\n%s", got, fresh)
		}
	})
}

func TestEveryTargetIsCheckedBeforeTheFirstAppend(t *testing.T) {
	w := newWorld(t)
	w.must(os.Chmod(w.path(owen), 0o400))
	before := w.files()
	if _, err := w.try(Request{}, kiln); err == nil || !strings.Contains(err.Error(), owen) {
		t.Errorf("got %v", err)
	}
	w.wantSame(before)
}

func TestEntriesThatShareAnID(t *testing.T) {
	w := newWorld(t)
	r := w.log(kiln)
	twin := "deals/logs/2026-09-04-copy-" + r.SourceThread[:idLength] + ".md"
	w.write(twin, r.Content)
	wantText(t, printed(w.log(kiln)), twin+" is a second entry")

	w.write(twin, strings.Replace(r.Content, r.SourceThread, r.SourceThread[:idLength]+"0000", 1))
	before := w.files()
	if _, err := w.try(Request{}, kiln); err == nil || !strings.Contains(err.Error(), twin) || !strings.Contains(err.Error(), r.Entry) {
		t.Errorf("got %v", err)
	}
	w.wantSame(before)

	w.write("deals/logs/2025-01-01-from-before.md", "Old.\n")
	wantText(t, printed(w.log(datedThread("2026-09-01"))), "entries with no id in their names")
}

// A kill may come after the thread is stored, the entry is made, or any line is added.
func TestARunThatWasCutShortIsFinished(t *testing.T) {
	for appended := -1; appended <= 3; appended++ {
		w := newWorld(t)
		fresh := w.files()
		r := w.log(kiln)
		finished := w.files()
		for _, name := range []string{ines, tobias, owen}[max(0, appended):] {
			w.write(name, fresh[name])
		}
		if appended < 0 {
			w.must(os.Remove(w.path(r.Entry)))
		}
		w.must(w.store.Update(t.Context(), func(tx *store.Tx) error {
			e, err := tx.LoggedExport(r.SourceThread)
			w.must(err)
			w.must(tx.DeleteExport(e.ID))
			_, err = tx.SaveExport(e, nil)
			return err
		}))
		w.resume()
		if w.wantSame(finished); len(w.resume()) > 0 {
			t.Error("it is still due")
		}
	}
}

func TestAnEntryThatWasRenamedOrMovedIsFound(t *testing.T) {
	for _, rename := range []func(string) string{
		func(string) string { return "Kiln (done).md" },
		func(name string) string { return "2026/" + name },
	} {
		w := newWorld(t)
		old := w.log(kiln).Entry
		moved := "deals/logs/" + rename(path.Base(old))
		w.write(moved, w.read(old))
		w.must(os.Remove(w.path(old)))
		w.write(ines, strings.Replace(w.read(ines), path.Base(old), rename(path.Base(old)), 1))
		before := w.files()
		w.log(kiln)
		w.wantSame(before)
	}
}

func TestAnItemThatWasRewordedIsNotPutBack(t *testing.T) {
	w := newWorld(t)
	text := plain(fromInes, "2026-09-01", "Keys", "I'll cut the keys for 50 pounds.")
	entry := w.log(text).Entry
	w.write(entry, strings.ReplaceAll(w.read(entry), "50 pounds", "55 pounds"))
	before := w.files()
	w.log(text)
	w.wantSame(before)
}

func TestAThreadCutToItsLimitIsNotChangedByItsStart(t *testing.T) {
	w := newWorld(t)
	w.settings.EmailLog.MaxMessages = 2
	w.log(datedThread("2026-09-01", "2026-09-02", "2026-09-03"))
	before := w.files()
	wantText(t, printed(w.log(datedThread("2026-09-01", "2026-09-02"))), "shorter export")
	w.wantSame(before)
}

func TestAFileCutAnywhereEndsAsOneWholeEntry(t *testing.T) {
	const body = "Hi Sam,\n\nKeiko Arai will sign\non Friday. I asked Owen Pryce-Jones too.\n\nBest,\nRhys\n"
	for _, whole := range []string{
		source("", fromInes, "Wed, 2 Sep 2026 10:00:00 +0000", "Re: Lease", body+"\nOn 1 Sep 2026 at 10:00, "+fromPerrin+" wrote:\n> Larkspur Mills wants it.\n"),
		thread(plain(fromInes, "2026-09-01", "Lease", body), plain(fromTobias, "2026-09-02", "Re: Lease", "Good to hear that.")),
	} {
		for cut := 1; cut < len(whole); cut += *cutStep {
			w := newWorld(t)
			for _, text := range []string{whole[:cut], whole} {
				threads, err := mailfile.Threads(t.Context(), w.settings, strings.NewReader(text), "a.txt", mail.MayGoOn)
				if errors.Is(err, mailfile.NoText) {
					continue
				}
				l, _ := w.open()
				_, failure := l.Log(t.Context(), Request{Threads: threads})
				w.must(errors.Join(err, failure))
			}
			w.wantLine(keiko, "- 2026-09-0")
			w.wantNoLine(ines, tobias, owen, mills)
			if wantText(t, w.read(keiko), `"Keiko Arai will sign on Friday."`); t.Failed() || len(w.entries()) != 1 || !strings.Contains(w.read(w.entries()[0]), "messages: 2\n") {
				t.Fatalf("cut after %q: %q\n%s", whole[:cut], w.entries(), w.read(w.entries()[0]))
			}
		}
	}
}

var cutStep = flag.Int("cut-step", 11, "cut files at every so many bytes")
