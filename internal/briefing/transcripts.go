package briefing

import (
	"fmt"
	"slices"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/transcriptfile"
)

// Bounds on the digest of transcripts.
const (
	mostMeetings    = 300
	longestNotice   = 92 * 24 * time.Hour // from a meeting to the day of a task that it set
	mostOldMeetings = 5                   // from before the lookback, as a first read brings
	mostOfAKind     = 10
)

var sectionOf = map[language.PointKind]section{
	language.Commitment: commitments, language.Expectation: expected, language.Assurance: waiting,
	language.Blocker: escalate, language.Resolution: share,
}

// minutes is a transcript that is being read.
type minutes struct {
	store.Transcript
	turns []language.Turn
	fresh bool // no earlier briefing has read it
	old   bool
}

// transcripts is the digest of meetings. It only ever quotes them: a transcript shows what was said, and never how things stand.
func (g *gatherer) transcripts(tx *store.Tx) (d digest, err error) {
	horizon := g.now.Add(-time.Duration(g.settings.Lookback))
	all, total, err := tx.TranscriptsSince(slices.MinFunc([]time.Time{g.from, horizon, g.now.Add(-longestNotice)}, time.Time.Compare), mostMeetings)
	var read []claim.Text
	old := 0
	for i, t := range all {
		key := fmt.Sprint("transcript:", t.ID, ":", shortDigest(fmt.Sprint(t.Turns)))
		m := minutes{Transcript: t, fresh: g.isNew(key, t.Captured), old: t.Day.Before(language.DayOf(horizon))}
		if m.fresh {
			d.signals = append(d.signals, passedOver(key))
		}
		if m.old && m.fresh {
			old++
		}
		if m.old && old > mostOldMeetings {
			m.fresh = false // only what falls due is taken from it
		}
		if !m.fresh && g.now.Sub(t.Day) > longestNotice {
			continue
		}
		m.turns = g.turnsOf(t)
		g.points(m, all[:i], &d)
		if _, told := g.today[key]; m.fresh && (!told || g.whole) {
			read, d.pages = append(read, claim.Join(" ", m.link(), withheldIn(t))), append(d.pages, t.Page)
		}
	}
	if len(read) > 0 {
		d.notes = append(d.notes, claim.Words("Transcripts: %s.", claim.Join(", ", read...)))
	}
	if len(all) > 0 && len(g.me.Names) == 0 {
		d.admit(caveat{key: "names", about: claim.Words("your name"), text: claim.Words("Your part in meetings cannot be told without your name"), check: claim.Words("set %s", claim.Code("me.names"))})
	}
	if unread := total - len(all) + max(0, old-mostOldMeetings); unread > 0 && len(read) > 0 {
		d.notes = append(d.notes, claim.Words("Saved, and not read for this page: %s.", count(unread, "older transcript", "older transcripts")))
	}
	return d, err
}

func (m minutes) link() claim.Text { return claim.Page(m.Page, claim.Outside(m.Meeting, titleLength)) }

func withheldIn(t store.Transcript) claim.Text {
	n := len(slices.DeleteFunc(slices.Clone(t.Turns), func(turn store.Turn) bool { return turn.Text.String() != message.Withheld }))
	if n == 0 {
		return claim.Text{}
	}
	return claim.Words("(%s withheld by the guard)", count(n, "passage", "passages"))
}

func (g *gatherer) turnsOf(t store.Transcript) []language.Turn {
	turns := make([]language.Turn, len(t.Turns))
	for i, turn := range t.Turns {
		name := transcriptfile.Bare(turn.Speaker.String())
		turns[i] = language.Turn{Speaker: name, Mine: name == "Me" || g.people.isMe(name), Words: turn.Text.String()}
	}
	return turns
}

// points adds a meeting's signals: all of them while it is new, and after that each on its day.
func (g *gatherer) points(m minutes, laterMeetings []store.Transcript, d *digest) {
	counts := map[section]int{}
	add := func(in section, p language.Point, most int) {
		s, ok := g.point(m, in, p)
		_, told := g.earlier[s.key]
		dueSince := p.Due.After(language.DayOf(g.since.In(g.now.Location())))
		if !ok || (told || !m.fresh) && !dueSince || slices.ContainsFunc(d.signals, func(other signal) bool { return other.key == s.key }) {
			return
		}
		if g.overtaken(m, p, laterMeetings) {
			d.contradicted = append(d.contradicted, claim.Words("a line of %s", m.link()))
			if _, told := g.today[s.key]; told {
				d.signals = append(d.signals, closed(s.key, claim.Words(`"%s" seems settled`, claim.Outside(m.Turns[p.Turn].Text.Excerpt(p.Sentence), 2*titleLength)), claim.Words("a later message or meeting")))
			}
			return
		}
		if s.dated(p.Due, g.now); (m.old || told || !m.fresh) && (!dueSince || s.place != above) {
			s.place = below
		}
		if !m.Dated && !p.Due.IsZero() {
			s.claim = s.claim.Doubted(claim.Words("The day is a guess"), claim.Words("when the file was saved"))
		}
		if counts[in]++; counts[in] <= most || s.place == above {
			d.signals = append(d.signals, s)
		} else if counts[in] == most+1 && m.fresh {
			d.signals = append(d.signals, signal{key: fmt.Sprint("more:", m.ID, in), section: in, place: below, rank: 2 * minor,
				claim: claim.Derive(claim.Words("More of this kind was said"), m.link())})
		}
	}
	for _, p := range language.Points(g.me.Names, m.turns, m.Day) {
		add(sectionOf[p.Kind], p, mostOfAKind)
	}
	for _, i := range g.allInterests() {
		for at, turn := range m.turns {
			if turn.Mine || !m.fresh {
				continue
			}
			sentence := i.pick(g.speaker(m, at), "", turn.Words)
			// Whoever is of interest says much in a meeting, so it takes a keyword, a decision or an amount.
			if prose := language.Prose(sentence); len(prose) > 0 && (i.inWords(prose[0].Words) || language.Weight(prose[0]) > 3) {
				add(i.section, language.Point{Turn: at, Sentence: sentence}, mostOfAnInterest)
			}
		}
	}
}

func (g *gatherer) speaker(m minutes, at int) person {
	if name := m.turns[at].Speaker; name != "" && name != "Them" {
		return g.people.find(m.Turns[at].Speaker, "")
	}
	return person{}
}

func (g *gatherer) point(m minutes, in section, p language.Point) (signal, bool) {
	turn, when := m.Turns[p.Turn], claim.Day(m.Day, g.now)
	if !m.Dated {
		when = claim.Words("saved %s", when)
	}
	if turn.At != "" {
		when = claim.Words("%s, timestamp %s", when, claim.Value(turn.At))
	}
	quote, found := claim.Find(p.Sentence, claim.Source{Texts: []message.Cleared{turn.Text}, Where: m.link(), When: when})
	s := signal{key: fmt.Sprint("said:", m.ID, ":", in, ":", shortDigest(p.Sentence)), section: in, source: "transcripts", subject: m.Meeting.String(), words: p.Sentence}
	lead := claim.Words("You said")
	if !m.turns[p.Turn].Mine {
		s.person = g.speaker(m, p.Turn)
		switch {
		case !s.person.text.Empty():
			lead = claim.Words("%s said", s.person.text)
		case turn.Speaker.Empty() && turn.At == "":
			lead = claim.Words("The notes say")
		default:
			lead = claim.Words("Someone said")
		}
	}
	s.claim = claim.Observe(lead, quote.Keeping(p.Crux))
	if name := m.turns[p.Turn].Speaker; m.turns[p.Turn].Mine && name != "Me" && !isFullName(name) {
		s.claim = s.claim.Doubted(claim.Words("That seems to be you"), claim.Words("the first name alone"))
	}
	if in == expected || in == waiting {
		s.owed = claim.Observe(lead, quote.Cut(glimpse))
	}
	return s, found
}

// overtaken reports whether something later shows a task done, or a blocker gone.
func (g *gatherer) overtaken(m minutes, p language.Point, laterMeetings []store.Transcript) bool {
	// On the day itself, a message may have come before the meeting.
	later := func(s said) bool {
		return language.DayOf(s.Time.In(g.now.Location())).After(m.Day) || s.Time.After(m.Captured)
	}
	switch p.Kind {
	case language.Commitment, language.Expectation:
		return slices.ContainsFunc(g.recent, func(s said) bool { return s.mine && later(s) && language.Delivers(s.words, p.Sentence) })
	case language.Assurance:
		return slices.ContainsFunc(g.recent, func(s said) bool {
			return !s.mine && later(s) && g.author(s.Message).same(g.speaker(m, p.Turn)) && language.Delivers(s.words, p.Sentence)
		})
	case language.Blocker:
		return slices.ContainsFunc(g.recent, func(s said) bool {
			return later(s) && s.alarm.Plainly && language.SameMatter(s.alarm.Sentence, p.Sentence)
		}) ||
			slices.ContainsFunc(laterMeetings, func(t store.Transcript) bool {
				return t.Day.After(m.Day) && language.Unblocks(g.turnsOf(t), p.Sentence)
			})
	}
	return false
}
