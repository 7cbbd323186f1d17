package web

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"brainsd/internal/daemon"
	"brainsd/internal/logs"
	"brainsd/internal/source"
	"brainsd/internal/terminal"
)

type statusView struct {
	daemon.Status
	Charts []chart
	Log    []string // the latest first
}

func (s *server) status(r *http.Request, v *view) (err error) {
	const weeks, lines = 8, 60
	v.Status = &statusView{}
	if v.Status.Status, err = daemon.GetStatus(r.Context(), s.settings, s.store, v.Now); err != nil {
		return err
	}
	past, err := s.board.Weeks(r.Context(), v.Now, weeks)
	if err != nil {
		return err
	}
	v.Status.Charts = []chart{openChart(past), delayChart(past)}
	tail, err := logs.Last(s.settings.State, lines)
	if err != nil {
		tail = []string{"The log cannot be read: " + err.Error()}
	}
	for _, line := range slices.Backward(tail) {
		v.Status.Log = append(v.Status.Log, terminal.Line(line))
	}
	return nil
}

// runJob waits a little, since most runs are quick, and leaves a slow one to go on.
func (s *server) runJob(r *http.Request) (notice, error) {
	const patience = 5 * time.Second
	name := r.PathValue("name")
	if !slices.Contains([]string{daemon.Poll, daemon.Sweep, daemon.Brief}, name) {
		return notice{}, errUnknownAction
	}
	var report daemon.Report
	ended := make(chan error, 1)
	go func() {
		var err error
		if report, err = daemon.Do(s.life, s.settings, s.store, name, func(source.Progress) {}); err != nil && s.life.Err() == nil {
			s.log.Error("job failed", "job", name, "error", err)
		}
		ended <- err
	}()
	select {
	case <-time.After(patience):
		return notice{Text: fmt.Sprintf("The %s is still running.", name)}, nil
	case err := <-ended:
		if err != nil {
			return notice{}, fmt.Errorf("the %s failed: %w", name, err)
		} else if !report.Coverage.Sound() {
			return notice{Text: fmt.Sprintf("The %s ran, but not every source was read.", name), Failed: true}, nil
		}
		return notice{Text: fmt.Sprintf("The %s is done.", name)}, nil
	}
}
