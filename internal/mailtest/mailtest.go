// Package mailtest gives tests real IMAP servers on loopback: one in memory,
// behind a proxy that can misbehave, and a private Dovecot.
package mailtest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"brainsd/internal/memmail"
)

// The people in test mail.
const (
	User = "sam@okafor.example"
	Me   = "Sam Okafor <" + User + ">"
	Ana  = "Ana Ruiz <ana@ruiz.example>"
)

// Question returns a mail from Ana that asks for an answer. Its subject is its id.
func Question(id string, age time.Duration) memmail.Letter {
	return memmail.Letter{ID: id, From: Ana, To: Me, Subject: id, Date: time.Now().Add(-age), Body: "Hi Sam,\n\nCan you confirm the date?\n\nAna"}
}

// Note returns a mail from Ana that asks nothing.
func Note(id string, age time.Duration) memmail.Letter {
	l := Question(id, age)
	l.Body = "The report is attached."
	return l
}

// Reply returns my answer to a letter.
func Reply(to memmail.Letter) memmail.Letter {
	return memmail.Letter{
		ID: to.ID + ".reply", Cites: []string{to.ID}, From: Me, To: to.From, Subject: "Re: " + to.Subject,
		Date: to.Date.Add(time.Minute), Body: "Yes, Thursday.",
	}
}

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for a condition. The limit is generous, and only ends a test that would hang.
func Eventually(t testing.TB, what string, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !met(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Mailbox changes an account as the user's own mail client would.
type Mailbox struct {
	t        testing.TB
	port     int // where the server itself listens
	user     string
	password string

	// Port is where brainsd should connect.
	Port int
}

// Password returns the one that the server takes.
func (m *Mailbox) Password() string { return m.password }

// Account returns the entry for `mail:` in the settings, with any further keys.
func (m *Mailbox) Account(name string, keys ...string) string {
	path := filepath.Join(m.t.TempDir(), "password")
	Must(m.t, os.WriteFile(path, []byte(m.password), 0o600))
	entry := fmt.Sprintf("  - {name: %s, host: 127.0.0.1, port: %d, security: none, user: %s, password: {file: %q}", name, m.Port, m.user, path)
	for _, key := range keys {
		entry += ", " + key
	}
	return entry + "}\n"
}

func (m *Mailbox) with(work func(*imapclient.Client)) {
	m.t.Helper()
	client, err := imapclient.DialInsecure(fmt.Sprintf("127.0.0.1:%d", m.port), nil)
	Must(m.t, err)
	defer client.Close()
	Must(m.t, client.Login(m.user, m.password).Wait())
	work(client)
}

// Put adds letters to a folder, as having arrived at their dates.
func (m *Mailbox) Put(folder string, letters ...memmail.Letter) {
	m.t.Helper()
	m.with(func(c *imapclient.Client) {
		for _, l := range letters {
			m.append(c, folder, l.Bytes(), &imap.AppendOptions{Time: l.Date})
		}
	})
}

// PutRaw adds a message that arrives now, with flags such as `\Draft`.
func (m *Mailbox) PutRaw(folder string, data []byte, flags ...string) {
	m.t.Helper()
	options := &imap.AppendOptions{}
	for _, flag := range flags {
		options.Flags = append(options.Flags, imap.Flag(flag))
	}
	m.with(func(c *imapclient.Client) { m.append(c, folder, data, options) })
}

func (m *Mailbox) append(c *imapclient.Client, folder string, data []byte, options *imap.AppendOptions) {
	command := c.Append(folder, int64(len(data)), options)
	_, err := command.Write(data)
	Must(m.t, err)
	Must(m.t, command.Close())
	_, err = command.Wait()
	Must(m.t, err)
}

// Move moves the messages with UIDs from first to last, or deletes them if to is empty.
func (m *Mailbox) Move(from string, first, last uint32, to string) {
	m.t.Helper()
	uids := imap.UIDSet{{Start: imap.UID(first), Stop: imap.UID(last)}}
	m.with(func(c *imapclient.Client) {
		_, err := c.Select(from, nil).Wait()
		Must(m.t, err)
		if to != "" {
			_, err = c.Copy(uids, to).Wait()
			Must(m.t, err)
		}
		Must(m.t, c.Store(uids, &imap.StoreFlags{Op: imap.StoreFlagsAdd, Silent: true, Flags: []imap.Flag{imap.FlagDeleted}}, nil).Close())
		Must(m.t, c.Expunge().Close())
	})
}

// Create adds a folder.
func (m *Mailbox) Create(folder string) {
	m.t.Helper()
	m.with(func(c *imapclient.Client) { Must(m.t, c.Create(folder, nil).Wait()) })
}

// Server is the in-memory server, behind a proxy.
type Server struct {
	*Mailbox
	*Proxy
	Memory *memmail.Server
}

// NewServer starts a server with an INBOX and the given folders.
func NewServer(t testing.TB, folders ...string) *Server {
	t.Helper()
	memory, err := memmail.Start(User, memmail.Security{}, folders...)
	Must(t, err)
	t.Cleanup(func() { Must(t, memory.Close()) })
	proxy, port := newProxy(t, memory.Port)
	return &Server{&Mailbox{t: t, port: memory.Port, user: User, password: memory.Password, Port: port}, proxy, memory}
}
