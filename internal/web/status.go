package web

import (
	"fmt"
	"net/http"
	"regexp"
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
	Log    []logLine // the latest first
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
		v.Status.Log = append(v.Status.Log, parseLogLine(terminal.Line(line), v.Now.Location()))
	}
	return nil
}

type logLine struct {
	When, Text, Details string
	Trouble             bool
}

var textRecord = regexp.MustCompile(`^time=(\S+) level=(\w+) msg=(?:"((?:[^"\\]|\\.)*)"|(\S+)) ?(.*)$`)

// parseLogLine leaves a line of another format whole.
func parseLogLine(line string, zone *time.Location) logLine {
	m := textRecord.FindStringSubmatch(line)
	if m == nil {
		return logLine{Text: line}
	}
	if when, err := time.Parse(time.RFC3339, m[1]); err == nil {
		m[1] = when.In(zone).Format("2 Jan 15:04:05")
	}
	return logLine{When: m[1], Text: m[3] + m[4], Details: m[5], Trouble: m[2] == "WARN" || m[2] == "ERROR"}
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
