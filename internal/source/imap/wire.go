package imap

import (
	"errors"
	"net"
	"sync"
	"time"
)

// errStalled means that the server fell silent, or took too long, in mid-command.
var errStalled = errors.New("the server stopped answering")

// longestCall bounds a command however steadily its answer trickles in.
const longestCall = 10 * time.Minute

// wire is a connection that closes itself when a command makes no progress.
// go-imap takes no context and sets no deadline between responses, so closing
// the connection is the only way to end a call.
type wire struct {
	net.Conn
	patience time.Duration

	mu       sync.Mutex
	timer    *time.Timer // set during a call
	deadline time.Time
	stalled  bool
}

// watch runs one call under the deadlines.
func (w *wire) watch(call func() error) error {
	w.mu.Lock()
	w.deadline = time.Now().Add(max(longestCall, w.patience))
	w.timer = time.AfterFunc(w.patience, w.stall)
	w.mu.Unlock()

	err := call()

	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer.Stop()
	w.timer = nil
	if w.stalled {
		return errStalled
	}
	return err
}

func (w *wire) stall() {
	w.mu.Lock()
	w.stalled = true
	w.mu.Unlock()
	_ = w.Close() // the call reports errStalled whatever this says
}

func (w *wire) Read(p []byte) (int, error) {
	n, err := w.Conn.Read(p)
	w.mu.Lock()
	if n > 0 && w.timer != nil {
		w.timer.Reset(min(w.patience, time.Until(w.deadline)))
	}
	w.mu.Unlock()
	return n, err
}

// SetReadDeadline ignores go-imap's fixed deadline, which would cut the user's timeout short.
func (w *wire) SetReadDeadline(time.Time) error { return nil }
