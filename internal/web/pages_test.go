package web_test

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"brainsd/internal/daemon"
	"brainsd/internal/mailtest"
)

func TestEachActionHasAnUndo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour))
	for _, c := range []struct{ path, do, undo, notice string }{
		{"/items/M-1", "do=done", "do=undo", "Marked answered: Ana Ruiz."},
		{"/items/M-1", "do=dismiss", "do=undo", "Dismissed: Ana Ruiz."},
		{"/items/M-1", "until=3d", "do=undo", "Snoozed until"},
		{"/items/M-1", "do=mute", "do=unmute", "Muted that conversation."},
		{"/senders", "do=mute&sender=ana@ruiz.example", "do=unmute&sender=ana@ruiz.example", "Muted ana@ruiz.example."},
	} {
		has(t, w.submit(c.path, c.do), c.notice, "Undo u")
		w.wantOwed("")
		has(t, w.read("unanswered.md"), "!Can you confirm the date?")
		w.submit(c.path, c.undo)
		w.wantOwed("Kickoff")
	}
	has(t, w.submit("/items/M-1", "until=someday"), "someday", "!Undo u")
	has(t, w.submit("/items/M-9", "do=done"), "M-9", "!Undo u")
}

func TestAnAskThatThePageDidNotShowIsNotClosed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour))
	chaser := mailtest.Question("chaser", time.Minute)
	chaser.Subject, chaser.Cites, chaser.Body = "Kickoff", []string{"Kickoff"}, "And could you send the budget?"
	w.receive(chaser)
	has(t, w.submit("/items/M-1", "do=done&asks=1"), "nothing was changed", "send the budget")
	w.wantOwed("Kickoff")
}

func TestAnEmptyListIsAllClearOnlyWhenEverythingWasRead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	has(t, w.page("/"), "the picture is incomplete", "!No replies owed")
	w.receive(hostile("Invoice"))
	has(t, w.page("/"), "The guard holds 1 message", "!No replies owed")
	w.submit("/held/Q-1", "do=discard")
	w.run(daemon.Sweep)
	has(t, w.page("/"), "No replies owed")
}

func TestAFailingSourceIsABannerOnEveryPage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour))
	has(t, w.page("/"), "!may be incomplete")
	w.mail.Refuse("LOGIN|AUTHENTICATE")
	has(t, w.submit("/jobs/poll", ""), "not every source was read")
	for _, path := range pages {
		has(t, w.page(path), "What you see may be incomplete")
	}
}

func TestOnlyTheSecurityPageShowsHeldText(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	inThread := hostile("Invoice")
	inThread.Cites = []string{"Kickoff"}
	w.receive(mailtest.Question("Kickoff", 2*time.Hour), inThread)
	w.run(daemon.Brief)
	for _, path := range pages {
		if path == "/security" {
			has(t, w.page(path), steering)
		} else {
			has(t, w.page(path), "!zeta")
		}
	}
	w.submit("/held/Q-1", "do=block")
	has(t, w.page("/security"), "vera@quill.example Blocked")
}

func TestLookingAtAPageChangesNoPulse(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour))
	w.relay("Bob Lindt signed the lease.")
	mailtest.Eventually(t, "every page is seen within one minute of the clock", func() bool {
		before := w.source("/pulse")
		for _, path := range pages {
			w.source(path)
		}
		return w.source("/pulse") == before
	})
}

func TestSeveralQuestionsAreDecidedAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relay("Bob Lindt signed the lease. Ana Ruiz keeps the keys.")
	has(t, w.submit("/review", "approve="), "Tick the questions")
	has(t, w.submit("/review", "approve=&id=R-1&id=R-9&id=R-2"), "Approved 2 questions.", "R-9")
	has(t, w.read("people/bob-lindt.md"), "signed the lease")
	has(t, w.read("people/ana-ruiz.md"), "keeps the keys")
}

func TestACaveatIsTickedInTheFile(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	has(t, w.page("/briefing"), "No briefing has been written yet")
	w.receive(hostile("Invoice"))
	w.submit("/jobs/briefing", "")
	box := regexp.MustCompile(`action="(/briefing/([^/]+)/[^"]+)"`).FindStringSubmatch(w.source("/briefing"))
	file := "briefings/" + box[2] + ".md"
	before := w.read(file)
	w.submit(box[1], "do=tick")
	has(t, w.read(file), "- [x]", "!unverified: true")
	if w.submit(box[1], "do=untick"); w.read(file) != before {
		t.Errorf("the page was\n%s\nand is\n%s", before, w.read(file))
	}
}

func TestWhateverIsInABriefingsFileIsInert(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.write("briefings/2026-03-02.md", "## Notes\n\n<script>one()</script>\n\n<b onclick=two()>x</b> [three](javascript:three()) ![four](https://pixel.example/4) [five](https://ruiz.example/5) [[x|<i>six</i>]]\n")
	w.write("secret.md", "private")
	has(t, w.source("/briefing/2026-03-02"), "&lt;script&gt;one()", "&lt;b onclick", "!javascript:", "!pixel.example", `href="https://ruiz.example/5"`, "!<i>six")
	for _, path := range []string{"/briefing/..%2Fsecret", "/briefing/2026-03-03", "/threads/T-9", "/nothing"} {
		has(t, w.send(w.browser, w.request("GET", path, ""), http.StatusNotFound), "Back to the list", "!private")
	}
}

func TestStatusChartsMyReplyTime(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	question := mailtest.Question("Kickoff", 5*time.Hour)
	w.receive(question, mailtest.Question("Budget", time.Hour))
	reply := mailtest.Reply(question)
	reply.Date = question.Date.Add(3 * time.Hour)
	w.mail.Put("Sent", reply)
	w.run(daemon.Sweep)
	has(t, w.page("/status"), "Open replies1 now", "Your reply time3 hours", "board changed item=M-1")
}
