package guard

import (
	"slices"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// precedents is the paragraphs that have been held, to know them when they come again.
type precedents struct {
	byWhole map[message.Digest]*precedent
	byRun   map[message.Digest][]*precedent
	quoters []store.Held // in quarantine for nothing but what they quote
}

type precedent struct {
	runs       int
	original   bool      // some message had it in its own words
	firstQuote time.Time // of the earliest message that was held for quoting it
	releasedTo []string  // the senders of the released messages that had it
}

// predates reports whether a message of a given time can be quoting p. Of
// messages that all quote it, the earliest is the one that stays held.
func (p *precedent) predates(written time.Time) bool {
	return p.original || !p.firstQuote.IsZero() && p.firstQuote.Before(written)
}

func newPrecedents(all []store.Held) *precedents {
	ps := &precedents{byWhole: map[message.Digest]*precedent{}, byRun: map[message.Digest][]*precedent{}}
	for _, h := range all {
		ps.note(h)
	}
	return ps
}

func (ps *precedents) note(h store.Held) {
	allQuoted := len(h.Faults) > 0
	for _, fault := range h.Faults {
		p := ps.byWhole[fault.Whole]
		if p == nil {
			p = &precedent{runs: len(fault.Runs)}
			ps.byWhole[fault.Whole] = p
			for _, run := range fault.Runs {
				ps.byRun[run] = append(ps.byRun[run], p)
			}
		}
		p.original, allQuoted = p.original || !fault.Quoted, allQuoted && fault.Quoted
		if fault.Quoted && (p.firstQuote.IsZero() || h.Time.Before(p.firstQuote)) {
			p.firstQuote = h.Time
		}
		if h.State == store.Released {
			p.releasedTo = append(p.releasedTo, h.Sender)
		}
	}
	if allQuoted && h.State == store.InQuarantine {
		ps.quoters = append(ps.quoters, h)
	}
}

// add notes a newly held message, and returns those that now turn out only to quote.
func (ps *precedents) add(h store.Held) (freed []store.Held) {
	const latest = 200 // a thread's messages are read close together, and a flood must stay quick
	ps.note(h)
	from := max(0, len(ps.quoters)-latest)
	kept := ps.quoters[:from]
	for _, quoter := range ps.quoters[from:] {
		if ps.onlyQuotes(quoter.Faults, quoter.Time) {
			freed = append(freed, quoter)
		} else {
			kept = append(kept, quoter)
		}
	}
	ps.quoters = kept
	return freed
}

// shared returns how many runs of words a paragraph has in common with each precedent.
func (ps *precedents) shared(f message.Fault) map[*precedent]int {
	const mostPerRun = 50 // a run that more have tells nothing, and would make a flood slow
	counts := map[*precedent]int{}
	for _, run := range f.Runs {
		all := ps.byRun[run]
		for _, p := range all[max(0, len(all)-mostPerRun):] {
			counts[p]++
		}
	}
	if p := ps.byWhole[f.Whole]; p != nil {
		counts[p] = len(f.Runs)
	}
	return counts
}

// released reports whether the person has let a paragraph through: this is a
// quotation of it with nothing added, or its sender has written it again.
func (ps *precedents) released(f message.Fault, sender string) bool {
	if !f.Quoted {
		p := ps.byWhole[f.Whole]
		return p != nil && slices.Contains(p.releasedTo, sender)
	}
	for p, shared := range ps.shared(f) {
		if p.releasedTo != nil && shared == len(f.Runs) {
			return true
		}
	}
	return false
}

// quotes reports whether a quoted paragraph is mostly part of a held one, or has
// most of one in it. Quotations are trimmed, and run into their neighbours.
func (ps *precedents) quotes(f message.Fault, written time.Time) bool {
	for p, shared := range ps.shared(f) {
		if f.Quoted && p.predates(written) && 4*shared >= 3*min(p.runs, len(f.Runs)) {
			return true
		}
	}
	return false
}

func (ps *precedents) onlyQuotes(faults []message.Fault, written time.Time) bool {
	return !slices.ContainsFunc(faults, func(f message.Fault) bool { return !ps.quotes(f, written) })
}

// apply returns the faults for which a message must be held, or if there are none,
// the paragraphs to withhold from it. Those include any quotation of a held
// paragraph that did not seem to steer this time, as when it is no longer hidden.
func (ps *precedents) apply(raw message.Raw, faults []message.Fault) (standing, withheld []message.Fault) {
	standing = slices.DeleteFunc(slices.Clone(faults), func(f message.Fault) bool { return ps.released(f, raw.From) })
	if !ps.onlyQuotes(standing, raw.Time) {
		return standing, nil
	}
	withheld = slices.DeleteFunc(standing, func(f message.Fault) bool { return f.Field == message.InBody }) // they are found again below
	body := field{name: message.InBody, text: raw.Body, paragraphs: paragraphs(raw.Body)}
	earlier := historyOf(raw.Body)
	for i := range body.paragraphs {
		if !earlier.holds(body.paragraph(i)) { // the author's own words need no digest
			continue
		}
		if f := body.describe(i, earlier); !ps.released(f, raw.From) && ps.quotes(f, raw.Time) {
			withheld = append(withheld, f)
		}
	}
	return nil, withheld
}
