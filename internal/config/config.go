// Package config loads the settings file. Every error names the line and the fix.
package config

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/secret"
	"brainsd/internal/textfile"
)

const maxFileMB = 1

// Config is the settings, with defaults filled in and paths made absolute. The comment beside each key is its line in docs/settings.md.
type Config struct {
	Path    string   // the file that was read, or would have been
	Digest  string   // of that file, to tell when it has changed
	Secrets []Secret // all that it names

	Me          Me            `yaml:"me"`          // who you are
	Timezone    Zone          `yaml:"timezone"`    // for schedules, snoozes and the dates shown; by default the machine's
	Vault       string        `yaml:"vault"`       // the markdown folder; an existing Obsidian vault works
	Inbox       string        `yaml:"inbox"`       // the [drop folder](email-log.md#the-drop-folder); what is put there is moved, so it must be its own, outside the vault
	State       string        `yaml:"state"`       // the database, cursors and log; keep it on a local disk
	AutoSync    bool          `yaml:"auto_sync"`   // with `false`, changes to the lists [wait for your approval](review.md#approval-mode)
	Lookback    Duration      `yaml:"lookback"`    // on a first read, and in imports, older messages open nothing
	StaleAfter  Duration      `yaml:"stale_after"` // a source not read for this long is stale; by default three poll intervals, and at least `30m`
	History     Duration      `yaml:"history"`     // how far back the first read goes; never less than `lookback`
	Retention   Duration      `yaml:"retention"`   // the text of older messages is [erased](privacy.md#retention); by default none is
	WaitDays    int           `yaml:"wait_days"`   // working days, from 0 to 20, before an ask of yours is [waiting](waiting.md)
	Mail        []Account     `yaml:"mail"`        // [IMAP accounts](mail.md), each with `user`, and `password` or `oauth`
	WhatsApp    WhatsApp      `yaml:"whatsapp"`    // the [linked device](whatsapp.md); exports need none of this
	Slack       []Workspace   `yaml:"slack"`       // [workspaces](slack.md)
	Calendars   []Calendar    `yaml:"calendars"`   // [calendars](calendars.md), each with one of `url`, `file` and `caldav`
	Transcripts []Transcripts `yaml:"transcripts"` // [meeting transcripts](calendars.md#transcripts), each with `folder` or `drive`
	Briefing    Briefing      `yaml:"briefing"`    // [the morning briefing](briefing.md)
	Guard       Guard         `yaml:"guard"`       // an optional [classifier](guard.md#a-classifier), which adds to the built-in scan
	Model       Model         `yaml:"model"`       // an optional [language model](model.md)
	EmailLog    EmailLog      `yaml:"email_log"`   // [the email log](email-log.md)
	Schedule    Schedules     `yaml:"schedule"`    // five cron fields, with Sunday as 0, or `"@every 2m"`
	Board       Board         `yaml:"board"`       // [the board](board.md) and its API
	Notify      Notify        `yaml:"notify"`      // [a command of yours](daemon.md#being-told)
	Log         Log           `yaml:"log"`         // [the log](daemon.md#logs)
}

// Secret is one, with where the settings name it.
type Secret struct {
	secret.Ref
	Key  string
	Line int
}

// Notify is how the user is told of news.
type Notify struct {
	Command []string `yaml:"command"` // run without a shell when a briefing is written, or a source has failed for an hour
}

// Me says who the user is.
type Me struct {
	Names     []string `yaml:"names"`     // how people address you, and your name in exports and transcripts
	Addresses []string `yaml:"addresses"` // yours beside each account's `user`; `"*@sam.example"` is a whole domain, and a `+tag` is ignored
	Phones    []string `yaml:"phones"`    // with their country codes, for exported chats that show you by one
}

// Schedules says when each job runs.
type Schedules struct {
	Poll     Cron `yaml:"poll"`     // reading every source
	Sweep    Cron `yaml:"sweep"`    // updating the lists
	Briefing Cron `yaml:"briefing"` // writing the briefing
}

// Log says how the daemon logs.
type Log struct {
	Format string `yaml:"format"` // or `json`
	Level  string `yaml:"level"`  // or `debug`, `warn`, `error`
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

// Locate returns where the settings are: at path, else at $BRAINSD_CONFIG, else in the
// user's config folder. Only in that last place may the file be missing.
func Locate(path string) (abs string, optional bool, err error) {
	path = cmp.Or(path, os.Getenv("BRAINSD_CONFIG"))
	if optional = path == ""; optional {
		dir, err := os.UserConfigDir()
		if err != nil {
			return "", false, &Error{Path: "settings", Problem: err.Error() + "; name the file with --config"}
		}
		path = filepath.Join(dir, "brainsd", "brainsd.yaml")
	}
	if abs, err = resolve(path, "."); err != nil {
		return "", false, &Error{Path: path, Problem: err.Error()}
	}
	return abs, optional, nil
}

// Load reads the settings from where [Locate] says.
func Load(path string) (*Config, error) {
	abs, optional, err := Locate(path)
	if err != nil {
		return nil, err
	}
	data, err := textfile.ReadFile(abs, maxFileMB)
	if err != nil && (!optional || !errors.Is(err, fs.ErrNotExist)) {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return nil, &Error{Path: abs, Problem: fmt.Sprintf("cannot read the settings: %v; check --config and $BRAINSD_CONFIG", err)}
	}
	return Parse(abs, data)
}

// DefaultVault is where the vault is unless the settings say otherwise.
const DefaultVault = "~/brainsd/vault"

func defaults() *Config {
	return &Config{
		Timezone: Zone{time.Local},
		Vault:    DefaultVault,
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
}

// Parse reads settings as if they were the file at a path.
func Parse(path string, data []byte) (*Config, error) {
	c := defaults()
	c.Path, c.Digest = path, fmt.Sprintf("%x", sha256.Sum256(data))
	d := &decoder{path: path, lines: map[string]int{}}
	if err := d.file(data, c); err != nil {
		return nil, err
	}
	if err := c.complete(d); err != nil {
		return nil, err
	}
	c.Secrets = d.secrets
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

// Reach is how far back a first read goes: the history, and never less than the lookback.
func (c *Config) Reach() time.Duration { return time.Duration(max(c.History, c.Lookback)) }
