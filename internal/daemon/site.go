package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"syscall"
	"time"

	"brainsd/internal/config"
)

// site serves the board. Whatever goes wrong with it, the jobs still run.
type site struct {
	settings *config.Config
	log      *slog.Logger
	face     func(context.Context, *config.Config, *slog.Logger) (http.Handler, error)

	listener net.Listener
	handler  http.Handler

	mutex            sync.Mutex
	address, problem string
}

func (s *site) off() bool { return s.face == nil || s.settings.Board.Off() }

// open takes the port, or notes why it cannot.
func (s *site) open(ctx context.Context) {
	if s.off() {
		return
	}
	var err error
	if s.handler, err = s.face(ctx, s.settings, s.log); err == nil {
		s.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", s.settings.Board.Listen)
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		err = fmt.Errorf("another program is using %s; stop it, or set another port in `board: {listen: …}`", s.settings.Board.Listen)
	} else if _, ok := errors.AsType[*net.OpError](err); ok {
		err = fmt.Errorf("%w; check `board: {listen: …}`", err)
	}
	s.note(err)
}

func (s *site) note(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err == nil {
		s.address, s.problem = urlOf(s.listener.Addr()), ""
		s.log.Info("serving the board; `brainsd open` opens it", "address", s.address)
	} else if problem := "the board is not served: " + err.Error(); problem != s.problem {
		s.address, s.problem = "", problem
		s.log.Error(problem)
	}
}

func urlOf(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(tcp.Port)
	}
	return "http://" + address.String()
}

func (s *site) describe(p Process) *Process {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	p.Board, p.BoardError = s.address, s.problem
	return &p
}

// serve keeps trying for the port until ctx ends.
func (s *site) serve(ctx context.Context) {
	const retry = 5 * time.Second
	for !s.off() {
		if s.listener != nil {
			if err := s.run(ctx); ctx.Err() == nil {
				s.note(err)
			}
			s.listener = nil
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(retry):
			s.open(ctx)
		}
	}
}

func (s *site) run(ctx context.Context) error {
	server := &http.Server{
		Handler: s.handler, BaseContext: func(net.Listener) context.Context { return ctx }, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 15 * time.Second, WriteTimeout: time.Minute, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
	}
	defer server.Close()
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // every write is atomic, so a request may be cut off
	return server.Serve(s.listener)
}
