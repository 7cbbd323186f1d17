package briefing

import (
	"fmt"
	"slices"
	"strings"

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
type alert struct{ first, last, end said }

// alerts is the digest of the incidents, escalations and emergencies that nobody has called over.
func (g *gatherer) alerts(tx *store.Tx) (d digest, err error) {
	for _, a := range g.followAlerts() {
		s := about("alert", alerts, a.first.Message, a.first.alarm.Sentence, g.author(a.first.Message))
		if a.end.alarm.Over {
			if _, told := g.today[s.key]; told {
				d.signals = append(d.signals, g.allClear(a))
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
		if last := len(t.later) - 1; last >= 0 {
			check.Since = claim.Words("it went on until %s", claim.Clock(t.later[last].Time, g.now))
		}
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
		if s.Kind == message.List && !s.mine && !g.isColleague(s.From) {
			continue
		}
		if s.alarm.Sentence == "" {
			continue
		}
		var own *alert
		for _, a := range all {
			switch {
			case a.first.Conversation == s.Conversation:
				own = a
			case s.alarm.Over && !a.end.alarm.Over && a.isAbout(s):
				a.end = s
			}
		}
		switch {
		case own != nil && s.alarm.Over:
			own.end = s
		case own != nil && !own.end.alarm.Over:
			own.last = s
		case !s.alarm.Over && !s.mine && !s.muted && (!s.alarm.Recurs || own != nil):
			all = append(all, &alert{first: s, last: s})
		}
	}
	return all
}

// isAbout reports whether an all-clear in another conversation is for this alert.
func (a *alert) isAbout(end said) bool {
	subject := subjectOf(a.first.Message).String()
	if a.first.Room != store.NoChat {
		subject = ""
	}
	return subject != "" && strings.EqualFold(subject, subjectOf(end.Message).String()) || language.SameMatter(end.alarm.Sentence, subject+"\n"+a.first.alarm.Sentence)
}

func (g *gatherer) allClear(a *alert) signal {
	lead := claim.Words("You wrote")
	if !a.end.mine {
		lead = claim.Words("%s wrote", g.author(a.end.Message).text)
	}
	quote := quoteFrom(a.end.Message, a.end.alarm.Sentence, g.cite(a.end.Message, "", 0))
	return signal{key: fmt.Sprint("over:alert:", a.first.ID), section: ended, place: above, claim: claim.Observe(lead, quote)}
}

func (g *gatherer) isColleague(address string) bool {
	_, domain, _ := strings.Cut(address, "@")
	return !mail.IsWebmail(domain) && slices.ContainsFunc(g.me.Addresses, func(mine string) bool { return strings.HasSuffix(mine, "@"+domain) })
}
