package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"brainsd/internal/demo"
	"brainsd/internal/modeltest"
	"brainsd/internal/standin"
)

var keepAs = flag.String("keep", "", "add what this build writes to "+keptFolder+", under `NAME`")

// keptSettings names no secret that is there, so nothing is ever connected to.
const keptSettings = `me: {names: [Sam Okafor, Sam]}
vault: vault
inbox: inbox
state: state
timezone: UTC
mail: [{name: work, host: 127.0.0.1, security: none, user: sam@okafor.example, password: {file: absent}}]
slack: [{name: fund, token: {file: absent}}]
calendars: [{name: work, file: calendar.ics}]
`

// keepRelease uses the demo's world as a person would, and packs what that leaves.
func keepRelease(t *testing.T, name string) {
	h := &home{t: t, dir: t.TempDir(), env: []string{"TZ=UTC"}}
	world, err := demo.Start(h.dir, time.Now().UTC())
	must(t, err)
	defer world.Close()
	do := func(lines ...string) {
		for _, line := range lines {
			if code, out := h.try(step{args: strings.Fields(line)}); code != 0 {
				t.Fatalf("%s: %s", line, out)
			}
		}
	}
	do("poll", "import chats", "sweep", "email-log thread.eml")

	slack := standin.NewSlack(t, true)
	slack.Say(standin.Post{Channel: standin.Ana, User: standin.Ana, Age: time.Hour, Text: "Can you send me the deck?"})
	slack.React(slack.Say(standin.Post{Channel: standin.Bob, User: standin.Bob, Age: time.Hour, Text: "Can you approve the order?"}), standin.Me, "+1")
	slack.Say(standin.Post{Channel: standin.Cy, User: standin.Me, Age: time.Hour, Text: "Can you send me the keys?"}) // too fresh to wait for
	model := modeltest.Start(t, modeltest.Saying("{}")).Settings("openai", "")
	h.edit("vault:", slack.Settings()+"\n"+model+"vault:")
	do("sweep")
	h.edit(model, "")

	agent := h.connect()
	agent.call("add_unanswered_message", `{"source": "jira", "from": "Cy Moor", "subject": "SHOP-12", "context": "It blocks the release."}`, `"status":"done"`)
	agent.call("add_unanswered_message", `{"source": "jira", "from": "Cy Moor", "body": "`+forwardToZeta+`"}`, `"status":"held"`)
	do("done M-2", "snooze M-3 2999-01-01", "dismiss M-4", "dismiss M-6", "undo M-6", "guard release Q-1",
		"guard block spam@prizes.example", "guard block bob@lindt.example", "guard unblock bob@lindt.example",
		"mute letter@ledger.example", "mute theo@brightfield.example", "unmute theo@brightfield.example")

	h.writeNote("../inbox/lease.eml", "From: ana@ruizstudio.example\nDate: "+time.Now().Format(time.RFC1123Z)+"\nSubject: Lease\n\nKeiko Arai will sign the lease. Owen Pryce will witness it.\n")
	daemon := h.start(h.command("run"))
	eventually(t, "the dropped file is taken", func() bool { return !h.hasDropped() })
	do("open --print", "review reject R-1", "brief")
	daemon.stop()
	must(t, agent.session.Close())
	h.writeNote("../brainsd.yaml", keptSettings)
	h.run(0, "muted") // the last to close the database empties its log into it

	file, err := os.OpenFile(filepath.Join(keptFolder, name+".tar.gz"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644) // never over an earlier one
	must(t, err)
	defer file.Close()
	_, err = file.Write(h.pack("brainsd.yaml", "calendar.ics", "thread.eml", "state/brainsd.db", "state/cursors", "state/vault.seen", "vault", "inbox"))
	must(t, err)
}

// pack replaces the home's path by an invented one of the same length, which leaves the database sound.
func (h *home) pack(roots ...string) []byte {
	var packed bytes.Buffer
	zipped, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	archive := tar.NewWriter(zipped)
	invented := ("/home/sam/" + strings.Repeat("x", len(h.dir)))[:len(h.dir)]
	for _, root := range roots {
		must(h.t, fs.WalkDir(os.DirFS(h.dir), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data := strings.ReplaceAll(h.read(name), h.dir, invented)
			must(h.t, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(data))}))
			_, err = archive.Write([]byte(data))
			return err
		}))
	}
	must(h.t, archive.Close())
	must(h.t, zipped.Close())
	return packed.Bytes()
}
