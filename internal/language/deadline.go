package language

import (
	"slices"
	"time"

	"brainsd/internal/message"
)

// due returns the words that say by when a sentence's promise is kept, and the day
// that they mean. Of several times, it takes one that is a limit, and else the first
// after the verb.
func (p *passage) due(s *sentence, written time.Time) (words string, day time.Time) {
	c := calendar{s, p.tongue, DayOf(written)}
	moments := c.moments()
	verb := max(0, slices.IndexFunc(s.tokens, func(t token) bool { return t.opens.has(will | deed) }))
	if after := slices.IndexFunc(moments, func(m moment) bool { return m.from > verb }); after > 0 && (moments[after].rank > anHour || c.parted(moments[after-1].to, verb)) {
		moments = moments[after:]
	}
	if len(moments) == 0 {
		return "", time.Time{}
	}
	m := moments[0]
	for _, other := range moments[1:] {
		if m.rank == anHour || c.limits(other) && !c.limits(m) && other.rank > anHour {
			m = other
		}
	}
	if m.from > 0 && c.skip(m.from-1, at) == m.from {
		m.from--
	}
	for m.from > 0 && s.tokens[m.from-1].cues.has(by) {
		m.from--
	}
	return message.OneLine(s.text[s.tokens[m.from].start:s.tokens[m.to-1].end]), m.day
}

// parted reports whether a clause ends between two tokens.
func (c calendar) parted(from, to int) bool {
	return slices.ContainsFunc(c.tokens[from:max(from, to)], func(t token) bool { return !t.word || t.cues.has(filler|but) })
}

// limits reports whether a moment comes after "by" or the like.
func (c calendar) limits(m moment) bool {
	return c.tokens[m.from].cues.has(by) || m.from > 0 && c.tokens[m.from-1].cues.has(by)
}

// deadline returns the day by which a message wants its answer: a limit in or just
// after its ask, or an ask about today or tomorrow. Other days may lie in the past.
func (p *passage) deadline(ask *sentence, written time.Time) time.Time {
	place := slices.IndexFunc(p.sentences, func(s sentence) bool { return ask != nil && &s.tokens[0] == &ask.tokens[0] })
	if place < 0 || written.IsZero() {
		return time.Time{}
	}
	for i := place; i < min(len(p.sentences), place+3); i++ {
		c := calendar{&p.sentences[i], p.tongue, DayOf(written)}
		if !c.cues.has(by | when) {
			continue
		}
		for _, m := range c.moments() {
			// "How was your flight today?" has no deadline.
			asked := slices.ContainsFunc(c.tokens[:m.from], func(t token) bool { return t.cues.has(canYou | please | tell | need | send | propose) })
			near := c.skip(m.from, tomorrow) > m.from || c.skip(m.from, today) > m.from && asked
			if !m.day.Before(c.today) && (c.limits(m) && (i == place || c.cues.has(need|input|tell|wait) || c.words() <= 6) || i == place && near) {
				return m.day
			}
		}
	}
	return time.Time{}
}
