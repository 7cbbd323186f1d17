package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// trackMany fills the vault with people, and returns a mail that names them all.
func (h *home) trackMany(people int) (files []string, mail string) {
	must(h.t, os.MkdirAll(filepath.Join(h.dir, "vault/people"), 0o700))
	must(h.t, os.MkdirAll(filepath.Join(h.dir, "inbox"), 0o700))
	must(h.t, os.WriteFile(filepath.Join(h.dir, "vault/.email-agent.yml"), []byte("log_folder: deals\n"), 0o600))
	mail = "From: p0@many.example\nDate: " + time.Now().Format(time.RFC1123Z) + "\nSubject: Roll call\n\n"
	for i := range people {
		name := fmt.Sprintf("Ana T%c%cvik", 'a'+i%26, 'a'+i/26)
		files = append(files, filepath.Join(h.dir, "vault/people", name+".md"))
		must(h.t, os.WriteFile(files[i], fmt.Appendf(nil, "---\ntype: person\nname: %s\naliases: [p%d@many.example]\n---\n", name, i), 0o600))
		mail += name + " was there.\n\n"
	}
	return files, mail
}

func mentionLines(t *testing.T, file string) int {
	data, err := os.ReadFile(file)
	must(t, err)
	return strings.Count(string(data), "[log entry]")
}

func TestADaemonKilledBetweenAppendsGivesEachPersonOneLine(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	files, mail := h.trackMany(400)
	must(t, os.WriteFile(filepath.Join(h.dir, "inbox/one.eml"), []byte(mail), 0o600))
	must(t, os.WriteFile(filepath.Join(h.dir, "inbox/two.eml"), []byte(mail), 0o600))
	daemon := h.start(h.command("run"))
	for deadline := time.Now().Add(time.Minute); mentionLines(t, files[0]) == 0; { // no sleep, so that the kill comes before the commit
		if time.Now().After(deadline) {
			t.Fatal("nothing was appended")
		}
	}
	must(t, daemon.Process.Kill())
	_ = daemon.Wait() // it reports the kill
	t.Logf("the last person had %d lines at the kill", mentionLines(t, files[len(files)-1]))

	daemon = h.start(h.command("run"))
	eventually(t, "both files are done", func() bool {
		done, _ := filepath.Glob(filepath.Join(h.dir, "inbox/done/*.eml"))
		return len(done) == 2
	})
	daemon.stop()
	for _, file := range files {
		if n := mentionLines(t, file); n != 1 {
			t.Fatalf("%s has %d lines", file, n)
		}
	}
	entries, _ := filepath.Glob(filepath.Join(h.dir, "vault/deals/logs/*"))
	if log := h.run(0, "logs"); len(entries) != 1 || strings.Contains(log, "Roll") || strings.Contains(log, "Ana") {
		t.Errorf("entries %q, and the log:\n%s", entries, log)
	}
}

func TestCommandsThatLogOneThreadAtOnceGiveEachPersonOneLine(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	files, mail := h.trackMany(30)
	var all []*process
	for range 3 {
		command := h.command("email-log", "-")
		command.Stdin = strings.NewReader(mail)
		all = append(all, h.start(command))
	}
	for _, p := range all {
		must(t, p.Wait())
	}
	for _, file := range files {
		if n := mentionLines(t, file); n != 1 {
			t.Fatalf("%s has %d lines", file, n)
		}
	}
}
