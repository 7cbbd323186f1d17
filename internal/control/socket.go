package control

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	socketName = "brainsd.sock"
	// maxSocketPath fits the address of a Unix socket on Linux and macOS.
	maxSocketPath = 100

	heartbeat = 200 * time.Millisecond
	// patience is how long a silent peer is waited for. A working daemon is never silent.
	patience = 30 * time.Second
)

// ErrNoDaemon means that no daemon is listening, or that it stopped before answering.
var ErrNoDaemon = errors.New("the daemon is not running")

// A client sends one line, a JSON string that names a command. The daemon sends
// lines with progress until the last, which has the result or an error.
type reply[P, R any] struct {
	Progress *P     `json:"progress,omitempty"`
	Result   *R     `json:"result,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Server answers commands on the socket. P is its progress and R its result.
type Server[P, R any] struct {
	Handle   func(ctx context.Context, command string) (R, error)
	Progress func() P
}

// Listen opens the socket. The caller must hold the lock, so any socket that is
// already there is a dead daemon's.
func Listen(state string) (*net.UnixListener, error) {
	path := filepath.Join(state, socketName)
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("remove the old socket: %w", err)
	}
	var listener *net.UnixListener
	err := withShortPath(state, func(short string) (err error) {
		listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: short, Net: "unix"})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("open the socket: %w; keep the state folder on a local disk", err)
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// withShortPath calls use with a path to the socket that is short enough to be
// its address, going through a temporary link if the real one is not.
func withShortPath(state string, use func(path string) error) error {
	if path := filepath.Join(state, socketName); len(path) <= maxSocketPath {
		return use(path)
	}
	dir, err := os.MkdirTemp("/tmp", "brainsd") // $TMPDIR may be too long itself
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	link := filepath.Join(dir, "state")
	if err := os.Symlink(state, link); err != nil {
		return err
	}
	return use(filepath.Join(link, socketName))
}

// Serve answers until ctx ends, then closes the listener and waits for its handlers.
func (s Server[P, R]) Serve(ctx context.Context, listener net.Listener) {
	var handlers sync.WaitGroup
	defer handlers.Wait()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	for {
		conn, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // such as too many open files, which passes
			time.Sleep(heartbeat)
		default:
			handlers.Go(func() { s.answer(ctx, conn) })
		}
	}
}

// answer finishes a command even if its client leaves.
func (s Server[P, R]) answer(ctx context.Context, conn net.Conn) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	var command string
	_ = conn.SetReadDeadline(time.Now().Add(patience)) // fails only once closed, as the read then does
	if json.NewDecoder(io.LimitReader(conn, 1024)).Decode(&command) != nil {
		return
	}
	last := make(chan reply[P, R], 1)
	go func() {
		if result, err := s.Handle(ctx, command); err != nil {
			last <- reply[P, R]{Error: err.Error()}
		} else {
			last <- reply[P, R]{Result: &result}
		}
	}()
	send := func(r reply[P, R]) {
		if conn.SetWriteDeadline(time.Now().Add(patience)) != nil || json.NewEncoder(conn).Encode(r) != nil {
			_ = conn.Close() // the client has gone
		}
	}
	for {
		select {
		case r := <-last:
			if ctx.Err() == nil { // else the client sees us leave, and tries again
				send(r)
			}
			return
		case <-time.After(heartbeat):
			send(reply[P, R]{Progress: new(s.Progress())})
		}
	}
}

// Ask has the daemon run a command, and waits for the result.
func Ask[P, R any](ctx context.Context, state, command string, progress func(P)) (result R, err error) {
	var conn net.Conn
	if err := withShortPath(state, func(path string) (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, "unix", path)
		return err
	}); err != nil {
		return result, ErrNoDaemon
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	replies := json.NewDecoder(conn)
	for err = json.NewEncoder(conn).Encode(command); err == nil; {
		var r reply[P, R]
		if err = conn.SetReadDeadline(time.Now().Add(patience)); err == nil {
			err = replies.Decode(&r)
		}
		switch {
		case err != nil:
		case r.Error != "":
			return result, errors.New(r.Error)
		case r.Result != nil:
			return *r.Result, nil
		case r.Progress != nil:
			progress(*r.Progress)
		}
	}
	_, broken := errors.AsType[*net.OpError](err)
	switch {
	case ctx.Err() != nil:
		return result, ctx.Err()
	case errors.Is(err, os.ErrDeadlineExceeded):
		return result, fmt.Errorf("the daemon has not answered for %s; restart it", patience)
	case broken, errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return result, ErrNoDaemon
	}
	return result, fmt.Errorf("cannot read the daemon's answer (%w); restart it, so that it is the same release as this command", err)
}
