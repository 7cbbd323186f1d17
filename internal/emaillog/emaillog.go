// Package emaillog turns an exported thread into one log entry, and one quoted
// line in the file of each entity that it names.
//
// A run gathers what is known of the thread, decides on a plan without I/O, and
// applies it. The store is written first and the vault second, and the thread is
// due until both are done, so a run that is cut short is finished by the next.
package emaillog

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/model"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Logger logs threads against the vault as it was when it was opened.
type Logger struct {
	store    *store.Store
	settings *config.Config
	vault    *vault.Vault
	model    *model.Model // nil if none is set
	now      time.Time
	dryRun   bool

	setup   setup
	folder  *entities.Folder
	entries entryIndex
	bodies  bodyScan
	notes   []string // on what was done at opening
}

// Open reads the vault's settings and entities. Unless it is for a dry run, which
// changes nothing, it first makes the files that the person has approved.
func Open(ctx context.Context, s *store.Store, settings *config.Config, now time.Time, dryRun bool) (*Logger, error) {
	l := newLogger(s, settings, now)
	if l.dryRun = dryRun; !dryRun {
		if err := errors.Join(l.createApproved(ctx), NoticeSetup(ctx, s, settings)); err != nil {
			return nil, err
		}
	}
	return l, l.readVault()
}

func newLogger(s *store.Store, settings *config.Config, now time.Time) *Logger {
	return &Logger{store: s, settings: settings, vault: vault.New(settings.Vault, settings.State), model: model.New(s, settings), now: now}
}

func (l *Logger) readVault() error {
	return l.vault.View(func(files fs.FS) (err error) {
		if l.setup, err = readSetup(l.vault, files, l.settings.Vault); err != nil {
			return err
		}
		if l.folder, err = loadEntities(files, l.settings); err != nil {
			return err
		}
		l.entries, err = listEntries(files, l.setup.logs)
		return err
	})
}

func loadEntities(files fs.FS, settings *config.Config) (*entities.Folder, error) {
	return entities.Load(files, entities.OptionsOf(settings))
}

// Request is the threads of one file.
type Request struct {
	File    string
	Threads []mailfile.Thread
	Day     time.Time // that the person gave, or zero
	Saved   time.Time // when the file was last changed; zero if that proves nothing
	Split   bool      // the person accepts how an archive was split
	Keep    bool      // store what must wait, since the file will not be offered again; an archive's threads always are
}

// Log logs each thread of a request, or asks what it must know first. With an
// error, it returns the reports of the threads before the one that failed.
func (l *Logger) Log(ctx context.Context, r Request) (reports []Report, err error) {
	if guard.NameSteers(r.File) { // an export is often named by its subject
		r.File = message.Withheld
	}
	exports := make([]store.Export, len(r.Threads))
	for i, t := range r.Threads {
		exports[i] = l.exportOf(r, t)
	}
	if len(exports) > 1 {
		if reports, err = l.holdArchive(ctx, r, exports); reports != nil || err != nil {
			return reports, err
		}
	}
	for i, e := range exports {
		report, err := l.run(ctx, job{export: e, keep: r.Keep || len(exports) > 1})
		if err != nil {
			return reports, err
		}
		if outage := r.Threads[i].Outage; outage != "" {
			report.note("Only the built-in scan was made: %s.", outage)
		}
		reports = append(reports, report)
	}
	return reports, nil
}

// job is one thread to log.
type job struct {
	export  store.Export
	keep    bool
	due     int  // the changes to it that had been made before the vault was read
	resumed bool // it is a logged thread, and no file was given
}

// run asks the model between two attempts, so that the vault is not locked while it thinks.
func (l *Logger) run(ctx context.Context, j job) (Report, error) {
	report, question, err := l.attempt(ctx, j, !l.dryRun)
	if question == nil || err != nil {
		return report, err
	}
	if err := l.model.Consult(ctx, []model.Question{question}); err != nil {
		return report, err
	}
	report, _, err = l.attempt(ctx, j, false)
	return report, err
}

// attempt logs a thread, unless it may ask the model and has a question for it.
func (l *Logger) attempt(ctx context.Context, j job, mayAsk bool) (report Report, question model.Question, err error) {
	// A dry run takes the lock too, so that it sees no other run half done.
	err = l.vault.Edit(ctx, func(v *vault.Editor) error {
		known, err := l.gather(ctx, v, j)
		if err != nil {
			return err
		}
		p := l.decide(known)
		if ask, err := l.hearModel(ctx, &p); err != nil {
			return err
		} else if ask && mayAsk {
			question = p.question()
			return nil
		}
		p.render()
		err = l.apply(ctx, v, &p)
		report = p.report
		return err
	})
	return report, question, err
}
