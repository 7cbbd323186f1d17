package web

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"brainsd/internal/briefing"
	"brainsd/internal/logs"
)

// pulse changes whenever a page might: with the store, the log, today's briefing, and each minute, since ages are shown.
func (s *server) pulse() string {
	now := s.now()
	beat := fmt.Sprint(s.store.Stamp(), now.Unix()/60)
	for _, name := range []string{logs.Path(s.settings.State), briefing.Path(s.settings, now.Format(time.DateOnly))} {
		if info, err := os.Stat(name); err == nil {
			beat += fmt.Sprint(".", info.ModTime().UnixNano())
		}
	}
	return beat
}

func (s *server) servePulse(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, s.pulse()) // only a browser that has gone makes this fail
}
