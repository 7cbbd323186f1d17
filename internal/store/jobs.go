package store

import "time"

// Job is what is remembered about a scheduled job.
type Job struct {
	Name    string
	Covered time.Time // no run that was due up to this time is still owed
	LastRun time.Time
	Error   string // of the last run
}

// Job returns a job's record, which is empty if it was never scheduled or run.
func (t *Tx) Job(name string) (Job, error) {
	job, err := first(rows(t, func(j *Job) []any { return []any{asTime(&j.Covered), asTime(&j.LastRun), &j.Error} },
		`SELECT covered, last_run, error FROM jobs WHERE name = ?`, name))
	job.Name = name
	return job, err
}

// SaveJob stores a job's record.
func (t *Tx) SaveJob(j Job) error {
	return t.note(`INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?)`, j.Name, unix(j.Covered), unix(j.LastRun), j.Error)
}
