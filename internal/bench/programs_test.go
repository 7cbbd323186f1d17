//go:build linux

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

// cost is what running some programs took.
type cost struct {
	wall, cpu time.Duration
	peakMB    float64
	output    string // of the last
}

func (c cost) report(b *testing.B, who string) {
	b.ReportMetric(c.wall.Seconds(), who+"-s")
	b.ReportMetric(c.cpu.Seconds(), who+"-cpu-s")
	b.ReportMetric(c.peakMB, who+"-MB")
	b.ReportMetric(0, "ns/op")
}

// run runs programs one after another.
func run(b *testing.B, commands ...*exec.Cmd) (c cost) {
	for _, command := range commands {
		began := time.Now()
		out, err := command.CombinedOutput()
		if c.wall += time.Since(began); err != nil {
			b.Fatalf("%s: %v\n%s", command, err, out)
		}
		c.cpu, c.output = c.cpu+command.ProcessState.UserTime()+command.ProcessState.SystemTime(), string(out)
		if usage, ok := command.ProcessState.SysUsage().(*syscall.Rusage); ok {
			c.peakMB = max(c.peakMB, float64(usage.Maxrss)/1024)
		}
	}
	return c
}

// build builds the binary as a release does.
func build(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "brainsd")
	command := exec.Command("go", "build", "-o", binary, "../../cmd/brainsd")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	run(b, command)
	return binary
}

// install returns a maker of commands for a new, empty installation. With no server it has only imports.
func install(b *testing.B, binary string, server *mailtest.Dovecot) func(args ...string) *exec.Cmd {
	path := filepath.Join(b.TempDir(), "brainsd.yaml")
	settings := "vault: vault\ninbox: inbox\nstate: state\nboard: {listen: '127.0.0.1:0'}\nme: {names: [Sam Okafor], addresses: [" + mailtest.User + "]}\n"
	if server != nil {
		settings += "mail:\n" + server.Account("work")
	}
	mailtest.Must(b, os.WriteFile(path, []byte(settings), 0o600))
	return func(args ...string) *exec.Cmd { return exec.Command(binary, append(args, "--config", path)...) }
}

const isyncSettings = `IMAPAccount work
Host 127.0.0.1
Port %d
User %s
Pass %s
SSLType None
AuthMechs LOGIN

IMAPStore far
Account work

MaildirStore near
Path %s/
Inbox %[4]s/INBOX

Channel work
Far :far:
Near :near:
Patterns *
Create Near
Sync Pull
SyncState *
`

// peers returns makers of the commands that download with isync and index with mu, into a new folder.
func peers(b *testing.B, server *mailtest.Dovecot) (download, index func() *exec.Cmd) {
	for _, program := range []string{"mbsync", "mu"} {
		if _, err := exec.LookPath(program); err != nil {
			b.Skip("this needs Debian's isync and maildir-utils")
		}
	}
	maildir, home := b.TempDir(), b.TempDir()
	settings := filepath.Join(home, "mbsyncrc")
	mailtest.Must(b, os.WriteFile(settings, fmt.Appendf(nil, isyncSettings, server.Port, mailtest.User, server.Password(), maildir), 0o600))
	run(b, exec.Command("mu", "init", "--muhome", home, "--maildir", maildir))
	return func() *exec.Cmd { return exec.Command("mbsync", "-q", "-c", settings, "work") },
		func() *exec.Cmd { return exec.Command("mu", "index", "--quiet", "--muhome", home) }
}
