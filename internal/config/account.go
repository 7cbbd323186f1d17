package config

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	"brainsd/internal/secret"
)

// How the connection to a mail server is protected.
const (
	TLS      = "tls"
	StartTLS = "starttls"
	NoTLS    = "none"
)

// ImportName is the source that imported files belong to.
const ImportName = "import"

// AgentPrefix starts the name of each source whose messages an agent posts. Their channel follows.
const AgentPrefix = "agent/"

const defaultTimeout = 30 * time.Second

// Account is one IMAP account.
type Account struct {
	Name     string     `yaml:"name"`     // what reports call it, by default the user; a new name reads it afresh, and keeps its items
	Host     string     `yaml:"host"`     // the server; not needed for [a known provider](mail.md#providers)
	Port     int        `yaml:"port"`     // by default 993 with `tls`, and else 143
	Security string     `yaml:"security"` // `tls` by default, or `starttls`, or on loopback `none`
	CAFile   string     `yaml:"ca_file"`  // a certificate or authority to trust in place of the system's, in PEM or DER
	User     string     `yaml:"user"`     // the login
	Password secret.Ref `yaml:"password"` // a secret; use an app password
	OAuth    OAuth      `yaml:"oauth"`    // in place of the password; see [signing in](sign-in.md)
	Domain   string     `yaml:"domain"`   // which log in the vault its changes go to: `work` by default, or `life`
	Timeout  Duration   `yaml:"timeout"`  // how long the server may stay silent; by default `30s`
	Folders  Folders    `yaml:"folders"`  // which [folders](mail.md#folders) are read
}

// Folders adjusts which folders are read. In a pattern, * matches any text.
type Folders struct {
	Include []string `yaml:"include"` // those to read even though they are excluded, junk or trash
	Exclude []string `yaml:"exclude"` // those to leave out; `*` matches any text, and case is ignored
	Sent    []string `yaml:"sent"`    // those that hold your sent mail, if they are not found
}

func (a *Account) complete(d *decoder, key string) error {
	if a.User == "" {
		return d.fault(key, "has no user; add `user:` with your address")
	}
	if a.Name == "" {
		a.Name = a.User
	}
	if name := strings.ToLower(a.Name); slices.Contains([]string{ImportName, WhatsAppName, ChatExportName, SlackExportName}, name) || strings.HasPrefix(name, AgentPrefix) {
		return d.fault(key+".name", fmt.Sprintf("%q stands for imported files or for WhatsApp; choose another name", a.Name))
	}
	if err := a.completeServer(d, key); err != nil {
		return err
	}
	if err := a.completeLogin(d, key); err != nil {
		return err
	}
	if a.Timeout == 0 {
		a.Timeout = Duration(defaultTimeout)
	}
	return d.oneOf(key+".domain", &a.Domain, "work", "life")
}

func (a *Account) completeLogin(d *decoder, key string) error {
	if !d.has(key + ".oauth") {
		return d.oneSecret(key+".password", &a.Password)
	} else if a.Password.Places() > 0 {
		return d.fault(key+".password", "stands beside `oauth:`; keep only one")
	}
	return a.OAuth.complete(d, key+".oauth", ProviderAt(a.Host).OAuth, "https://mail.google.com/")
}

func (a *Account) completeServer(d *decoder, key string) error {
	byOAuth := map[string]string{Google: GmailHost, Microsoft: OutlookHost}[strings.ToLower(a.OAuth.Provider)]
	a.Host = strings.ToLower(cmp.Or(a.Host, byOAuth, ProviderOf(a.User).Host))
	switch {
	case a.Host == "":
		return d.fault(key, fmt.Sprintf("no IMAP server is known for %s; add `host:` (for Google Workspace, %s)", a.User, GmailHost))
	case strings.ContainsAny(a.Host, ":/ ") && net.ParseIP(a.Host) == nil:
		return d.fault(key+".host", "write the server's name alone, and its port under `port:`")
	}
	if err := d.oneOf(key+".security", &a.Security, TLS, StartTLS, NoTLS); err != nil {
		return err
	}
	if a.Security == NoTLS && !isLoopback(a.Host) {
		return d.fault(key+".security", "none would expose your password, so it is for loopback only; write tls or starttls")
	}
	switch {
	case a.Port < 0 || a.Port > 65535:
		return d.fault(key+".port", fmt.Sprintf("%d is not a port; IMAP uses 993, or 143 with starttls", a.Port))
	case a.Port == 0 && a.Security == TLS:
		a.Port = 993
	case a.Port == 0:
		a.Port = 143
	}
	return d.resolve(key+".ca_file", &a.CAFile)
}
