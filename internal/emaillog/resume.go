package emaillog

import (
	"cmp"
	"context"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/store"
)

// Resume carries out what the person has decided, and finishes any run that was cut
// short. If there is nothing to do, it does not touch the vault.
func Resume(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (reports []Report, failure error) {
	l := newLogger(s, settings, now)
	if err := l.createApproved(ctx); err != nil {
		return nil, err
	}
	// Listed before the vault is read, so that a later decision leaves its thread due.
	all, err := store.Get(ctx, s, (*store.Tx).ResumableExports)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	if err := l.readVault(); err != nil {
		return nil, err
	}
	for _, r := range all {
		report, err := l.resume(ctx, r)
		if failure = cmp.Or(failure, err); err == nil && report.Outcome != "" { // the others may still succeed
			reports = append(reports, report)
		}
	}
	return reports, failure
}

func (l *Logger) resume(ctx context.Context, r store.Resumable) (report Report, err error) {
	var awaited store.Review
	e, err := store.Get(ctx, l.store, func(tx *store.Tx) (e store.Export, err error) {
		if e, err = tx.Export(r.ID); err == nil {
			awaited, err = tx.Review(e.Awaits)
		}
		return e, err
	})
	switch {
	case err != nil || e.ID == 0: // another process has seen to it
		return report, err
	case e.Awaits == 0:
		return l.run(ctx, job{export: e, due: r.Due, resumed: true})
	case awaited.State == store.Approved || awaited.State == store.Lapsed && awaited.Kind == kindFolder:
		e.Awaits = 0
		if report, err = l.run(ctx, job{export: e, keep: true}); err != nil || report.Awaits() == awaited.ID {
			return report, err
		}
	}
	return report, l.store.Update(ctx, func(tx *store.Tx) error { return tx.DeleteExport(r.ID) })
}
