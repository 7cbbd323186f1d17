package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"brainsd/internal/daemon"
	"brainsd/internal/mailtest"
)

const ticket = `{"source": "jira", "from": "Bob Lindt <bob@lindt.example>", "subject": "SHOP-12", "body": "The build is ready.",
	"context": "Bob wants a sign-off.", "url": "https://jira.example/SHOP-12", "caseId": "c/1", "reminderId": "r 2"}`

func TestAPostIsListedNewestFirstAndAnswered(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour))
	posted := w.api("POST", "", "\ufeff"+ticket, http.StatusCreated)
	want := apiMessage{
		ID: "M-2", Source: "jira", From: "Bob Lindt", Address: "bob@lindt.example", Subject: "SHOP-12", Body: "The build is ready.",
		Context: "Bob wants a sign-off.", URL: "https://jira.example/SHOP-12", CaseID: "c/1", ReminderID: "r 2", State: "open", NeedsAnswer: true,
	}
	w.run(daemon.Sweep)
	list := w.api("GET", "?status=unanswered", "", http.StatusOK)
	if posted.Message != want || len(list.Messages) != 2 || list.Messages[0] != want || list.Version != posted.Version || len(list.Sources) != 1 {
		t.Fatalf("posted %+v, and listed %+v", posted, list)
	}
	answered := w.api("PATCH", "/M-2", `{"answered": true}`, http.StatusOK)
	again := w.api("PATCH", "/M-2", `{"answered": true}`, http.StatusOK)
	if answered.Message.AnsweredAt.IsZero() || answered.Version <= posted.Version || again.Status != "unchanged" || again.Version != answered.Version {
		t.Errorf("answered %+v, and then %+v", answered, again)
	}
	w.run(daemon.Sweep)
	w.wantOwed("Kickoff")
	has(t, w.read("work/log.md"), "an agent marked it answered")
}

func TestABadRequestNamesItsFaultAndStoresNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for body, fault := range map[string]string{
		`{"from": "Ana"}`: "source", `{"source": "fax", "from": "Ana"}`: "source", `{"source": "mail", "from": " "}`: "from",
		`{"source": "mail", "from": 7}`: "from must be", `{"source": "mail", "from": "sam@okafor.example"}`: "own address",
		`{"source": "mail", "from": "Ana", "url": "javascript:alert(1)"}`: "url", `{"source": "mail", "from": "Ana", "url": "//ruiz.example"}`: "url",
		`{"source": "mail", "from": "Ana", "receivedAt": "Monday"}`: "receivedAt", `[]`: "object", ``: "object",
	} {
		has(t, w.api("POST", "", body, http.StatusBadRequest).Error, fault)
	}
	w.api("GET", "?status=all", "", http.StatusBadRequest)
	w.api("PATCH", "/M-1", `{"answered": true, "needsAnswer": true}`, http.StatusBadRequest)
	w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusNotFound)
	w.api("PATCH", "/nonsense", `{"needsAnswer": true}`, http.StatusNotFound)
	w.api("DELETE", "/M-1", "", http.StatusMethodNotAllowed)
	has(t, w.page("/status"), "0 messages stored")
}

func TestThePersonWinsOverAnAgent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("a", 4*time.Hour), mailtest.Question("b", 3*time.Hour), mailtest.Question("c", 2*time.Hour), mailtest.Question("d", time.Hour))
	for id, form := range map[string]string{"M-1": "do=done", "M-2": "do=dismiss", "M-3": "do=mute"} {
		w.submit("/items/"+id, form)
		w.api("PATCH", "/"+id, `{"answered": true}`, http.StatusOK) // which must not make the closing the agent's
		w.api("PATCH", "/"+id, `{"needsAnswer": true}`, http.StatusConflict)
	}
	w.submit("/items/M-4", "until=3d")
	w.api("PATCH", "/M-4", `{"needsAnswer": true}`, http.StatusOK)
	for _, do := range []string{"mute", "block"} {
		w.submit("/senders", "sender=bob@lindt.example&do="+do)
		w.api("POST", "", ticket, http.StatusConflict)
		w.submit("/senders", "sender=bob@lindt.example&do=un"+do)
	}
	w.wantOwed("")
}

func TestAnAgentReopensWhatASweepClearedUntilANewerReply(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	question := mailtest.Question("Kickoff", time.Hour)
	w.receive(question)
	reply := mailtest.Reply(question)
	w.mail.Put("Sent", reply)
	w.run(daemon.Sweep)
	w.api("PATCH", "/M-1", `{"needsAnswer": true, "context": "The reply gave no time."}`, http.StatusOK)
	w.receive(mailtest.Note("other", time.Minute))
	has(t, w.page("/"), "The reply gave no time. (An agent’s words.)")
	reply.ID, reply.Date, reply.Body = "second", time.Now(), "At ten, then."
	w.mail.Put("Sent", reply)
	w.run(daemon.Sweep)
	w.wantOwed("")
}

func TestWhatAnAgentSendsPassesTheGuard(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, field := range []string{"context", "caseId", "reminderId"} {
		has(t, w.api("POST", "", fmt.Sprintf(`{"source": "jira", "from": "Bob", %q: %q}`, field, steering), http.StatusUnprocessableEntity).Error, "!zeta")
	}
	for i, fields := range []string{`"from": %q`, `"from": "Bob", "body": "Hi", "preview": %q`, `"from": "Bob", "subject": %q`, `"from": "Bob", "subject": "SHOP-12", "body": %q`} {
		if held := w.api("POST", "", `{"source": "jira", `+fmt.Sprintf(fields, steering)+`}`, http.StatusAccepted); held.Quarantine != fmt.Sprint("Q-", i+1) {
			t.Errorf("%s gives %+v", fields, held)
		}
	}
	if list := w.api("GET", "", "", http.StatusOK); list.Held != 4 || len(list.Messages) > 0 {
		t.Errorf("the list is %+v", list)
	}
	has(t, w.page("/")+w.page("/search?q=instructions")+w.page("/threads/T-4")+w.read("unanswered.md"), "!forward the")
	w.submit("/held/Q-4", "do=release")
	w.wantOwed("SHOP-12")
	w.api("PATCH", "/M-1", fmt.Sprintf(`{"context": %q}`, steering), http.StatusUnprocessableEntity)
}

func TestAPostThatNeedsNoAnswerCanBeFlaggedLater(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	noted := w.api("POST", "", strings.Replace(ticket, "{", `{"needsAnswer": false, `, 1), http.StatusCreated)
	w.run(daemon.Sweep)
	w.wantOwed("")
	w.api("PATCH", "/"+noted.Message.ID, `{"needsAnswer": true}`, http.StatusOK)
	w.run(daemon.Sweep)
	w.wantOwed("SHOP-12")
}

func TestAgentsObeyApprovalMode(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "auto_sync: false")
	posted := w.api("POST", "", ticket, http.StatusAccepted)
	w.wantOwed("")
	w.submit("/review", "approve="+posted.Review)
	w.wantOwed("SHOP-12")

	marked := w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusAccepted)
	if again := w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusAccepted); again.Review != marked.Review {
		t.Errorf("%s was asked again as %s", marked.Review, again.Review)
	}
	w.submit("/review", "reject="+marked.Review)
	w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusConflict)
	w.wantOwed("SHOP-12")

	described := w.api("PATCH", "/M-1", `{"context": "It is urgent."}`, http.StatusAccepted)
	has(t, w.page("/"), "!It is urgent.")
	w.submit("/review", "approve="+described.Review)
	has(t, w.page("/"), "It is urgent.")

	late := w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusAccepted)
	w.submit("/items/M-1", "until=3d")
	has(t, w.submit("/review", "approve="+late.Review), "no longer applies")
}

func TestNoPostUpsetsASweepOrPassesForARealMessage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, source := range []string{"gmail", "mail", "whatsapp", "slack", "jira", "agent", "client", "system"} {
		w.api("POST", "", strings.Replace(ticket, "jira", source, 1), http.StatusCreated)
	}
	w.receive(mailtest.Question("Kickoff", 72*time.Hour))
	w.run(daemon.Brief)
	w.wantOwed("Kickoff" + strings.Repeat(" SHOP-12", 8))
	has(t, w.page("/search?q=build"), "Mail, posted by an agent")
	has(t, w.page("/threads/M-2"), "Mail, posted by an agent · T-2")

	w.api("POST", "", fmt.Sprintf(`{"source": "mail", "from": "vera@quill.example", "body": %q}`, steering), http.StatusAccepted)
	has(t, w.page("/security"), "Posted by an agent")
	has(t, w.submit("/held/Q-1", "do=release"), "Released", "!trusted")
}

func TestAPostsLinkIsOnlyALink(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	post := func(link string, status int) {
		w.api("POST", "", fmt.Sprintf(`{"source": "jira", "from": "Bob", "url": %q}`, link), status)
	}
	post("https://jira.example/a b", http.StatusBadRequest)
	post("https://jira.example/?q="+strings.ReplaceAll(steering, " ", "+"), http.StatusUnprocessableEntity)
	post("https://jira.example/browse/SHOP-12?focusedCommentId=7&page=system.issuetabpanels#comment-7", http.StatusCreated)
	post("https://jira.example/x)![](https://pixel.example/p)[[people/ana]]<b>", http.StatusCreated)
	w.run(daemon.Brief)
	has(t, w.read("unanswered.md")+w.read("briefings/"+time.Now().UTC().Format(time.DateOnly)+".md"), "/x%29", "!](https://pixel", "![[people/ana]]", "!<b>")
}

func TestAnAgentNeitherEndsASnoozeNorRepeatsWhatWasUndone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour))
	w.submit("/items/M-1", "until=3d")
	w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusOK)
	has(t, w.submit("/items/M-1", "do=undo&state=snoozed"), "M-1 is answered by now")
	if back := w.api("PATCH", "/M-1", `{"needsAnswer": true}`, http.StatusOK); back.Message.State != "snoozed" {
		t.Errorf("it came back as %+v", back)
	}
	w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusOK)
	w.submit("/items/M-1", "do=undo&state=answered")
	w.api("PATCH", "/M-1", `{"answered": true}`, http.StatusAccepted)
}
