package source

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"
)

// NetworkFault words a failed request. It repeats nothing of the error, which may hold an address that is a secret.
func NetworkFault(err error) error {
	network, _ := errors.AsType[net.Error](err)
	switch {
	case errors.As(err, new(*net.DNSError)):
		return errors.New("its server's name was not found; check the network and its address")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return errors.New("its server's certificate is not trusted; check its address and this machine's clock")
	case errors.Is(err, syscall.ECONNREFUSED):
		return errors.New("its server refused the connection; check its address")
	case network != nil && network.Timeout():
		return errors.New("its server did not answer in time; it will be tried again")
	}
	return errors.New("the connection to its server failed; check the network")
}

// Client makes requests that carry a credential, which therefore follow no redirect by themselves.
var Client = &http.Client{Timeout: 45 * time.Second, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// RetryAfter returns how long a server asks to be left alone, or else usual.
func RetryAfter(header http.Header, usual time.Duration) time.Duration {
	const longest = 24 * 60 * 60 // seconds
	if seconds, err := strconv.Atoi(header.Get("Retry-After")); err == nil {
		return time.Duration(min(max(0, seconds), longest)) * time.Second
	} else if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return min(time.Until(date), longest*time.Second)
	}
	return usual
}
