package main

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
	"brainsd/internal/standin"
)

func TestAnOutlookFileGivesWhatItsEmlDoes(t *testing.T) {
	t.Parallel()
	l := mailtest.Question("Kickoff", time.Hour)
	l.Body = "Bob Lindt signed the lease. Can you confirm the date?"
	h := newHome(t, mailtest.NewServer(t, "Sent").Account("work"))
	h.writeNote(".email-agent.yml", "log_folder: deals\n")
	h.writeNote("people/ana.md", "---\ntype: person\nname: Ana Ruiz\naliases: [ana@ruiz.example]\n---\n")
	bob := h.writeNote("people/bob.md", "---\ntype: person\nname: Bob Lindt\n---\n")
	data := mailtest.MsgOf(l).Bytes()
	msg, eml, cut := h.writeNote("../a.MSG", string(data)), h.writeNote("../a.eml", string(l.Bytes())), h.writeNote("../cut.msg", string(data[:1500]))

	fromMsg, fromEml := h.run(0, "email-log", "--dry-run", "--json", msg), h.run(0, "email-log", "--dry-run", "--json", eml)
	if strings.ReplaceAll(fromMsg, "a.MSG", "a.eml") != fromEml || !strings.Contains(fromEml, "people/bob.md") {
		t.Errorf("the .msg gives\n%s\nand the .eml\n%s", fromMsg, fromEml)
	}
	if out := h.run(3, "import", msg, eml, cut); !strings.Contains(out, "1 new, 1 already stored") || !strings.Contains(out, "damaged or cut short") {
		t.Errorf("import: %s", out)
	}
	daemon := h.start(h.command("run"))
	h.writeNote("../inbox/Kickoff.msg", string(data))
	h.awaitOwed("Kickoff")
	eventually(t, "the dropped file is logged", func() bool {
		text, err := os.ReadFile(bob)
		return err == nil && strings.Contains(string(text), "signed the lease")
	})
	daemon.stop()
}

func TestLoginMendsWhatStatusNames(t *testing.T) {
	t.Parallel()
	provider := standin.NewProvider(t, mailtest.User)
	drive := standin.NewDrive(t, provider)
	drive.Put(standin.DriveFile{ID: "meet", Kind: "folder"})
	h := newHome(t, mailtest.NewServer(t, "Sent").Account("work"), "transcripts: [{name: meet, drive: {folders: [meet], api_url: '"+drive.URL+"', "+provider.Settings()+"}}]")
	for name, says := range map[string]string{"work": "does not sign in with OAuth", "other": "transcripts/meet"} {
		if out := h.run(2, "login", name); !strings.Contains(out, says) {
			t.Errorf("login %s: %s", name, out)
		}
	}
	signIn := func() {
		login := h.start(h.command("login", "meet", "--print"))
		login.awaitOutput("Paste")
		out, err := os.ReadFile(login.output)
		must(t, err)
		response, err := http.Get(string(regexp.MustCompile(`http://\S+`).Find(out)))
		must(t, err)
		must(t, response.Body.Close())
		must(t, login.Wait())
	}
	signIn()
	provider.Revoke()
	h.run(3, "poll")
	if out := h.run(0, "status"); !strings.Contains(out, "revoked") || !strings.Contains(out, "brainsd login transcripts/meet") {
		t.Errorf("status: %s", out)
	}
	signIn()
	h.run(0, "poll")
}
