package web_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"brainsd/internal/daemon"
	"brainsd/internal/mailtest"
)

// tab is a page of headless Chromium, signed in to a world's board.
type tab struct {
	*world
	ctx context.Context
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func (b tab) open(path string)      { b.t.Helper(); b.do(chromedp.Navigate(b.url + path)) }
func (b tab) click(selector string) { b.t.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

// press sends each key with its text in one event, as a keyboard does, so that the page may refuse the text.
func (b tab) press(keys string) {
	b.t.Helper()
	for _, key := range strings.Split(keys, "") {
		down := input.DispatchKeyEventParams{Type: "keyDown", Key: strings.ReplaceAll(key, "\r", "Enter"), Text: key}
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, down)
		must(b.t, err)
	}
}

func (b tab) value(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	must(b.t, err)
	return value
}

// await waits until the page shows some words. It may be between two documents meanwhile.
func (b tab) await(words string) {
	b.t.Helper()
	mailtest.Eventually(b.t, "the page shows "+words, func() bool {
		text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		return strings.Contains(text, words)
	})
}

func TestInABrowser(t *testing.T) {
	t.Parallel()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("Chromium is not installed")
	}
	must(t, err)
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	defer stop()
	ctx, stop = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.NoSandbox, chromedp.WSURLReadTimeout(time.Minute))...)
	defer stop()
	ctx, stop = chromedp.NewContext(ctx)
	defer stop()
	for name, test := range map[string]func(*testing.T, tab){
		"keys answer and undo": keysAnswerAndUndo, "without JavaScript": withoutJavaScript, "release and approve": releaseAndApprove,
		"markup stays text": markupStaysText, "it follows changes": followsChanges,
	} {
		t.Run(name, func(t *testing.T) {
			b := tab{newWorld(t), ctx}
			b.do(chromedp.Navigate(b.link()))
			defer b.do(chromedp.Navigate("about:blank"))
			test(t, b)
		})
	}
}

func keysAnswerAndUndo(t *testing.T, b tab) {
	b.receive(mailtest.Question("a", 3*time.Hour), mailtest.Question("b", 2*time.Hour), mailtest.Question("c", time.Hour))
	b.open("/")
	b.press("jjjke")
	b.await("Marked answered")
	b.wantOwed("a c")
	b.press("s") // on the row that took its place
	b.await("Snoozed until")
	b.wantOwed("a")
	b.press("u")
	b.await("2 messages await")
	b.press("u")
	b.await("3 messages await")
	b.wantOwed("a b c")
	if focus := b.value("document.activeElement.id"); focus != "M-2" {
		t.Errorf("the focus is on %q", focus)
	}
	b.press("/date\r") // whose d and e are only letters here
	b.await("3 messages with")
	b.wantOwed("a b c")
}

func withoutJavaScript(t *testing.T, b tab) {
	disable := func(disabled bool) {
		_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: disabled})
		must(t, err)
	}
	disable(true)
	defer disable(false)
	b.receive(mailtest.Question("Kickoff", time.Hour))
	b.open("/")
	b.click(`#M-1 [value=done]`)
	b.await("Marked answered")
	b.wantOwed("")
	b.click(".toast button")
	b.await("Undone")
	b.wantOwed("Kickoff")
	has(t, b.value("location.search + document.documentElement.className"), "notice=", "!live")
}

func releaseAndApprove(t *testing.T, b tab) {
	b.receive(hostile("Invoice"))
	b.open("/security")
	b.click("#Q-1 .menu summary")
	b.click(`#Q-1 [value=release]`)
	b.await("Nothing is held")
	b.wantOwed("Invoice")

	b.relay("Bob Lindt signed the lease.")
	b.open("/review")
	const row = `[...document.querySelectorAll(".row")].find((row) => row.querySelector("h2").innerText.includes("Bob Lindt"))`
	line, before := b.value(row+`.querySelector(".line").textContent`), b.read("people/bob-lindt.md")
	b.click("#" + b.value(row+".id") + " [name=approve]")
	b.await("Approved 1 question.")
	has(t, before, "!lease")
	has(t, line, "signed the lease")
	has(t, b.read("people/bob-lindt.md"), "\n"+line+"\n")
}

func markupStaysText(t *testing.T, b tab) {
	tagged := func(name string) string {
		return fmt.Sprintf("<img class=theirs src=x onerror=document.title=1>%s", name)
	}
	l, held := mailtest.Question("marked", time.Hour), hostile("held")
	l.From, l.Subject, l.Body = `"`+tagged("Name")+`" <ana@ruiz.example>`, tagged("Subject"), "Sam, can you confirm the date for </p>"+tagged("Body")+"?"
	held.Subject, held.Body = tagged("Subject"), held.Body+"</pre>"+tagged("Body")
	b.receive(l, held)
	b.relay("Bob Lindt signed " + tagged("Body") + " today.")
	b.run(daemon.Brief)
	check := func(where string, shown ...string) {
		if found := b.value(`document.querySelectorAll(".theirs, img").length`); found != "0" {
			t.Errorf("%s has %s of the sender's elements", where, found)
		}
		for _, name := range shown {
			has(t, b.value(`document.querySelector("main").textContent`), tagged(name))
		}
	}
	all := []string{"Name", "Subject", "Body"}
	for path, shown := range map[string][]string{"/": all, "/threads/M-1": all, "/search?q=date": all, "/security": all[1:], "/review": nil, "/briefing": nil} {
		b.open(path)
		check(path, shown...)
	}
	b.open("/")
	b.press("je")
	b.await("Marked answered: <img")
	check("the page that the script made", all...)
}

func followsChanges(t *testing.T, b tab) {
	b.receive(mailtest.Question("Kickoff", time.Hour))
	b.open("/")
	b.press("jo/hal")
	b.receive(mailtest.Question("Budget", 2*time.Hour))
	b.await("Budget")
	if kept := b.value(`[document.querySelector("#M-1 .unfold").open, document.querySelector(".current").id, document.activeElement.value]`); kept != "true,M-1,hal" {
		t.Errorf("what was unfolded, chosen and typed is now %s", kept)
	}
}
