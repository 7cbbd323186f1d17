// Package doctor checks an installation. It reads no message, and mends nothing.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/emaillog"
	"brainsd/internal/entities"
	"brainsd/internal/phrase"
	"brainsd/internal/service"
	"brainsd/internal/store"
)

// Result is how a check went. Its values are in the JSON.
type Result string

// The results.
const (
	Passed Result = "ok"
	Noted  Result = "note" // it works, but may not be what is meant
	Failed Result = "failed"
)

// Check is one finding. Unless it passed, its detail ends in the remedy.
type Check struct {
	Name   string `json:"name"`
	Result Result `json:"result"`
	Detail string `json:"detail"`
}

// Report is every check, in order.
type Report struct {
	OK     bool    `json:"ok"`
	Checks []Check `json:"checks"`
}

// Build is the program that is checking.
type Build struct {
	Version string
	Time    time.Time // of its commit, or zero
}

type exam struct {
	settings *config.Config
	build    Build
	checks   []Check
	recorded []store.Source // nil if the database cannot be read
	witness  witness
}

func (e *exam) add(name string, result Result, format string, args ...any) {
	e.checks = append(e.checks, Check{name, result, fmt.Sprintf(format, args...)})
}

// Run makes every check. Bad settings end it at the first, with their error.
func Run(ctx context.Context, path string, build Build) (Report, error) {
	settings, err := config.Load(path)
	e := &exam{settings: settings, build: build, witness: witness{"this program was built", build.Time}}
	if err != nil {
		e.add("settings", Failed, "%v", err)
		return Report{Checks: e.checks}, err
	}
	for _, check := range []func(context.Context){e.checkSettings, e.checkModes, e.checkDatabase, e.checkSources, e.checkVault, e.checkClock, e.checkService} {
		check(ctx)
	}
	return Report{!slices.ContainsFunc(e.checks, func(c Check) bool { return c.Result == Failed }), e.checks}, ctx.Err()
}

func (e *exam) checkSettings(context.Context) {
	if _, err := os.Stat(e.settings.Path); err != nil {
		e.add("settings", Failed, "there is no %s; run `brainsd init`", e.settings.Path)
		return
	}
	e.add("settings", Passed, "%s", e.settings.Path)
	for _, warning := range daemon.Warnings(e.settings) {
		e.add("settings", Noted, "%s", warning)
	}
	if command := e.settings.Notify.Command; len(command) > 0 && !service.Runnable(command[0], filepath.Dir(e.settings.Path)) {
		e.add("notify", Failed, "the command %s cannot be run; install it, write its whole path, or make it executable with `chmod +x`", command[0])
	}
}

func (e *exam) checkModes(context.Context) {
	s, before := e.settings, len(e.checks)
	private := []string{s.State, filepath.Join(s.State, store.FileName), s.DeviceFile(), filepath.Join(s.State, "board-token"), filepath.Join(s.State, "tokens")}
	for _, secret := range s.Secrets {
		private = append(private, secret.File)
	}
	if slices.ContainsFunc(s.Calendars, func(c config.Calendar) bool { return c.URL.Written != "" }) {
		private = append(private, s.Path)
	}
	for _, path := range private {
		if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 {
			e.add("file modes", Failed, "others on this machine may read %s; run `chmod go-rwx %q`", path, path)
		}
	}
	if info, err := os.Stat(s.Path); err == nil && info.Mode().Perm()&0o002 != 0 {
		e.add("file modes", Failed, "anyone may change the settings, which can name commands; run `chmod o-w %q`", s.Path)
	}
	if len(e.checks) == before {
		e.add("file modes", Passed, "the state and the secrets are yours alone")
	}
}

func (e *exam) checkDatabase(ctx context.Context) {
	if _, err := os.Stat(filepath.Join(e.settings.State, store.FileName)); errors.Is(err, fs.ErrNotExist) {
		e.add("database", Noted, "there is none yet; `brainsd sweep` makes it")
		return
	}
	s, err := store.Open(ctx, e.settings.State)
	if err == nil {
		defer s.Close()
		err = s.Check(ctx)
	}
	var status daemon.Status
	if err == nil {
		status, err = daemon.GetStatus(ctx, e.settings, s, time.Now())
	}
	if err == nil {
		e.recorded, err = store.Get(ctx, s, (*store.Tx).Sources)
	}
	if err != nil {
		e.add("database", Failed, "%v", err)
		return
	}
	e.add("database", Passed, "it is sound, and holds %s", phrase.Count(status.Messages, "message", "messages"))
	for _, job := range status.Jobs {
		if e.witness.saw("the last "+job.Name+" ran", job.LastRun); job.Error != "" {
			e.add("jobs", Failed, "the last %s failed: %s; once that is mended, run `brainsd sweep` or `brainsd brief`", job.Name, job.Error)
		}
	}
}

func (e *exam) checkVault(context.Context) {
	const shown = 5
	probe, err := os.CreateTemp(e.settings.Vault, ".brainsd-doctor")
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		result, remedy := Failed, "check `vault:`, its permissions, and that its disk is mounted"
		if e.recorded == nil && errors.Is(err, fs.ErrNotExist) {
			result, remedy = Noted, "the first sweep makes it"
		}
		e.add("vault", result, "%s cannot be written to (%v); %s", e.settings.Vault, cause.Err, remedy)
		return
	}
	_, _ = probe.Close(), os.Remove(probe.Name()) // it is empty, and hidden
	e.add("vault", Passed, "%s can be written to", e.settings.Vault)

	survey, err := emaillog.TakeSurvey(e.settings)
	switch {
	case errors.Is(err, entities.ErrNoFolders):
		e.add("entity files", Noted, "%v. Only the email log needs one", err)
	case err != nil:
		e.add("entity files", Failed, "%v", err)
	case len(survey.Problems) == 0:
		e.add("entity files", Passed, "%s", phrase.Count(len(survey.Entities), "is tracked", "are tracked"))
	default:
		result := Noted
		if slices.ContainsFunc(survey.Problems, func(p entities.Problem) bool { return p.Skipped }) {
			result = Failed
		}
		for _, problem := range survey.Problems[:min(len(survey.Problems), shown)] {
			e.add("entity files", result, "%s", emaillog.DescribeProblem(problem))
		}
		if more := len(survey.Problems) - shown; more > 0 {
			e.add("entity files", result, "there are %d more problems; `brainsd entities` lists them", more)
		}
	}
}

// witness is the latest time at which something is known to have happened.
type witness struct {
	what string
	at   time.Time
}

func (w *witness) saw(what string, at time.Time) {
	if at.After(w.at) {
		*w = witness{what, at}
	}
}

// checkClock can show only that it is behind. One that is far ahead fails every certificate.
func (e *exam) checkClock(context.Context) {
	const slack = 10 * time.Minute
	now := time.Now().In(e.settings.Timezone.Location)
	if e.witness.at.Sub(now) > slack {
		e.add("clock", Failed, "it says %s, yet %s on %s; turn on network time", phrase.Clock(now, now), e.witness.what, phrase.Clock(e.witness.at, now))
	} else {
		e.add("clock", Passed, "it says %s, and nothing that was seen is later", now.Format("Mon 2 Jan 15:04 MST"))
	}
}
