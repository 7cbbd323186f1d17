package imap

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"syscall"
	"time"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/store"
	"brainsd/internal/terminal"
)

// explanation is an error that already gives its cause and the next step.
type explanation string

func (e explanation) Error() string { return string(e) }

func explained(format string, args ...any) error { return explanation(fmt.Sprintf(format, args...)) }

// declined reports whether the server said no to a command, which leaves the
// connection usable.
func declined(err error) bool {
	answer, ok := errors.AsType[*goimap.Error](err)
	return ok && answer.Type != goimap.StatusResponseTypeBye
}

// explain puts a connection's failure in one line, with the next step.
func (a *Account) explain(err error) error {
	if _, done := errors.AsType[explanation](err); done || err == nil {
		return err
	}
	if _, ours := errors.AsType[*store.Error](err); ours {
		return err
	}
	if bad, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return a.badCertificate(bad.Err)
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return explained("cannot find the host %s (%s); check `host:` and your network", a.settings.Host, lookup.Err)
	}
	op, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, errStalled):
		return explained("%s stopped answering for %s; it will be tried again, and if this lasts, check `port:` and `security:` or raise `timeout:`",
			a.address(), time.Duration(a.settings.Timeout))
	case errors.As(err, &tls.RecordHeaderError{}):
		return explained("%s does not speak TLS; set `security: starttls`, or use port 993", a.address())
	case op != nil && op.Op == "dial":
		return explained("cannot reach %s (%v); check `host:`, `port:` and your network", a.address(), op.Err)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, net.ErrClosed), errors.Is(err, syscall.ECONNRESET):
		return explained("%s closed the connection; it will be tried again, and if this lasts, check `port:` and `security:`", a.address())
	}
	return explained("talking to %s failed (%s); it will be tried again, and if this lasts, check that it is an IMAP server",
		a.address(), serverWords(err))
}

func (a *Account) badCertificate(cause error) error {
	remedy := "if you run this server, name its certificate or authority in `ca_file:`"
	if errors.As(cause, &x509.UnknownAuthorityError{}) {
		cause = errors.New("no known authority signed it")
	} else if errors.As(cause, &x509.HostnameError{}) {
		remedy = "set `host:` to a name that the certificate lists"
	} else if invalid, ok := errors.AsType[x509.CertificateInvalidError](cause); ok && invalid.Reason == x509.Expired {
		cause, remedy = errors.New("it has expired, or is not yet valid"), "check this machine's clock, or have the certificate renewed"
	}
	return explained("the certificate of %s is not trusted (%s); %s", a.settings.Host, serverWords(cause), remedy)
}

// serverWords makes an error that may quote the server safe and short enough to show.
func serverWords(err error) string {
	const limit = 160
	text := err.Error()
	if answer, ok := errors.AsType[*goimap.Error](err); ok {
		text = answer.Text
	}
	words := []rune(strings.TrimRight(terminal.Line(text), "."))
	if len(words) > limit {
		return string(words[:limit]) + "…"
	}
	return string(words)
}
