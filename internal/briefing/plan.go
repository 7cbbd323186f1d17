package briefing

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/store"
)

// Outcome is what a run did to the page.
type Outcome string

// The outcomes. Their values are in the JSON.
const (
	Written   Outcome = "written"
	Updated   Outcome = "updated"
	Unchanged Outcome = "unchanged"
)

// plan is what a run will write.
type plan struct {
	findings
	outcome Outcome
	lead    claim.Text
	lines   []*line // most important first
	rows    []row
	sources []claim.Text
	boxes   []box

	actions []string // for the log
	told    map[string]string
	debts   []store.Debt
	settled []settledDebt
}

// line is a signal that will be said.
type line struct {
	signal
	folded bool
}

// row is a meeting of the agenda.
type row struct {
	meeting
	preparation []*line
}

func (p *plan) day() string { return p.now.Format(time.DateOnly) }

// decide merges the digests. page is today's, as it stands.
func decide(f findings, debts []store.Debt, page string, budget int) *plan {
	p := &plan{findings: f, outcome: Written, told: map[string]string{}}
	if !f.whole {
		p.outcome = Unchanged
	}
	// The page itself shows what an interrupted run said, and the record what the person has since deleted.
	isNews := func(key, gist string, mark claim.Mark) bool {
		before, told := f.today[key]
		if p.told[key] = string(mark); told && mark == claim.Unverified {
			p.told[key] = string(before)
		}
		// A line that could not be verified again still holds as of the time that it states.
		if before != "" && mark != before && mark != claim.Unverified {
			return f.whole || !hasLine(page, mark, gist)
		}
		return f.whole || !told && !strings.Contains(page, gist)
	}
	for _, s := range p.signals {
		if s.logged != "" {
			p.actions = append(p.actions, s.logged)
		}
	}
	f.people.crossReference(p.signals, p.meetings)
	slices.SortStableFunc(p.signals, func(a, b signal) int { return cmp.Compare(b.rank, a.rank) })
	for _, s := range p.signals {
		if isNews(s.key, s.claim.Gist(), s.claim.Mark()) && s.claim.Mark() != "" && (s.section != ended || !f.whole) {
			if (s.section == escalate || s.section == share) && slices.ContainsFunc(p.signals, s.repeats) {
				s.place = below
			}
			p.lines = append(p.lines, &line{signal: s})
		}
	}
	for _, m := range p.meetings {
		if r := (row{meeting: m}); isNews(m.key, m.cells().Markdown(), claim.Observed) {
			for _, s := range m.prepare(p.signals) {
				r.preparation = append(r.preparation, &line{signal: s})
			}
			p.rows = append(p.rows, r)
		}
	}
	for _, b := range p.reckon(debts) {
		if isNews(b.key, b.markdown(), claim.Observed) {
			p.boxes = append(p.boxes, b)
		}
	}
	if !f.whole && len(p.lines)+len(p.rows)+len(p.boxes)+len(p.pageLinks(page)) > 0 {
		p.outcome = Updated
	}
	p.lead, p.sources = p.opening(), p.sourceLines()
	p.fold(budget)
	return p
}

func hasLine(page string, mark claim.Mark, gist string) bool {
	return slices.ContainsFunc(strings.Split(page, "\n"), func(line string) bool {
		return strings.Contains(line, "- "+string(mark)) && strings.Contains(line, gist)
	})
}

// opening says what the page covers. It gives no all-clear unless everything was read.
func (p *plan) opening() claim.Text {
	if !p.whole {
		return claim.Text{}
	}
	lead := claim.Words("Written at %s, on what came since %s.", claim.Clock(p.now, p.now), claim.Clock(p.since, p.now))
	switch {
	case p.partial || !p.coverage.Sound() || len(p.coverage.Sources) == 0:
		return claim.Words("%s %s see below.", lead, claim.Strong(claim.Words("Not everything was read:")))
	case len(p.lines)+len(p.rows) > 0:
		return lead
	case p.coverage.Complete() && len(p.caveats) == 0 && len(p.contradicted) == 0:
		return claim.Words("%s I found nothing for you in the sources below.", lead)
	}
	return claim.Words("%s The picture is incomplete: see below.", lead)
}

func wordsIn(texts ...claim.Text) (n int) {
	for _, t := range texts {
		n += len(strings.Fields(t.Plain()))
	}
	return n
}

// fold spends a budget of words on the lines that are worth most. A section's first line is worth
// much more than the rest, and each further one less, so that no long list crowds out another section.
func (p *plan) fold(budget int) {
	const first, step = 5, 0.6           // worth
	const headings, fewestSpare = 25, 60 // words
	slices.SortStableFunc(p.lines, func(a, b *line) int { return cmp.Compare(a.order(), b.order()) })
	budget -= headings + wordsIn(p.lead) + wordsIn(p.sources...)
	for _, b := range p.boxes {
		budget -= wordsIn(b.text)
	}
	type bid struct {
		*line
		worth float64
	}
	var bids []bid
	places := map[string]float64{}
	offer := func(l *line, list string) {
		switch l.place {
		case above:
			budget -= 1 + wordsIn(l.claim.Text())
		case below:
			l.folded = true
		default:
			b := bid{l, worth[l.section] + l.rank - step*places[list]}
			if places[list] == 0 && l.rank >= 0 && l.section != preparation {
				b.worth += first
			}
			bids = append(bids, b)
		}
		places[list]++
	}
	for _, l := range p.lines {
		offer(l, string(l.section))
	}
	for _, r := range p.rows {
		budget -= wordsIn(r.cells())
		for _, l := range r.preparation {
			offer(l, r.key)
		}
	}
	slices.SortStableFunc(bids, func(a, b bid) int { return cmp.Compare(b.worth, a.worth) })
	budget = max(budget, fewestSpare)
	for _, b := range bids {
		budget -= 1 + wordsIn(b.claim.Text())
		b.folded = budget < 0
	}
}

// order is a line's place within its section.
func (l *line) order() int { return slices.Index([]place{above, ifRoom, below}, l.place) }
