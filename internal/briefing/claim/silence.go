package claim

import (
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/message"
)

// Check is what was done to establish a silence. The zero check establishes none.
type Check struct {
	Sources []board.Source // every one where an answer could be
	Unread  bool           // the thread has later messages that were not read
	// Since is what was read, came later and might be the answer, such as "Bo wrote in it on Monday".
	Since Text
	Now   time.Time // in the user's zone
}

// Absence is something that was looked for after some words, and not found.
type Absence struct {
	Lead     Text // who said the words, such as "Ana asked"
	Quote    Quote
	What     message.Phrase // such as "reply"
	Question Text           // to ask in place of asserting it
}

// Silence is the only way to claim that something did not happen. That is observed only if
// every source concerned was read to its end, lately, and nothing in them could be the answer.
func Silence(a Absence, check Check) Claim {
	c, what := Observe(a.Lead, a.Quote), Words(a.What)
	switch gap := check.gap(); {
	case !gap.Empty():
		c.mark, c.text = Unverified, Words("I did not find any %s after %s %s, but %s. Ask instead: %s", what, lower(a.Lead), a.Quote.cited(), gap, a.Question)
	case !check.Since.Empty():
		c.mark, c.text = Derived, Words("%s I did not find any %s in the whole thread (%s), but %s.", c.text, what, check.name(), check.Since)
	default:
		c.text = Words("%s No %s since: whole thread %s.", c.text, what, check.name())
	}
	return c
}

// lower fits a lead into the middle of a sentence.
func lower(lead Text) Text {
	const you = "You "
	if len(lead.plain) < len(you) || lead.plain[:len(you)] != you || lead.markdown[:len(you)] != you {
		return lead
	}
	return Text{"y" + lead.markdown[1:], "y" + lead.plain[1:]}
}

// gap says what keeps the check from counting, if anything does.
func (c Check) gap() Text {
	for _, s := range c.Sources {
		switch {
		case s.Snapshot:
			return Words("the conversation is known only from an export")
		case !s.Sound() || s.LastRead.IsZero():
			return Words("%s was not read", Code(s.Name))
		case !s.SeesSent:
			return Words("what you sent from %s cannot be seen", Code(s.Name))
		}
	}
	switch {
	case len(c.Sources) == 0:
		return Words("nothing was read for one")
	case c.Unread:
		return Words("the thread has a later message that was not read")
	}
	return Text{}
}

// name states the sources, and the time up to which all of them were read.
func (c Check) name() Text {
	var names []Text
	for _, s := range c.Sources {
		names = append(names, Code(s.Name))
	}
	oldest := slices.MinFunc(c.Sources, func(a, b board.Source) int { return a.LastRead.Compare(b.LastRead) })
	return Words("read in %s at %s", Join(", ", names...), Clock(oldest.LastRead, c.Now))
}

// Day writes the day of a time, in that time's own zone.
func Day(t, now time.Time) Text {
	if now.Sub(t).Abs() > 300*24*time.Hour {
		return Value(t.Format("2 Jan 2006"))
	}
	return Value(t.Format("Mon 2 Jan"))
}

// Clock writes a time in the zone of now, with its day unless that is today.
func Clock(t, now time.Time) Text {
	if t = t.In(now.Location()); t.Format(time.DateOnly) != now.Format(time.DateOnly) {
		return Words("%s %s", Day(t, now), Value(t.Format("15:04")))
	}
	return Value(t.Format("15:04"))
}
