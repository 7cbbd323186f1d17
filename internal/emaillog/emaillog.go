// Package emaillog turns an exported thread into one log entry, and one quoted
// line in the file of each entity that it names.
//
// A run gathers what is known of the thread, decides on a plan without I/O, and
// applies it. The store is written first and the vault second, and the thread is
// due until both are done, so a run that is cut short is finished by the next.
package emaillog

import (
	"context"
	"io/fs"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Logger logs threads against the vault as it was when it was opened.
type Logger struct {
	store    *store.Store
	settings *config.Config
	vault    *vault.Vault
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
	l := &Logger{store: s, settings: settings, vault: vault.New(settings.Vault, settings.State), now: now, dryRun: dryRun}
	if !dryRun {
		if err := l.createApproved(ctx); err != nil {
			return nil, err
		}
	}
	return l, l.vault.View(func(files fs.FS) (err error) {
		if l.setup, err = readSetup(l.vault, files, settings.Vault); err != nil {
			return err
		}
		if l.folder, err = loadEntities(files, settings); err != nil {
			return err
		}
		l.entries, err = listEntries(files, l.setup.logs)
		return err
	})
}

func loadEntities(files fs.FS, settings *config.Config) (*entities.Folder, error) {
	return entities.Load(files, entities.Options{MaxFiles: settings.EmailLog.MaxEntityFiles, Infer: settings.EmailLog.InferFrontmatter})
}

// Request is the threads of one file.
type Request struct {
	File    string
	Threads []mailfile.Thread
	Day     time.Time // that the person gave, or zero
	Saved   time.Time // when the file was last changed; zero if that proves nothing
	Split   bool      // the person accepts how an archive was split
	Keep    bool      // store a thread that must wait, since the file will not be offered again
}

// Log logs each thread of a request, or asks what it must know first. With an
// error, it returns the reports of the threads before the one that failed.
func (l *Logger) Log(ctx context.Context, r Request) (reports []Report, err error) {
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
		report, err := l.run(ctx, job{export: e, keep: r.Keep})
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
	resumed bool // it is a logged thread, and no file was given
}

func (l *Logger) run(ctx context.Context, j job) (report Report, err error) {
	// A dry run takes the lock too, so that it sees no other run half done.
	err = l.vault.Edit(ctx, func(v *vault.Editor) error {
		known, err := l.gather(ctx, v, j)
		if err != nil {
			return err
		}
		p := l.decide(known)
		err = l.apply(ctx, v, &p)
		report = p.report
		return err
	})
	return report, err
}

// Resume carries out what the person has decided, and finishes any run that was cut
// short. It is quick if there is nothing to do. open is called only if there is.
func Resume(ctx context.Context, s *store.Store, open func() (*Logger, error)) (reports []Report, err error) {
	var ids []int64
	var approved []store.Review
	err = s.View(ctx, func(tx *store.Tx) (err error) {
		if ids, err = tx.ResumableExports(); err == nil {
			approved, err = filesToCreate(tx)
		}
		return err
	})
	if err != nil || len(ids)+len(approved) == 0 {
		return nil, err
	}
	l, err := open()
	if err != nil {
		return nil, err
	}
	var failure error
	for _, id := range ids {
		if report, err := l.resume(ctx, id); err != nil && failure == nil {
			failure = err // the others may still succeed
		} else if err == nil && report.Outcome != "" {
			reports = append(reports, report)
		}
	}
	return reports, failure
}

func (l *Logger) resume(ctx context.Context, id int64) (report Report, err error) {
	var awaited store.Review
	e, err := store.Get(ctx, l.store, func(tx *store.Tx) (e store.Export, err error) {
		if e, err = tx.Export(id); err == nil {
			awaited, err = tx.Review(e.Awaits)
		}
		return e, err
	})
	switch {
	case err != nil || e.ID == 0: // another process has seen to it
		return report, err
	case e.Awaits == 0:
		return l.run(ctx, job{export: e, resumed: true})
	case awaited.State == store.Approved || awaited.State == store.Lapsed && awaited.Kind == kindFolder:
		e.Awaits = 0
		if report, err = l.run(ctx, job{export: e, keep: true}); err != nil || report.Awaits() == awaited.ID {
			return report, err
		}
	}
	return report, l.store.Update(ctx, func(tx *store.Tx) error { return tx.DeleteExport(id) })
}
