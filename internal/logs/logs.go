// Package logs writes the daemon's log, and reads it back. A log holds ids and
// counts, never message text or secrets.
package logs

import (
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/lmittmann/tint"
	"gopkg.in/natefinch/lumberjack.v2"

	"brainsd/internal/config"
	"brainsd/internal/terminal"
)

const (
	maxMegabytes = 5
	keptFiles    = 3
)

// Path returns where the log of a state folder is.
func Path(state string) string { return filepath.Join(state, "brainsd.log") }

// Open returns the log file, which rotates itself. Only the holder of the state
// folder's lock may write to it.
func Open(state string) io.WriteCloser {
	file, _ := files.LoadOrStore(state, &lumberjack.Logger{Filename: Path(state), MaxSize: maxMegabytes, MaxBackups: keptFiles})
	return file.(io.WriteCloser)
}

// files has one writer for each state folder, since each keeps a goroutine that Close does not end.
var files sync.Map

// New returns a logger that writes to every output, in colour on a terminal.
func New(settings config.Log, outputs ...io.Writer) *slog.Logger {
	handlers := make([]slog.Handler, len(outputs))
	for i, w := range outputs {
		switch level := settings.Threshold(); {
		case settings.Format == "json":
			handlers[i] = slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level})
		case terminal.Is(w):
			handlers[i] = tint.NewTextHandler(w, &tint.Options{Level: level, TimeFormat: time.TimeOnly, NoColor: os.Getenv("NO_COLOR") != ""})
		default:
			handlers[i] = slog.NewTextHandler(w, &slog.HandlerOptions{Level: level})
		}
	}
	return slog.New(slog.NewMultiHandler(handlers...))
}
