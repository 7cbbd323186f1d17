package imap

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"strconv"
	"time"

	goimap "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"brainsd/internal/config"
	"brainsd/internal/source"
	"brainsd/internal/textfile"
)

// reader is all that may be asked of a server once logged in. None of it can
// change a mailbox, given that [conn.examine] and [peek] are the only callers
// that select or name a section.
type reader interface {
	Caps() goimap.CapSet
	List(ref, pattern string, options *goimap.ListOptions) *imapclient.ListCommand
	Status(mailbox string, options *goimap.StatusOptions) *imapclient.StatusCommand
	Select(mailbox string, options *goimap.SelectOptions) *imapclient.SelectCommand
	Search(criteria *goimap.SearchCriteria, options *goimap.SearchOptions) *imapclient.SearchCommand
	UIDSearch(criteria *goimap.SearchCriteria, options *goimap.SearchOptions) *imapclient.SearchCommand
	Fetch(set goimap.NumSet, options *goimap.FetchOptions) *imapclient.FetchCommand
	Idle() (*imapclient.IdleCommand, error)
	Logout() *imapclient.Command
	Closed() <-chan struct{}
}

// conn is a logged-in connection. Every command runs inside wire.watch.
type conn struct {
	client reader
	wire   *wire
	caps   goimap.CapSet
	detach func() bool // stops the context from closing the connection
}

// dial connects and logs in. changed, if not nil, is called when the examined
// folder gains or loses a message. The connection closes when ctx ends.
func (a *Account) dial(ctx context.Context, secret string, changed func()) (*conn, error) {
	tlsConfig, err := a.tlsConfig()
	if err != nil {
		return nil, source.Refusal{Err: err}
	}
	patience := time.Duration(a.settings.Timeout)
	dialer := net.Dialer{Timeout: patience, KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: time.Minute, Interval: 10 * time.Second, Count: 3}}
	raw, err := dialer.DialContext(ctx, "tcp", a.address())
	if err != nil {
		return nil, a.explain(err)
	}
	c := &conn{wire: &wire{Conn: raw, patience: patience}}
	c.detach = context.AfterFunc(ctx, func() { _ = raw.Close() })

	options := &imapclient.Options{TLSConfig: tlsConfig}
	if changed != nil {
		options.UnilateralDataHandler = &imapclient.UnilateralDataHandler{
			Expunge: func(uint32) { changed() },
			Mailbox: func(data *imapclient.UnilateralDataMailbox) {
				if data.NumMessages != nil {
					changed()
				}
			},
		}
	}
	err = c.wire.watch(func() error {
		client, err := a.greet(ctx, c.wire, options)
		if err != nil {
			return err
		}
		if err := a.login(client, secret); err != nil {
			return err
		}
		c.client, c.caps = client, client.Caps()
		// go-imap sends names as UTF-8 once this is offered, whether or not it is enabled.
		if c.caps.Has(goimap.CapIMAP4rev2) && c.caps.Has(goimap.CapIMAP4rev1) {
			_, err = client.Enable(goimap.CapIMAP4rev2).Wait()
		}
		return err
	})
	if err != nil {
		c.drop()
		return nil, a.explain(err)
	}
	return c, nil
}

func (a *Account) address() string {
	return net.JoinHostPort(a.settings.Host, strconv.Itoa(a.settings.Port))
}

func (a *Account) tlsConfig() (*tls.Config, error) {
	c := &tls.Config{ServerName: a.settings.Host, MinVersion: tls.VersionTLS12}
	if a.settings.CAFile == "" {
		return c, nil
	}
	pem, err := textfile.ReadFile(a.settings.CAFile, 8) // MB; a whole system's certificates take a quarter of one
	if err != nil {
		return nil, fmt.Errorf("cannot read ca_file: %w; correct the path in the settings", err)
	}
	c.RootCAs = x509.NewCertPool()
	if der, err := x509.ParseCertificate(pem); err == nil {
		c.RootCAs.AddCert(der)
	} else if !c.RootCAs.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("ca_file %s holds no certificate; export the server's certificate in PEM form", a.settings.CAFile)
	}
	return c, nil
}

func (a *Account) greet(ctx context.Context, w *wire, options *imapclient.Options) (*imapclient.Client, error) {
	var stream net.Conn = w
	switch a.settings.Security {
	case config.StartTLS:
		client, err := imapclient.NewStartTLS(w, options)
		if declined(err) {
			return nil, explained("%s does not offer STARTTLS; try `security: tls` with port 993", a.address())
		}
		return client, err
	case config.TLS:
		secure := tls.Client(w, options.TLSConfig)
		if err := secure.HandshakeContext(ctx); err != nil {
			return nil, err
		}
		stream = secure
	}
	client := imapclient.New(stream, options)
	return client, client.WaitGreeting()
}

// close logs out, without waiting long for a server that does not answer.
func (c *conn) close() {
	timer := time.AfterFunc(time.Second, func() { _ = c.wire.Close() })
	defer timer.Stop()
	_ = c.client.Logout().Wait() // everything has been read by now
	c.drop()
}

func (c *conn) drop() {
	c.detach()
	_ = c.wire.Close() // it may be closed already
}
