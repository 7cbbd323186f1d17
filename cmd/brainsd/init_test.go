package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

// has checks that a text holds each of some phrases, and lacks those that start with "!".
func has(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if words, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(text, words) == unwanted {
			t.Errorf("want %q in:\n%s", phrase, text)
		}
	}
}

// answer runs a command with some lines as its input.
func (h *home) answer(code int, lines []string, args ...string) string {
	h.t.Helper()
	command := h.command(args...)
	command.Stdin = strings.NewReader(strings.Join(lines, "\n") + "\n")
	return h.finish(command, code)
}

func (h *home) read(name string) string {
	h.t.Helper()
	data, err := os.ReadFile(filepath.Join(h.dir, name))
	must(h.t, err)
	return string(data)
}

func TestInitGoesFromNothingToAListPastWrongAnswers(t *testing.T) {
	t.Parallel()
	server, h := mailtest.NewServer(t, "Sent"), &home{t: t, dir: t.TempDir()}
	alias, filed := mailtest.Reply(mailtest.Question("earlier", 48*time.Hour)), mailtest.Note("filed", 48*time.Hour)
	alias.From = "Sam Okafor <sam@home.example>"
	server.Put("Sent", mailtest.Reply(mailtest.Question("first", 72*time.Hour)), alias, filed)
	server.Put("INBOX", mailtest.Question("Kickoff", time.Hour))
	note := h.writeNote("people/Ana Ruiz.md", "She runs the studio.\n")
	vault := filepath.Dir(filepath.Dir(note))
	for _, dir := range []string{".config", "Library/Application Support"} {
		h.writeNote("../"+dir+"/obsidian/obsidian.json", fmt.Sprintf(`{"vaults": {"a": {"path": %q}}}`, vault))
	}
	feed := h.writeNote("../my days.ics", "BEGIN:VCALENDAR\nEND:VCALENDAR\n")
	answers := []string{
		"sam", mailtest.User, fmt.Sprint("127.0.0.1:", mailtest.FreePort(t)), "none", "wrong", // nothing listens there
		fmt.Sprint("127.0.0.1:", server.Port), "none", server.Password(), "", "", "", // the alias, the filed mail, the name
		"", "", "../out", "", "missing.ics", strings.ReplaceAll(feed, " ", `\ `),
	}
	flags := []string{"init", "--host", "not a host"}
	has(t, h.answer(1, append(answers, "n"), flags...), "no address", "Cannot reach", "refused the login", "leads out of the vault", "cannot be read", "nothing was written")
	if _, err := os.Stat(filepath.Join(h.dir, "mail.password")); err == nil {
		t.Fatal("a file was written after a no")
	}
	has(t, h.answer(0, append(answers, "", "", "n"), flags...), "mail.password", "1 reply owed", "Kickoff")
	settings := h.read("brainsd.yaml")
	has(t, settings, `names: ["Sam Okafor", "Sam"]`, `addresses: ["sam@home.example"]`, vault, "infer_frontmatter: true", feed, "!"+server.Password()+`"`)
	if info, err := os.Stat(filepath.Join(h.dir, "mail.password")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the password's file is %v, %v", info, err)
	}
	has(t, h.run(0, "doctor"), "sent mail is seen in Sent", "1 is tracked", "No check failed")
	if has(t, h.run(2, "init"), "exists already"); h.read("brainsd.yaml") != settings {
		t.Error("the settings were changed")
	}
}

func TestInitRunsUnattended(t *testing.T) {
	t.Parallel()
	server, h := mailtest.NewServer(t, "Gone out"), &home{t: t, dir: t.TempDir()}
	server.Put("INBOX", mailtest.Question("Kickoff", time.Hour))
	other := h.writeNote("../mail.password", "another account's\n")
	flags := []string{"init", "--yes", "--address", mailtest.User, "--host", "127.0.0.1", "--port", fmt.Sprint(server.Port), "--security", "none", "--name", `Sam "S: O" 100%`}
	has(t, h.run(2, flags...), "--password-file is missing")
	flags = append(flags, "--password-file", "-", "--sent-folder", "Gone out", "--vault", "~/my notes", "--json")
	has(t, h.answer(1, []string{"wrong"}, flags...), "refused the login", "Nothing was written")
	has(t, h.answer(0, []string{server.Password()}, flags...), `"subject": "Kickoff"`)
	has(t, h.read("my notes/.email-agent.yml")+h.read(filepath.Base(other))+h.read("brainsd.yaml"), `log_folder: "deals"`, "another account's", "mail.password.2", `Sam \"S: O\" 100%"`)
	has(t, h.run(0, "entities"), "0 people")
}

func TestDoctorNamesEachFaultWithItsRemedy(t *testing.T) {
	t.Parallel()
	good, noSent, refusing := mailtest.NewServer(t, "Sent"), mailtest.NewServer(t), mailtest.NewServer(t, "Sent")
	h := newHome(t, good.Account("work"), noSent.Account("bare"), refusing.Account("old"), "calendars: [{name: days, file: gone.ics}]\nnotify: {command: [no-such-command]}\n")
	good.Put("INBOX", mailtest.Note("from the future", -48*time.Hour))
	refusing.Refuse("LOGIN")
	h.writeNote("people/ana.md", "---\ntype: [\n---\n")
	h.run(3, "sweep")
	must(t, os.Chmod(filepath.Join(h.dir, deepState), 0o755))
	has(t, h.run(1, "doctor"), "✓ work: the login works", "✗ bare: no folder of sent mail", "✗ old: 127.0.0.1 refused", "✗ calendar/days: its file cannot be opened", "✗ notify:",
		"✗ file modes:", "chmod go-rwx", "✗ entity files: people/ana.md", "✗ clock:", "a mail reached work", "✓ database:", "service: the daemon is not running", "7 checks failed")

	file, err := os.OpenFile(filepath.Join(h.dir, deepState, "brainsd.db"), os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteAt([]byte(strings.Repeat("rot", 10_000)), 20_000)
	must(t, err)
	must(t, file.Close())
	has(t, h.run(1, "doctor"), "✗ database:", "brainsd restore")
	h.edit("vault:", "valut:")
	has(t, h.run(2, "doctor", "--json"), `"ok": false`, `did you mean \"vault\"`)
}
