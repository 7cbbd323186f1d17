package briefing

import (
	"fmt"
	"slices"

	"brainsd/internal/board"
	"brainsd/internal/briefing/claim"
	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// alertDays is how many working days an alert stays after it was last raised. Most end by phone, and leave no trace.
const alertDays = 3

// alert is a spell of trouble in one conversation.
type alert struct {
	first, last, end said
	again            []int64 // the messages after the first that raised it
}

// alerts is the digest of the incidents, escalations and emergencies that nobody has called over.
func (g *gatherer) alerts(tx *store.Tx) (d digest, err error) {
	all := g.followAlerts()
	for i, a := range all {
		s := about("alert", alerts, a.first.Message, a.first.alarm.Sentence, g.author(a.first.Message))
		for _, id := range a.again { // so that none is news once the first is too old to be read
			d.signals = append(d.signals, passedOver(fmt.Sprint("alert:", id)))
		}
		if a.end.alarm.Over {
			back := slices.ContainsFunc(all[i+1:], func(later *alert) bool { return later.first.Conversation == a.first.Conversation })
			if over, ok := g.allClear(a, s.key); ok && !back {
				d.signals = append(d.signals, over)
			}
			continue
		}
		items, err := tx.Items(a.first.Conversation)
		if err != nil {
			return d, err
		}
		faded := g.now.After(language.AfterWorkingDays(a.last.Time.In(g.now.Location()), alertDays)) && !g.isNew(s.key, a.last.Time)
		if faded || slices.ContainsFunc(board.OfKind(items, store.Reply), func(i store.Item) bool { return i.State == store.Dismissed && i.Holds(a.last.ID) }) {
			continue
		}
		t, err := readThread(tx, a.first.Message)
		if err != nil {
			return d, err
		}
		source := g.cite(a.first.Message, "", 0)
		check := g.check(t, person{}, source.Where, &d)
		check.Since = g.latestOn(a, t)
		s.place, s.claim = above, claim.Silence(claim.Absence{
			Lead: claim.Words("%s wrote", s.person.text), Quote: quoteFrom(a.first.Message, a.first.alarm.Sentence, source),
			What: "resolution", Question: claim.Words("is this over?"),
		}, check)
		d.signals = append(d.signals, s)
	}
	slices.Reverse(d.signals)
	return d, nil
}

func (g *gatherer) followAlerts() (all []*alert) {
	for _, s := range g.recent {
		// Strangers' troubles on a public list are not the user's.
		if s.Kind == message.List && !s.mine && !mail.IsColleague(g.me, s.From) {
			continue
		}
		// A group talks of many things at once.
		if s.alarm.Sentence == "" || s.alarm.Over && !s.alarm.Plainly && s.Room == store.Group {
			continue
		}
		var own *alert
		for _, a := range all {
			switch {
			case a.first.Conversation == s.Conversation:
				own = a
			case s.alarm.Plainly && !a.end.alarm.Over && a.isAbout(s):
				a.end = s
			}
		}
		switch {
		case own != nil && !own.end.alarm.Over && s.alarm.Over:
			own.end = s
		case own != nil && !own.end.alarm.Over:
			own.last, own.again = s, append(own.again, s.ID)
		case !s.alarm.Over && !s.mine && !s.muted && (!s.alarm.Recurs || own != nil):
			all = append(all, &alert{first: s, last: s})
		}
	}
	return all
}

// latestOn quotes the last word on an alert, since many end without saying so. A group moves on to other things.
func (g *gatherer) latestOn(a *alert, t thread) claim.Text {
	for _, m := range slices.Backward(t.later) {
		if !m.Held && m.Kind.Deliberate() && (m.Room != store.Group || m.Sent || m.From == a.first.From || m.ID == a.last.ID) {
			return claim.Words("%s %s at %s", g.wroteIt(m), g.glance(m), claim.Clock(m.Time, g.now))
		}
	}
	if last := len(t.later) - 1; last >= 0 {
		return claim.Words("it has later messages, up to %s", claim.Clock(t.later[last].Time, g.now))
	}
	return claim.Text{}
}

// isAbout reports whether an all-clear in another conversation is for this alert.
func (a *alert) isAbout(end said) bool {
	subject := subjectOf(a.first.Message).String()
	if a.first.Room != store.NoChat {
		subject = ""
	}
	return sameSubject(a.first.Message, end.Message) || language.SameMatter(end.alarm.Sentence, subject+"\n"+a.first.alarm.Sentence)
}

// allClear says once on what words an alert was taken to be over, so that none goes unseen through a misreading.
func (g *gatherer) allClear(a *alert, key string) (s signal, ok bool) {
	quote := quoteFrom(a.end.Message, a.end.alarm.Sentence, g.cite(a.end.Message, "", 0))
	trouble := quoteFrom(a.first.Message, a.first.alarm.Sentence, g.cite(a.first.Message, "", 0)).Cut(glimpse).Said()
	s = signal{key: "over:" + key, section: ended, place: above, claim: claim.Observe(claim.Words("After %s, %s", trouble, g.wroteIt(a.end.Message)), quote)}
	if !g.whole {
		_, told := g.today[key]
		return s, told
	}
	s.section, s.place, s.rank = alerts, below, minor
	s.claim = s.claim.Doubted(claim.Words("It seems to be over"), claim.Words("those words"))
	return s, g.isNew(s.key, a.end.Time)
}
