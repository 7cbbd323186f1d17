package main

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

// A huge input would take more memory than the cap if it were read whole.
const (
	memoryCap = "600000" // KB
	huge      = 2 << 30
)

// capped runs a command that may not take more than memoryCap, and returns its output and exit code.
func (h *home) capped(args ...string) (string, int) {
	command := h.command(args...)
	// The race detector takes many times the program's own memory. Each thread's stack counts too.
	if build, _ := debug.ReadBuildInfo(); !slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		limited := exec.Command("sh", append([]string{"-c", "ulimit -d " + memoryCap + ` && GOMAXPROCS=2 exec "$@"`, "sh"}, command.Args...)...)
		limited.Env, command = command.Env, limited
	}
	command.Dir = h.dir
	out, _ := command.CombinedOutput() // the code tells
	return string(out), command.ProcessState.ExitCode()
}

// content writes a file.
type content func(t *testing.T, f *os.File)

func written(parts ...string) content {
	return func(t *testing.T, f *os.File) {
		_, err := f.WriteString(strings.Join(parts, ""))
		must(t, err)
	}
}

// repeated is built only when it is written, so that the cases are not all in memory at once.
func repeated(start, line string, n int, end string) content {
	return func(t *testing.T, f *os.File) { written(start, strings.Repeat(line, n), end)(t, f) }
}

// sparse starts as text does, and takes no room on disk for the rest.
func sparse(start string) content {
	return func(t *testing.T, f *os.File) {
		written(start, strings.Repeat("word\n", 20_000))(t, f)
		must(t, f.Truncate(huge))
	}
}

// bomb is a zip of some small files, and one that unpacks to its start and then a filler without end.
func bomb(name, start, filler string, others map[string]string) content {
	return func(t *testing.T, f *os.File) {
		archive := zip.NewWriter(f)
		for name, text := range others {
			entry, err := archive.Create(name)
			must(t, err)
			_, err = io.WriteString(entry, text)
			must(t, err)
		}
		deflated := func(text string) []byte { // as blocks that others may follow
			var packed bytes.Buffer
			w, _ := flate.NewWriter(&packed, flate.BestSpeed) // nothing fails in memory
			_, _ = io.WriteString(w, text)
			_ = w.Flush()
			return packed.Bytes()
		}
		data := append(deflated(start), bytes.Repeat(deflated(strings.Repeat(filler, 1<<20/len(filler))), huge>>20)...)
		entry, err := archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, CompressedSize64: uint64(len(data)), UncompressedSize64: huge})
		must(t, err)
		_, err = entry.Write(data)
		must(t, err)
		must(t, archive.Close())
	}
}

func TestInputPastALimitIsRefusedByNameUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	const (
		chat       = "23/06/2025, 10:00 - Sam: Hello\n"
		mail       = "From: ana@ruiz.example\nDate: 2 Mar 2026\nSubject: Lease\n\nAna Ruiz will sign.\n"
		note       = "---\ntype: person\nname: Ana Ruiz\n"
		calendar   = "calendars: [{name: c, file: c.ics}]\n"
		transcript = "transcripts: [{name: t, folder: calls}]\n"
	)
	workspace := map[string]string{"channels.json": `[{"id":"C0GENERAL","name":"general"}]`, "users.json": `[{"id":"U0SAM","profile":{"email":"sam@okafor.example"}}]`}
	aliased := "slack: [&w {name: w, channels: [" + strings.Repeat("c,", 10_000) + "]}" + strings.Repeat(",*w", 10_000) + "]\n"
	for name, c := range map[string]struct {
		file     string
		content  content
		settings string
		command  string
		limit    string
	}{
		"settings":          {"brainsd.yaml", sparse(""), "", "status", "1 MB"},
		"aliases":           {"brainsd.yaml", written(aliased), "", "status", "100,000 values"},
		"vault settings":    {"vault/.email-agent.yml", sparse(""), "", "email-log mail.txt", "4,000 characters"},
		"secret file":       {"secret", sparse(""), "calendars: [{name: c, url: {file: secret}}]\n", "poll", "1 MB"},
		"secret command":    {"secret", sparse(""), "calendars: [{name: c, url: {command: [cat, secret]}}]\n", "poll", "1 MB"},
		"frontmatter":       {"vault/people/ana.md", sparse(note), "", "entities", "1 MB"},
		"note":              {"vault/people/ana.md", sparse(note + "---\n"), "", "email-log mail.txt", "32 MB"},
		"paste":             {"a.txt", sparse(mail), "", "email-log a.txt", "64 MB"},
		"paste's lines":     {"a.txt", repeated(mail, "\n", 30<<20, ""), "", "email-log a.txt", "a million lines"},
		"Outlook file":      {"a.msg", sparse("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "", "import a.msg", "64 MB"},
		"zipped chat":       {"a.zip", bomb("_chat.txt", chat, "a", nil), "", "import a.zip", "64 MB"},
		"Slack day":         {"a.zip", bomb("general/2026-03-02.json", "[", " ", workspace), "", "import a.zip", "64 MB"},
		"Slack entries":     {"export/users.json", repeated("[", "{},", 5<<20, "{}]"), "", "import export", "250,000 entries"},
		"transcript":        {"calls/a.vtt", sparse("WEBVTT\n"), transcript, "poll", "32 MB"},
		"Word file":         {"calls/a.docx", bomb("word/document.xml", "<t>", "a", nil), transcript, "poll", "32 MB"},
		"transcript lines":  {"calls/a.txt", repeated("", "a\n", 10<<20, ""), transcript, "poll", "500,000 lines"},
		"calendar":          {"c.ics", sparse("BEGIN:VCALENDAR\n"), calendar, "poll", "64 MB"},
		"calendar's events": {"c.ics", repeated("BEGIN:VCALENDAR\n", "BEGIN:VEVENT\n", 2<<20, "END:VCALENDAR\n"), calendar, "poll", "250,000 events"},
	} {
		t.Run(name, func(t *testing.T) {
			h := &home{t: t, dir: t.TempDir()}
			write := func(name string, fill content) {
				path := filepath.Join(h.dir, name)
				must(t, os.MkdirAll(filepath.Dir(path), 0o700))
				f, err := os.Create(path)
				must(t, err)
				defer f.Close()
				fill(t, f)
			}
			write("brainsd.yaml", written("vault: vault\nstate: state\nme: {addresses: [sam@okafor.example]}\n", c.settings))
			write("vault/.email-agent.yml", written("log_folder: deals\n"))
			write("vault/people/ana.md", written(note, "---\n"))
			write("export/channels.json", written("[]"))
			write("mail.txt", written(mail))
			write(c.file, c.content)
			if out, code := h.capped(strings.Fields(c.command)...); code == 0 || !strings.Contains(strings.Join(strings.Fields(out), " "), "limit of "+c.limit) {
				t.Errorf("exit code %d, and no limit of %s in:\n%.1000s", code, c.limit, out)
			}
		})
	}
}
