// Package supervisor runs jobs on their schedules.
//
// It compares each schedule with the wall clock rather than setting timers,
// which stand still while a laptop sleeps. So a run that was missed through
// sleep or downtime is made up, once.
package supervisor

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/robfig/cron/v3"

	"brainsd/internal/store"
)

// longestNap bounds how long after waking a missed run is noticed.
const longestNap = 20 * time.Second

// Job is work that runs on a schedule.
type Job struct {
	Name     string
	Schedule cron.Schedule
	AtStart  bool // run it when the supervisor starts, due or not
	// Run does the work. noticed is when it, and any job due with it, was found due.
	Run func(ctx context.Context, noticed time.Time) error
}

// Supervisor runs jobs one at a time, so none overlaps itself or another. Jobs
// that are due together run in the order given.
type Supervisor struct {
	Store *store.Store
	Zone  *time.Location
	Log   *slog.Logger
	Jobs  []Job
	Now   func() time.Time // the wall clock

	covered map[string]time.Time // for each job, no run due up to this time is owed
}

// Run supervises until ctx ends, and returns once the job under way has stopped.
func (s *Supervisor) Run(ctx context.Context) error {
	if err := s.Store.Update(ctx, s.load); err != nil {
		return err
	}
	for starting := true; ; starting = false {
		noticed := time.Now()
		now := s.Now()
		for _, job := range s.Jobs {
			if ctx.Err() == nil && (starting && job.AtStart || !s.next(job, now).After(now)) {
				s.run(ctx, job, noticed)
			}
		}
		nap := longestNap
		for _, job := range s.Jobs {
			now := s.Now()
			nap = min(nap, s.next(job, now).Sub(now))
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(nap):
		}
	}
}

// load reads where each job stands. A new job owes nothing from before now.
func (s *Supervisor) load(tx *store.Tx) error {
	s.covered = map[string]time.Time{}
	for _, job := range s.Jobs {
		record, err := tx.Job(job.Name)
		if err != nil {
			return err
		}
		if record.Covered.IsZero() {
			record.Covered = s.Now()
			if err := tx.SaveJob(record); err != nil {
				return err
			}
		}
		s.covered[job.Name] = record.Covered
	}
	return nil
}

func (s *Supervisor) next(job Job, now time.Time) time.Time {
	// A small correction of the clock must not repeat a run. After a large one,
	// waiting for the old time to come round again would stop the job.
	if s.covered[job.Name].Round(0).Sub(now) > 10*time.Minute {
		s.covered[job.Name] = now
	}
	return Next(job.Schedule, s.Zone, s.covered[job.Name].Round(0))
}

func (s *Supervisor) run(ctx context.Context, job Job, noticed time.Time) {
	started := s.Now()
	err := Contain(s.Log, func() error { return job.Run(ctx, noticed) })
	if ctx.Err() != nil {
		return // it was cut short, so it is still owed
	}
	if err != nil {
		s.Log.Error("job failed", "job", job.Name, "error", err)
	}
	s.covered[job.Name] = started
	if err := Record(ctx, s.Store, job.Name, started, err); err != nil {
		s.Log.Error("cannot record a run", "job", job.Name, "error", err)
	}
}

// Record notes a run of a job, scheduled or not, and how it ended.
func Record(ctx context.Context, s *store.Store, name string, started time.Time, failure error) error {
	record := store.Job{Name: name, Covered: started, LastRun: started}
	if failure != nil {
		record.Error = failure.Error()
	}
	return s.Update(ctx, func(tx *store.Tx) error { return tx.SaveJob(record) })
}

// Contain runs work, and turns a panic into an error.
func Contain(log *slog.Logger, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("panic", "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error: %v; please report this, with the stack from `brainsd logs`", cause)
		}
	}()
	return work()
}
