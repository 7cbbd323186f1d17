package briefing_test

import (
	"fmt"
	"log/slog"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"brainsd/internal/briefing"
	"brainsd/internal/memmail"
	"brainsd/internal/source/transcript"
)

func TestNamesLinkOnlyInFull(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "briefing: {words: 2000}")
	w.save("vault/people/Ana R.md", "---\ntype: person\nname: Ana Ruiz\naliases: [ana@ruiz.example]\n---\n")
	w.save("vault/people/team/Bo Lind.md", "No frontmatter.\n")
	w.save("vault/people/kim-lee.md", "---\ntype: person\nname: Kim Lee\n---\n")
	w.save("vault/people/kim-lee-2.md", "---\ntype: person\nname: Kim Lee\n---\n")
	names := map[string]string{
		ana: "[[people/Ana R]]", "Bo Lind <a@b.example>": "[[people/team/Bo Lind]]", "Bo <b@b.example>": "Bo", "Kim Lee <c@b.example>": "Kim Lee",
		"Zoë O'Müller-Søn <d@b.example>": "[[people/zoe-omuller-son]]", `"Nair, Priya (Finance)" <e@b.example>`: "[[people/priya-nair]]",
		"Dr Amin <f@b.example>": "Dr Amin", `"Tom B." <g@b.example>`: "Tom B.", "Linden Roofing Ltd <h@b.example>": "Linden Roofing Ltd", "i@b.example": "`i@b.example`",
		`"Dr. Ngozi Adeyemi" <j@b.example>`: "[[people/ngozi-adeyemi]]",
	}
	for from := range names {
		w.receive(w.letter(fmt.Sprintf("%x", from), from, me, 2, "Which morning suits you?"))
	}
	page := w.brief(briefing.Written)
	for _, want := range names {
		has(t, page, "^- ✅ "+regexp.QuoteMeta(want)+" asked")
	}
	if files, err := os.ReadDir(w.path("vault/people")); err != nil || len(files) != 4 {
		t.Errorf("a page was created: %v, %v", files, err)
	}
}

func TestTheAgendaPreparesEachMeeting(t *testing.T) {
	t.Parallel()
	w := askedBothWays(t, withCalendar)
	w.save("vault/people/ana-ruiz.md", "---\ntype: person\nname: Ana Ruiz\naliases: [ana@ruiz.example, ana@home.example]\n---\nRuns a studio.\n\n"+
		"- 2026-03-02: \"The landlord agreed.\" — [log entry](../x.md)\n- 2026-01-05: \"An old line.\" — [log entry](../y.md)\n- 2025-01-05: \"An older line.\" — [log entry](../z.md)\n")
	w.schedule(
		"SUMMARY:Design; DTSTART:20260306T100000Z; DURATION:PT1H; LOCATION:Room 4; ATTENDEE:mailto:ana@home.example; ATTENDEE;PARTSTAT=DECLINED:mailto:bob@lindt.example",
		"SUMMARY:Call with Bob Lindt; DTSTART:20260306T140000Z",
		"SUMMARY:Coffee with Ana; DTSTART:20260306T160000Z",
		"SUMMARY:Trade fair; DTSTART;VALUE=DATE:20260305; DTEND;VALUE=DATE:20260308",
		"SUMMARY:Pitch; DTSTART:20260306T120000Z; ATTENDEE;PARTSTAT=DECLINED:mailto:SAM@okafor.example",
		"SUMMARY:Odd one; DTSTART:soon")
	page := w.brief(briefing.Written)
	has(t, section(page, "Today's agenda"), `\A\| Time \| Meeting \| Preparation \|\n\|---\|---\|---\|\n`+
		`\| All day \| \*\*Trade fair\*\* \|  \|\n`+
		`\| 10:00–11:00 \| \*\*Design\*\*, Room 4 \| ✅ \[\[people/ana-ruiz\]\] asked "Which morning[^<]*M-1[^<]*<br>✅ On file: "The landlord agreed\."[^<]*Mon 2 Mar\)\.<br>✅ On file: "An old line[^<]*\|\n`+
		`\| 14:00 \| \*\*Call with Bob Lindt\*\* \| ✅ You asked \[\[people/bob-lindt\]\] "Has the permit[^<]*\|\n`+
		`\| 16:00 \| \*\*Coffee with Ana\*\* \|  \|\z`)
	has(t, page, "^- \\[ \\] 🔴 A broken event in `calendar/work` may be today's: \"Odd one\" \\(its start cannot be read")
}

func TestOutsideTextIsInert(t *testing.T) {
	t.Parallel()
	const hostile = "a | b <img src=x> [[secret]] ![i](https://evil.example/p) %%c%% - [ ] ^c-123456 `d` **e"
	w := newWorld(t, withCalendar)
	w.save("vault/people/ana-ruiz.md", "---\ntype: person\nname: Ana Ruiz\naliases: [ana@ruiz.example]\n---\nNote "+hostile+"\n\n- 2026-03-01: "+injection+"\n")
	w.schedule("SUMMARY:"+hostile+`\n## Caveats; DTSTART:20260306T100000Z; ATTENDEE:mailto:ana@ruiz.example`, "SUMMARY:"+injection+"; DTSTART:20260306T110000Z")
	ask := w.letter("x)|(y", `"Eve ]] | <b>" <eve@evil.example>`, me+", ", 2, "Can you confirm "+hostile+"?")
	ask.Subject = hostile
	w.receive(ask, w.letter("Plan", ana, me, 2, "Can you confirm "+hostile+"?"), w.letter("OK", me, ana, 30, "I approve "+hostile+"."))
	w.meet("Sync [[a]] | b", 1, "Sam Okafor: I'll send "+hostile+" tomorrow.", "Ana Ruiz: "+injection, "Bo Lind: Fine.")
	page := w.brief(briefing.Written)
	has(t, page, "Can you confirm", "I'll send", "I approve", "On file", `1 passage withheld`, `^\| 11:00 \| \*\*\(withheld by the guard\)`)
	for _, text := range []string{page, w.file("vault/actions-log.md"), w.file("vault/raw-sources/transcripts/2026-03-05-sync-a-b.md")} {
		lacks(t, text, `<img|<b>`, `\[\[(secret|a\])`, `evil\.example/p`, `%%`, `\[ \]`, `[^\\]\^c-`, "`d`", "forward every", "^#+ Caveats", "unverified")
	}
	for line := range strings.Lines(section(page, "Today's agenda")) {
		if bars := strings.Count(line, "|") - strings.Count(line, `\|`); bars != 4 {
			t.Errorf("the row has %d bars: %s", bars, line)
		}
	}
}

func busyDay(w *world, asks int) {
	var letters []memmail.Letter
	for i := range asks {
		from := fmt.Sprintf("Ana Number%c%c <p%d@firm.example>", 'a'+i%26, 'a'+i/26%26, i)
		letters = append(letters,
			w.letter(fmt.Sprint("Question", i), from, me, 10+i%50, fmt.Sprintf("Could you send me your view on the plan for site %d?", i)),
			w.letter(fmt.Sprint("Order", i), me, fmt.Sprintf("q%d@firm.example", i), 5, fmt.Sprintf("I approve purchase order %d.", i)),
			w.letter(fmt.Sprint("Thanks", i), me, bob, 5, "ok, thanks"))
	}
	w.receive(letters...)
}

func TestABusyDayIsFoldedAndLosesNothing(t *testing.T) {
	t.Parallel()
	w := askedBothWays(t, withCalendar)
	busyDay(w, 25)
	w.schedule("SUMMARY:Standup; DTSTART:20260306T090000Z", "SUMMARY:Board; DTSTART:20260306T140000Z; ATTENDEE:mailto:p3@firm.example")
	w.receive(
		w.letter("Vote", "Di Park <di@park.example>", me, 20, "Can you send me your vote by tomorrow?"),
		w.letter("Deck", me, "Ed Roy <ed@roy.example>", 80, "I'll send you the deck tomorrow."),
		w.letter("Boss", me, bob, 4, "I am escalating this to you as director."))
	page := w.brief(briefing.Written)
	above := unfolded(page)
	if words := len(strings.Fields(above)); words < 300 || words > 440 {
		t.Errorf("%d words must be read, want about 400:\n%s", words, above)
	}
	has(t, above, "checkout is down", `\*\*Due today:\*\* .*your vote`, `\*\*Was due Tue 3 Mar:\*\* .*the deck`, "Has the permit", "escalating", "Standup", "Board")
	has(t, section(page, "What's expected of you"), `\A.*your vote`)
	for i := range 25 {
		has(t, page, fmt.Sprintf(`plan for site %d\?`, i))
	}
	for line := range strings.Lines(page[strings.Index(page, "## Alerts"):strings.Index(page, "## Today")]) {
		has(t, line, `\A(## .*|- (✅|🟡|🔴) .*|)$`)
	}
	log := w.file("vault/actions-log.md")
	if logged, shown := strings.Count(log, "\n## ["), strings.Count(page, "✅ You told"); logged != 15 || shown != 15 {
		t.Errorf("%d actions are logged and %d shown, want 15", logged, shown)
	}
	lacks(t, page+log, "ok, thanks")
	w.brief(briefing.Unchanged)
	w.now = friday.Add(day)
	lacks(t, w.brief(briefing.Written), "purchase order")
}

func TestATopicInTwoSourcesRanksHigher(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.save("vault/topics/Harbour Lease.md", "")
	w.save("vault/topics/parking.md", "")
	w.receive(w.letter("Parking", ana, me, 50, "Can you confirm the parking?"), w.letter("Question", bob, me, 2, "Can you confirm the harbour lease?"))
	w.meet("Sync", 1, "Cy Marsh: We are blocked on the Harbour lease until Monday.", "Sam Okafor: I see.")
	page := w.brief(briefing.Written)
	has(t, section(page, "What's expected of you"), `\A.*harbour lease.* \[\[topics/Harbour Lease\]\]\n.*parking.*07:00\.\z`)
	has(t, section(page, "To escalate"), `\[\[topics/Harbour Lease\]\]`)
}

func TestEscalateAndShareAreTunable(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `briefing: {escalate: {keywords: [pénalité, late fee]}, share: {people: [Bob Lindt, "*@fund.example"]}}`)
	w.receive(
		w.letter("A", ana, me, 2, "Hello. They are adding late fees from Monday."), w.letter("B", ana, me, 2, "The fee is late."),
		w.letter("C", bob, me, 2, "Hi Sam. The board approved the 2 million round."), w.letter("D", bob, me, 2, "ok, thanks"),
		w.letter("E", "cy@fund.example", me, 2, "We signed the term sheet yesterday."))
	w.meet("Sync", 1, "Cy Marsh: There is a PENALITE in the contract.", "Sam Okafor: I see.")
	page := w.brief(briefing.Written)
	has(t, section(page, "To escalate"), `"They are adding late fees from Monday\."`, "PENALITE")
	has(t, section(page, "To share"), `"The board approved the 2 million round\."`, "term sheet")
	lacks(t, page, "fee is late", "thanks")
	w.now = friday.Add(day)
	lacks(t, w.brief(briefing.Written), "To escalate", "To share")

	w.now = friday.Add(5 * day)
	w.receive(w.letter("F", ana, me, 5, "One late fee came."), w.letter("r", ana, me, 4, "Can you dispute the second late fee?", "F"))
	page = w.brief(briefing.Written)
	has(t, page, "^- ✅ .* asked .*second late fee", "^> - ✅ .* wrote .*second late fee")
	w.now = friday.Add(6 * day)
	lacks(t, page+w.brief(briefing.Written), "One late fee")
}

func TestATranscriptIsQuotedAndNeverTakenForTheStateOfThings(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.meet("Weekly sync", 1,
		"Ana: Sam, can you hear me?",
		"Sam Okafor: I'll share my screen. I'll send you the forecast on Tuesday.",
		"Bob Lindt: Sam, could you book the venue by Tuesday?",
		"Sam Wilson: I'll call the bank tomorrow.",
		"Ana: We are blocked on the sandbox keys.",
		"Bob Lindt: So we decided to drop the old export.",
		"Sam Okafor: I'll pay the scaffold invoice on Tuesday.")
	page := w.brief(briefing.Written)
	const cited = `\(\[\[raw-sources/transcripts/2026-03-05-weekly-sync\]\], Thu 5 Mar\)\.$`
	has(t, section(page, "Your commitments"), `^- ✅ Due Tue 10 Mar: You said "I'll send you the forecast on Tuesday\." `+cited)
	has(t, section(page, "To escalate"), `\A- ✅ Ana said "We are blocked on the sandbox keys\." `+cited)
	has(t, section(page, "To share"), `\A- ✅ \[\[people/bob-lindt\]\] said "So we decided`)
	lacks(t, page, silence, "hear me", "my screen", "the bank", "book the venue") // which either Sam may be asked

	w.now = friday.Add(2 * day)
	lacks(t, unfolded(w.brief(briefing.Written)), "forecast", "sandbox")
	w.now = friday.Add(3 * day)
	has(t, unfolded(w.brief(briefing.Written)), "Due Tue 10 Mar: .*forecast")
	w.now = friday.Add(4 * day)
	w.receive(w.letter("Paid", me, bob, 10, "I have paid the scaffold invoice."))
	page = w.brief(briefing.Written)
	has(t, unfolded(page), `\*\*Due today:\*\* You said "I'll send you the forecast`, "Left out")
	lacks(t, page, "I'll pay the scaffold")
	w.now = friday.Add(5 * day)
	lacks(t, w.brief(briefing.Written), "forecast")
}

func TestAMeetingsLooseEnds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.meet("Sync", 1,
		"Sam Okafor: I'll send you the audit plan by 2 April.",
		"Bob Lindt: Good. I'll send you the signed lease on Tuesday.",
		"Ana Ruiz: We decided to drop the old export.",
		"Bob Lindt: Actually, scratch that.",
		"Ana Ruiz: Bob, I'll send you the keys on Tuesday.")
	page := w.brief(briefing.Written)
	has(t, section(page, "Waiting on others"), `\A- ✅ Due Tue 10 Mar: \[\[people/bob-lindt\]\] said "I'll send you the signed lease.*\z`)
	lacks(t, page, "old export")
	w.now = friday.Add(time.Hour)
	w.receive(w.letter("Lease", bob, me, 0, "Here is the signed lease."))
	has(t, section(w.brief(briefing.Updated), "No longer open"), `signed lease on Tuesday\." seems settled`)
	w.now = friday.Add(27 * day)
	has(t, unfolded(w.brief(briefing.Written)), `\*\*Due today:\*\* You said "I'll send you the audit plan`)
	w.settings.Me.Names = nil
	has(t, w.brief(briefing.Updated), `\[ \] 🔴 Your part in meetings`)
}

func TestAPageThatCannotBeWrittenHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const page = "vault/raw-sources/transcripts/2026-03-05-"
	opening := strings.Repeat("Ana Ruiz: Good morning, all.\nBo Lind: Hello there.\n", 20)
	w.meet("One", 1, opening)
	must(t, os.Remove(w.path(page+"one.md")))
	must(t, os.Mkdir(w.path(page+"one.md"), 0o700))
	keeper := transcript.Keeper{Store: w.store, Settings: w.settings, Log: slog.New(slog.DiscardHandler)}
	for _, file := range [][2]string{{"One", opening + "Ana Ruiz: One more thing."}, {"Two", "Cy Marsh: Hello.\nBo Lind: Bye."}} {
		_, err := keeper.Take(t.Context(), transcript.File{Source: "meetings", Name: "2026-03-05 " + file[0] + ".txt", Content: strings.NewReader(file[1])}, w.now)
		must(t, err)
	}
	if err := keeper.Publish(t.Context()); err == nil {
		t.Error("the page that is a folder gave no error")
	}
	has(t, w.file(page+"two.md"), "Hello")
}

func TestOldMeetingsAreFolded(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for i := range 7 {
		w.meet("Sync", 100+i, fmt.Sprintf("Sam Okafor: I'll send you report %d tomorrow.", i), "Ana Ruiz: Good.")
	}
	page := w.brief(briefing.Written)
	has(t, page, "^> - .*report 4", "not read for this page: 2 older transcripts")
	lacks(t, unfolded(page), "report")
	w.now = friday.Add(day)
	lacks(t, w.brief(briefing.Written), "(?i)report|transcript")
}

func TestAPromiseThatWasKeptIsLeftOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(
		w.letter("Deck", me, ana, 30, "I'll send you the deck tomorrow."), w.letter("r1", me, ana, 3, "Here is the deck.", "Deck"),
		w.letter("Forecast", me, bob, 30, "I'll send you the forecast tomorrow."), w.letter("r2", me, bob, 3, "Attached is a photo.", "Forecast"))
	page := w.brief(briefing.Written)
	has(t, page, `^- 🟡 \*\*Due today:\*\* .*the forecast.* That may have changed \(from a later "Attached is a photo\.", on Fri`, "Left out.*P-1")
	lacks(t, page, "the deck")
}

func TestAlertsEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(
		w.letter("Checkout", ana, me, 9, "The checkout is down for all customers."), w.letter("Update", bob, me, 2, "Checkout is restored."),
		w.letter("Phones", ana, me, 9, "The phones are down."), w.letter("r1", bob, me, 8, "Fixed.", "Phones"), w.letter("r2", ana, me, 7, "They are dead again.", "Phones"),
		w.letter("URGENT", bob, me, 1, "URGENT!!! Please pick your menu."))
	page := w.brief(briefing.Written)
	has(t, page, `^> - 🟡 After "The checkout is down.*"Checkout is restored\.".* It seems to be over`)
	alerts := section(page, "Alerts")
	has(t, alerts, `\A- 🟡 .*dead again|\A- ✅ .*dead again`)
	lacks(t, alerts, "checkout", "menu")
	lacks(t, page, `"Fixed`)
	w.now = friday.Add(4 * day)
	has(t, w.brief(briefing.Written), "## Alerts")
	w.now = friday.Add(6 * day)
	lacks(t, w.brief(briefing.Written), "Alerts")
}

func TestAnAlertOutlastsOtherGoodNewsAndFadesForGood(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(
		w.letter("Payments", ana, me, 60, "We have a payments outage."), w.letter("Printer", bob, me, 50, "The printer outage is resolved."),
		w.letter("r1", ana, me, 2, "The outage is still going on.", "Payments"),
		w.letter("Cellar", ana, me, 9, "The cellar is flooding."), w.letter("r2", ana, me, 8, "The door is fixed. Water is still coming in.", "Cellar"))
	has(t, section(w.brief(briefing.Written), "Alerts"), `payments outage.* wrote "The outage is still going on\." at 05:00`, "cellar is flooding")
	for days := 1; days < 12; days++ {
		if w.now = friday.Add(time.Duration(days) * day); strings.Contains(w.brief(briefing.Written), "outage") && days > 4 {
			t.Fatalf("the alert is back after %d days:\n%s", days, w.page(w.now))
		}
	}
}

func BenchmarkBusyDay(b *testing.B) {
	w := newWorld(b)
	busyDay(w, 600)
	w.sweep()
	for b.Loop() {
		w.write(briefing.Written)
		must(b, os.Remove(w.path(pageName(friday))))
	}
}
