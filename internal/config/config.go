// Package config loads the settings file. Every error names the line and the fix.
package config

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/message"
)

const maxFileSize = 1 << 20

// Config is the settings, with defaults filled in and paths made absolute.
type Config struct {
	Path   string // the file that was read, or would have been
	Digest string // of that file, to tell when it has changed

	Me          Me            `yaml:"me"`
	Timezone    Zone          `yaml:"timezone"`
	Vault       string        `yaml:"vault"`
	Inbox       string        `yaml:"inbox"`
	State       string        `yaml:"state"`
	AutoSync    bool          `yaml:"auto_sync"`
	Lookback    Duration      `yaml:"lookback"`
	StaleAfter  Duration      `yaml:"stale_after"`
	History     Duration      `yaml:"history"`
	WaitDays    int           `yaml:"wait_days"` // working days before an ask of the user's is listed as waiting
	Mail        []Account     `yaml:"mail"`
	WhatsApp    WhatsApp      `yaml:"whatsapp"`
	Slack       []Workspace   `yaml:"slack"`
	Calendars   []Calendar    `yaml:"calendars"`
	Transcripts []Transcripts `yaml:"transcripts"`
	Briefing    Briefing      `yaml:"briefing"`
	Guard       Guard         `yaml:"guard"`
	Model       Model         `yaml:"model"`
	EmailLog    EmailLog      `yaml:"email_log"`
	Schedule    Schedules     `yaml:"schedule"`
	Board       Board         `yaml:"board"`
	Log         Log           `yaml:"log"`
}

// Me says who the user is.
type Me struct {
	Names     []string `yaml:"names"`
	Addresses []string `yaml:"addresses"`
	Phones    []string `yaml:"phones"`
}

// Schedules says when each job runs.
type Schedules struct {
	Poll     Cron `yaml:"poll"`
	Sweep    Cron `yaml:"sweep"`
	Briefing Cron `yaml:"briefing"`
}

// Log says how the daemon logs.
type Log struct {
	Format string `yaml:"format"` // text or json
	Level  string `yaml:"level"`
}

// Threshold returns the lowest level that is logged.
func (l Log) Threshold() slog.Level { return logLevels[l.Level] }

var logLevels = map[string]slog.Level{
	"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError,
}

// Error is a fault in the settings.
type Error struct {
	Path    string
	Line    int // 0 when the fault has no line
	Problem string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.Path, e.Problem)
	}
	return fmt.Sprintf("%s, line %d: %s", e.Path, e.Line, e.Problem)
}

// Load reads the settings from path, else from $BRAINSD_CONFIG, else from the
// user's config folder. Only in that last place may the file be missing.
func Load(path string) (*Config, error) {
	if path == "" {
		path = os.Getenv("BRAINSD_CONFIG")
	}
	optional := path == ""
	if optional {
		dir, err := os.UserConfigDir()
		if err != nil {
			return nil, &Error{Path: "settings", Problem: err.Error() + "; name the file with --config"}
		}
		path = filepath.Join(dir, "brainsd", "brainsd.yaml")
	}
	abs, err := resolve(path, ".")
	if err != nil {
		return nil, &Error{Path: path, Problem: err.Error()}
	}
	data, err := readFile(abs)
	if err != nil && (!optional || !errors.Is(err, fs.ErrNotExist)) {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return nil, &Error{Path: abs, Problem: fmt.Sprintf("cannot read the settings: %v; check --config and $BRAINSD_CONFIG", err)}
	}
	return parse(abs, data)
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, errors.New("the file is over the limit of 1 MB")
	}
	return data, err
}

func parse(path string, data []byte) (*Config, error) {
	c := &Config{
		Path:     path,
		Digest:   fmt.Sprintf("%x", sha256.Sum256(data)),
		Timezone: Zone{time.Local},
		Vault:    "~/brainsd/vault",
		Inbox:    "~/brainsd/inbox",
		State:    "~/.local/state/brainsd",
		AutoSync: true,
		Lookback: Duration(14 * day),
		History:  Duration(90 * day),
		Schedule: Schedules{Poll: mustCron("*/5 * * * *"), Sweep: mustCron("*/15 * * * *"), Briefing: mustCron("0 7 * * *")},
		WaitDays: 2,
		Briefing: defaultBriefing(),
		Guard:    defaultGuard(),
		Model:    defaultModel(),
		EmailLog: defaultEmailLog(),
		Board:    Board{Listen: DefaultListen},
		Log:      Log{Format: "text", Level: "info"},
	}
	d := &decoder{path: path, lines: map[string]int{}}
	if err := d.file(data, c); err != nil {
		return nil, err
	}
	if err := c.complete(d); err != nil {
		return nil, err
	}
	return c, nil
}

// Identity returns who the user is. Each account's user counts as an address.
func (c *Config) Identity() message.Identity {
	id := message.Identity{Names: c.Me.Names}
	for _, address := range c.Me.Addresses {
		id.Addresses = append(id.Addresses, strings.ToLower(address))
	}
	for _, account := range c.Mail {
		if strings.Contains(account.User, "@") {
			id.Addresses = append(id.Addresses, strings.ToLower(account.User))
		}
	}
	return id
}

// resolve expands a leading ~ and makes path absolute, starting from base.
func resolve(path, base string) (string, error) {
	if path == "~" || strings.HasPrefix(path, "~/") {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("cannot expand ~ (%w); write the path in full", err)
		}
		path = filepath.Join(home, path[1:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	return filepath.Abs(path)
}
