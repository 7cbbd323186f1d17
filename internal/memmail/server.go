// Package memmail is an IMAP server that lives in memory and listens on
// loopback, for the demo and for tests.
package memmail

import (
	"bytes"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
)

// Server holds one user's mail.
type Server struct {
	Password string
	Port     int

	account *imapmemserver.User
	server  *imapserver.Server
}

// Security is how a server protects connections. The zero value is not at all.
type Security struct {
	TLS      *tls.Config
	StartTLS bool // offer TLS on request, rather than from the first byte
}

// Start serves an INBOX and the given folders, on a free port and with a random password.
func Start(user string, security Security, folders ...string) (*Server, error) {
	s := &Server{Password: rand.Text()}
	s.account = imapmemserver.NewUser(user, s.Password)
	for _, name := range append([]string{"INBOX"}, folders...) {
		if err := s.Create(name); err != nil {
			return nil, err
		}
	}
	memory := imapmemserver.New()
	memory.AddUser(s.account)
	s.server = imapserver.New(&imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return memory.NewSession(), nil, nil
		},
		TLSConfig:    security.TLS,
		InsecureAuth: security.TLS == nil,
		Logger:       log.New(io.Discard, "", 0),
	})
	tcp, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, fmt.Errorf("listen on loopback: %w", err)
	}
	s.Port = int(netip.MustParseAddrPort(tcp.Addr().String()).Port())
	var listener net.Listener = tcp
	if security.TLS != nil && !security.StartTLS {
		listener = tls.NewListener(tcp, security.TLS)
	}
	go func() {
		_ = s.server.Serve(listener) // it returns when closed
		_ = listener.Close()
	}()
	return s, nil
}

// Create adds a folder. One that is made again after [Server.Delete] has a new UIDVALIDITY.
func (s *Server) Create(folder string) error { return s.account.Create(folder, nil) }

// Delete removes a folder.
func (s *Server) Delete(folder string) error { return s.account.Delete(folder) }

// Deliver puts a message in a folder.
func (s *Server) Deliver(folder string, data []byte, arrived time.Time, flags ...imap.Flag) error {
	_, err := s.account.Append(folder, bytes.NewReader(data), &imap.AppendOptions{Time: arrived, Flags: flags})
	return err
}

// Close stops the server.
func (s *Server) Close() error {
	if err := s.server.Close(); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}
