package emaillog

import (
	"cmp"
	"slices"
	"time"

	"brainsd/internal/entities"
	"brainsd/internal/store"
)

// noteMentions puts each line through the gate.
func (p *plan) noteMentions(thread store.Export, found findings, today time.Time) {
	for _, e := range found.named {
		s := found.best[e]
		m := mentionOf(e, s)
		if !s.letter.ownDay {
			p.report.note("The date of %s %s, so the line for %s falls back to the thread's date, %s.",
				s.letter.label, cmp.Or(implausible(*s.letter, today), "is out of order"), e.Name, m.Date)
		}
		if s.letter.stranger != "" {
			q := mentionQuestion(thread, m)
			switch answer := p.answers[keyOf(q)]; answer.State {
			case store.Approved:
				m.Line, m.Gate = ToWrite, ""
				m.approve(answer)
			case store.Rejected:
				m.Line, m.Review = Rejected, answer.ID
			default:
				at := len(p.report.Mentions)
				m.Line = Pending
				p.questions = append(p.questions, question{q, func(r *Report, id store.ReviewID) { r.Mentions[at].Review = id }})
			}
		}
		p.report.Mentions = append(p.report.Mentions, m)
	}
}

func mentionOf(e *entities.Entity, s sighting) Mention {
	return Mention{
		Name: shownName(e), Type: e.Type, Path: e.Path, Match: s.how, Written: s.written, Signed: s.signed,
		Quote: s.quote(), Date: date(s.letter.day), Message: s.letter.label, Line: ToWrite, Gate: s.letter.stranger,
	}
}

func (p *plan) noteAmbiguous(thread store.Export, found findings) {
	lined := func(e *entities.Entity) int {
		return slices.IndexFunc(p.report.Mentions, func(m Mention) bool { return m.Path == e.Path && m.Line == ToWrite })
	}
	for _, d := range found.ambiguous {
		a := Ambiguity{Name: d.written, Quote: d.quote(), Date: date(d.letter.day), Message: d.letter.label, Untracked: d.rival}
		for _, e := range d.candidates {
			a.Candidates = append(a.Candidates, Candidate{shownName(e), e.Path})
		}
		q := nameQuestion(thread, d.key, a, d.letter.stranger)
		answer := p.answers[keyOf(q)]
		picked, _ := pick(answer) // it was checked when it was given
		if i := slices.IndexFunc(d.candidates, func(e *entities.Entity) bool { return e.Path == picked }); answer.State == store.Approved && i >= 0 {
			if e := d.candidates[i]; lined(e) < 0 {
				m := mentionOf(e, d.sighting)
				m.approve(answer)
				m.Gate, p.report.Mentions = "", append(p.report.Mentions, m)
			}
			continue
		}
		open := slices.ContainsFunc(d.candidates, func(e *entities.Entity) bool { return lined(e) < 0 })
		if at := len(p.report.Ambiguous); answer.ID == 0 && open && at < listLimit {
			p.questions = append(p.questions, question{q, func(r *Report, id store.ReviewID) { r.Ambiguous[at].Review = id }})
		}
		p.report.Ambiguous = append(p.report.Ambiguous, a)
	}
}

func (p *plan) noteProposed(all []unknown) {
	for _, u := range all {
		if p.answers[questionKey{kindEntity, u.key}].ID != 0 {
			continue // a no is for good, and so is deleting the file that a yes made
		}
		proposal := Proposal{Type: u.kind, Name: u.name, Quote: u.quote, Date: date(u.letter.day), Message: u.letter.label}
		if at := len(p.report.Proposed); at < listLimit {
			p.questions = append(p.questions, question{entityQuestion(u.key, proposal), func(r *Report, id store.ReviewID) { r.Proposed[at].Review = id }})
		}
		p.report.Proposed = append(p.report.Proposed, proposal)
	}
}
