package briefing

import (
	"brainsd/internal/board"
	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
)

// Report is what a run added to the page, in plain words.
type Report struct {
	Path     string    `json:"path"`
	Date     string    `json:"date"`
	Outcome  Outcome   `json:"outcome"`
	Lead     string    `json:"lead"`
	Sections []Section `json:"sections"`
	Agenda   []Meeting `json:"agenda"`
	Notes    []string  `json:"notes"` // the lines under Sources
	Caveats  []Caveat  `json:"caveats"`
	board.Coverage
}

// Section is the claims under one heading.
type Section struct {
	Title string `json:"title"`
	Lines []Line `json:"lines"`
}

// Line is one claim.
type Line struct {
	Mark   claim.Mark `json:"mark"`
	Text   string     `json:"text"`
	Folded bool       `json:"folded"`
}

// Meeting is a row of the agenda.
type Meeting struct {
	Time        string `json:"time"`
	Title       string `json:"title"`
	Preparation []Line `json:"preparation"`
}

// Caveat is one box.
type Caveat struct {
	Text    string `json:"text"`
	Settled bool   `json:"settled"`
}

func (p *plan) report(settings *config.Config) Report {
	r := Report{
		Path: Path(settings, p.day()), Date: p.day(), Outcome: p.outcome, Lead: p.lead.Plain(),
		Sections: []Section{}, Agenda: []Meeting{}, Notes: []string{}, Caveats: []Caveat{}, Coverage: p.coverage,
	}
	for _, s := range sections {
		if lines := linesOf(p.lines, s); len(lines) > 0 {
			r.Sections = append(r.Sections, Section{string(s), lines})
		}
	}
	for _, row := range p.rows {
		r.Agenda = append(r.Agenda, Meeting{row.when.Plain(), row.Title.String(), linesOf(row.preparation, preparation)})
	}
	for _, text := range p.sources {
		r.Notes = append(r.Notes, text.Plain())
	}
	for _, b := range p.boxes {
		r.Caveats = append(r.Caveats, Caveat{b.text.Plain(), b.ticked})
	}
	return r
}

func linesOf(lines []*line, in section) []Line {
	all := []Line{}
	for _, l := range lines {
		if l.section == in {
			all = append(all, Line{l.claim.Mark(), l.claim.Text().Plain(), l.folded})
		}
	}
	return all
}
