package mailtest

import (
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"brainsd/internal/memmail"
)

// The sent folder has a name that only its attribute can give away.
const dovecotSettings = `
base_dir = %[1]s/run
state_dir = %[1]s/state
log_path = %[1]s/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
mail_location = maildir:~/Maildir
%[5]s
userdb {
  driver = static
  args = uid=%[3]s gid=%[4]s home=%[1]s/home
}
service imap-login {
  inet_listener imap {
    port = %[2]d
  }
  inet_listener imaps {
    port = 0
  }
}
namespace inbox {
  inbox = yes
  mailbox Outgoing {
    special_use = \Sent
    auto = create
  }
}
`

// Dovecot is a private Dovecot 2.3, behind a proxy. Its sent folder is "Outgoing".
type Dovecot struct {
	*Mailbox
	*Proxy
	maildir string
	owner   int
}

// NewDovecot starts one. Where that cannot be done it skips the test, except in CI.
func NewDovecot(t testing.TB) *Dovecot {
	t.Helper()
	return startDovecot(t, "passdb {\n  driver = static\n  args = password=test\n}", "")
}

// NewDovecotWithOAuth starts one that offers only XOAUTH2, and adds each token to an address to learn whose it is.
// Mail gets there by [Dovecot.Deliver] alone.
func NewDovecotWithOAuth(t testing.TB, tokenInfo string) *Dovecot {
	t.Helper()
	return startDovecot(t, "auth_mechanisms = xoauth2\nauth_failure_delay = 0\nlogin_trusted_networks = 127.0.0.1\npassdb {\n  driver = oauth2\n  args = DIR/oauth\n}",
		"tokeninfo_url = "+tokenInfo+"\nusername_attribute = email\n")
}

func startDovecot(t testing.TB, login, oauth string) *Dovecot {
	t.Helper()
	const program = "/usr/sbin/dovecot"
	if version, err := exec.Command(program, "--version").Output(); err != nil || !strings.HasPrefix(string(version), "2.3") || os.Geteuid() != 0 {
		const needs = "this test needs dovecot-imapd 2.3, and root to start it"
		if os.Getenv("CI") == "true" {
			t.Fatal(needs)
		}
		t.Skip(needs)
	}
	nobody, err := user.Lookup("nobody")
	Must(t, err)
	uid, err := strconv.Atoi(nobody.Uid)
	Must(t, err)

	// t.TempDir is closed to other users, and too long a path for Dovecot's sockets.
	dir, err := os.MkdirTemp("/tmp", "dovecot") //nolint:usetesting // see above
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) }) // a worker that is still leaving may hold it
	Must(t, os.Chmod(dir, 0o755))
	home, settings, port := filepath.Join(dir, "home"), filepath.Join(dir, "conf"), FreePort(t)
	Must(t, os.Mkdir(home, 0o700))
	Must(t, os.Chown(home, uid, -1))
	Must(t, os.WriteFile(settings, fmt.Appendf(nil, dovecotSettings, dir, port, nobody.Uid, nobody.Gid, strings.ReplaceAll(login, "DIR", dir)), 0o644))
	Must(t, os.WriteFile(filepath.Join(dir, "oauth"), []byte(oauth), 0o644))

	server := exec.Command(program, "-F", "-c", settings)
	Must(t, server.Start())
	t.Cleanup(func() {
		Must(t, server.Process.Signal(syscall.SIGTERM))
		_ = server.Wait() // it reports the signal
	})
	Eventually(t, "Dovecot listens", func() bool {
		conn, err := net.Dial("tcp", "127.0.0.1:"+strconv.Itoa(port))
		return err == nil && conn.Close() == nil
	})
	proxy, front := newProxy(t, port)
	return &Dovecot{&Mailbox{t: t, port: port, user: User, password: "test", Port: front}, proxy, filepath.Join(home, "Maildir"), uid}
}

// Deliver puts a letter in the inbox, as a mail server's own delivery does.
func (d *Dovecot) Deliver(l memmail.Letter) {
	d.t.Helper()
	Must(d.t, os.WriteFile(filepath.Join(d.Maildir(""), "new", l.ID), l.Bytes(), 0o644))
}

// Maildir returns the directory of a folder, such as ".Outgoing", or "" for the inbox.
func (d *Dovecot) Maildir(folder string) string {
	d.t.Helper()
	for _, name := range []string{"", folder, folder + "/new", folder + "/cur", folder + "/tmp"} {
		Must(d.t, os.MkdirAll(filepath.Join(d.maildir, name), 0o700))
		Must(d.t, os.Chown(filepath.Join(d.maildir, name), d.owner, -1))
	}
	return filepath.Join(d.maildir, folder)
}

// Bypass has clients go straight to the server, since the proxy would be what a benchmark measures.
func (d *Dovecot) Bypass() { d.Port = d.port }

// Files returns the path of every message. Maildir keeps flags in file names, so
// an unchanged list proves that nothing was marked or moved.
func (d *Dovecot) Files() (paths []string) {
	d.t.Helper()
	Must(d.t, filepath.WalkDir(d.maildir, func(path string, entry fs.DirEntry, err error) error {
		if folder := filepath.Base(filepath.Dir(path)); err == nil && !entry.IsDir() && (folder == "cur" || folder == "new") {
			paths = append(paths, path)
		}
		return nil // Dovecot's own temporary files come and go
	}))
	return paths
}
