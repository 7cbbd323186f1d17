package briefing

import (
	"slices"
	"strconv"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/language"
	"brainsd/internal/message"
)

// section is a heading of the page.
type section string

// The sections that hold signals.
const (
	alerts      section = "Alerts"
	did         section = "What you did"
	commitments section = "Your commitments"
	expected    section = "What's expected of you"
	waiting     section = "Waiting on others"
	escalate    section = "To escalate"
	share       section = "To share"
	ended       section = "No longer open" // only in an update
	preparation section = "Preparation"    // a column of the agenda
)

var sections = []section{alerts, did, commitments, expected, waiting, escalate, share, ended}

// worth is what a section's first line counts for, when there is not room for all.
var worth = map[section]float64{
	alerts: 9, expected: 7, commitments: 7, escalate: 6, ended: 6, waiting: 5, preparation: 6, share: 4, did: 4,
}

// place is where a signal goes, whatever its worth.
type place int

const (
	ifRoom place = iota
	above        // it is due, overdue or alerting
	below
)

// signal is one thing that the page may say.
type signal struct {
	key     string // the same whenever the same thing is said
	section section
	claim   claim.Claim
	place   place
	rank    float64 // added to its section's worth

	source  string // with the next three, what its topics are found from
	subject string
	words   string
	person  person

	owed   claim.Claim // what it means for a meeting with that person, if anything
	logged string      // its line in the actions log, if it is an action
}

// passedOver is a signal that is recorded as told, so that it is never news, and is not said.
func passedOver(key string) signal { return signal{key: key} }

// repeats reports whether an earlier section already quotes a signal's words.
func (s signal) repeats(other signal) bool {
	return s.words != "" && s.words == other.words && s.source == other.source && other.place != below && slices.Index(sections, other.section) < slices.Index(sections, s.section)
}

// closed says, in an update, that a line of today's page no longer stands.
func closed(key string, statement, from claim.Text) signal {
	return signal{key: "over:" + key, section: ended, claim: claim.Derive(statement, from)}
}

// Ranks.
const (
	pressing = 1   // it is chased, or due soon
	echoed   = 1.5 // its topic came up in two sources
	minor    = -2
)

// dated marks a signal with the day by which it is due, given as midnight UTC.
func (s *signal) dated(due, now time.Time) {
	const soon = 3 * 24 * time.Hour
	var label claim.Text
	switch today := language.DayOf(now); {
	case due.IsZero():
		return
	case due.Before(today):
		s.place, s.rank, label = above, s.rank+pressing, claim.Strong(claim.Words("Was due %s:", claim.Day(due, now)))
	case due.Equal(today):
		s.place, s.rank, label = above, s.rank+2*pressing, claim.Strong(claim.Words("Due today:"))
	default:
		if label = claim.Words("Due %s:", claim.Day(due, now)); due.Sub(today) <= soon {
			s.rank += pressing
		}
		if due.Equal(today.AddDate(0, 0, 1)) {
			s.place = above
		}
	}
	s.claim = s.claim.Tagged(label, claim.Text{})
}

// digest is what one kind of source has to say.
type digest struct {
	signals      []signal
	caveats      []caveat
	notes        []claim.Text // for the Sources section
	pages        []string     // of the vault, that it drew on
	contradicted []claim.Text // what was left out
	unneeded     []string     // the keys of debts whose check still fails, though no line needs it
}

func (d *digest) add(other digest) {
	d.signals, d.notes = append(d.signals, other.signals...), append(d.notes, other.notes...)
	d.pages, d.contradicted = append(d.pages, other.pages...), append(d.contradicted, other.contradicted...)
	d.unneeded = append(d.unneeded, other.unneeded...)
	for _, c := range other.caveats {
		d.admit(c)
	}
}

func (d *digest) admit(c caveat) {
	if !slices.ContainsFunc(d.caveats, func(other caveat) bool { return other.key == c.key }) {
		d.caveats = append(d.caveats, c)
	}
}

func number(n int) claim.Text { return claim.Value(strconv.Itoa(n)) }

// count writes a number with the noun that fits it.
func count(n int, one, many message.Phrase) claim.Text {
	if n == 1 {
		return claim.Words("1 " + one)
	}
	return claim.Words("%s "+many, number(n))
}
