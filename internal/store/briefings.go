package store

import (
	"strings"
	"time"
)

// Briefing is one day's.
type Briefing struct {
	Day   string    // such as 2026-03-02
	Since time.Time // the start of what it covers
	At    time.Time // its latest run
}

// Briefings returns them all, oldest first.
func (t *Tx) Briefings() ([]Briefing, error) {
	return rows(t, func(b *Briefing) []any { return []any{&b.Day, asTime(&b.Since), asTime(&b.At)} }, `SELECT day, since, at FROM briefings ORDER BY day`)
}

// Told is something that a briefing said, with the mark that it had. An empty mark means that it was passed over.
type Told struct{ Day, Signal, Mark string }

// Told returns what the recent briefings said, oldest first.
func (t *Tx) Told() ([]Told, error) {
	return rows(t, func(s *Told) []any { return []any{&s.Day, &s.Signal, &s.Mark} }, `SELECT day, signal, mark FROM told ORDER BY day`)
}

// SaveBriefing records a run and the marks of its signals, and forgets what was told before a time.
func (t *Tx) SaveBriefing(b Briefing, marks map[string]string, forget time.Time) error {
	if err := t.exec(`INSERT INTO briefings VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET at = ?3`, b.Day, unix(b.Since), unix(b.At)); err != nil {
		return err
	}
	for signal, mark := range marks {
		if err := t.exec(`INSERT OR REPLACE INTO told VALUES (?, ?, ?)`, b.Day, signal, mark); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM told WHERE day IN (SELECT day FROM briefings WHERE at < ?)`, unix(forget))
}

// Debt is a caveat whose check has not passed yet.
type Debt struct {
	Key     string
	ID      string   // by which its box is found
	About   string   // our own words for it
	Members []string // digests of what it covers
	Days    []string // of the briefings that show it
	Waived  bool     // the person has ticked it
}

// Debts returns them all, oldest first.
func (t *Tx) Debts() ([]Debt, error) {
	return rows(t, func(d *Debt) []any {
		return []any{&d.Key, &d.ID, &d.About, asList(&d.Members), asList(&d.Days), &d.Waived}
	},
		`SELECT key, id, about, members, days, waived FROM debts ORDER BY days, key`)
}

// SaveDebt stores a debt.
func (t *Tx) SaveDebt(d Debt) error {
	return t.exec(`INSERT OR REPLACE INTO debts VALUES (?, ?, ?, ?, ?, ?)`, d.Key, d.ID, d.About, strings.Join(d.Members, " "), strings.Join(d.Days, " "), d.Waived)
}

// DeleteDebt forgets one that is settled.
func (t *Tx) DeleteDebt(key string) error { return t.exec(`DELETE FROM debts WHERE key = ?`, key) }
