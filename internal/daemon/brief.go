package daemon

import (
	"context"
	"time"

	"brainsd/internal/briefing"
	"brainsd/internal/language"
	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

// brief polls under the deadline, sweeps and writes the briefing. It also returns how many messages were new.
func (w *worker) brief(ctx context.Context, request source.Request) (briefing.Report, int, error) {
	request.Deadline = time.Duration(w.settings.Briefing.Deadline)
	added, err := w.poller.Poll(ctx, request)
	if err != nil {
		return briefing.Report{}, added, err
	}
	w.sweepAndLog(ctx) // what it fails to judge becomes a caveat
	report, err := w.writeBriefing(ctx)
	return report, added, err
}

func (w *worker) writeBriefing(ctx context.Context) (briefing.Report, error) {
	report, err := briefing.Run(ctx, w.store, w.settings, time.Now())
	if err == nil {
		w.log.Info("briefing", "day", report.Date, "outcome", report.Outcome, "caveats", len(report.Caveats))
	}
	if err == nil && report.Outcome == briefing.Written {
		w.tell(ctx, "Your briefing for "+report.Date+" is ready.", "BRAINSD_EVENT=briefing", "BRAINSD_PATH="+report.Path)
	}
	return report, err
}

// tend follows a scheduled sweep. It makes up a briefing that could not be written today, and
// updates one that lacks a source which has now been read.
func (w *worker) tend(ctx context.Context) error {
	now := time.Now().In(w.settings.Timezone.Location)
	mendable, err := briefing.Tend(ctx, w.store, w.settings, now)
	if err != nil {
		return err
	}
	last, err := store.Get(ctx, w.store, func(tx *store.Tx) (store.Job, error) { return tx.Job(Brief) })
	if failed := last.Error != "" && language.DayOf(last.LastRun.In(now.Location())).Equal(language.DayOf(now)); err != nil || !mendable && !failed {
		return err
	}
	_, err = w.writeBriefing(ctx)
	return supervisor.Record(ctx, w.store, Brief, now, err)
}
