package briefing

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"brainsd/internal/board"
	"brainsd/internal/briefing/claim"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// mostOfAList bounds what is said of each list. What is due is said all the same.
const mostOfAList = 60

// items is the digest of the board: replies owed either way, and promises.
func (g *gatherer) items(tx *store.Tx) (d digest, err error) {
	var lapsed []claim.Text
	for _, list := range []struct {
		kind    store.Kind
		section section
		command string
	}{{store.Reply, expected, "brainsd unanswered"}, {store.Waiting, waiting, "brainsd waiting"}, {store.Promise, commitments, "brainsd promises"}} {
		open, err := g.board.Open(tx, list.kind, g.now)
		if err != nil {
			return d, err
		}
		unsaid := 0
		for i, item := range open {
			due := !item.Due.IsZero() && !item.Due.After(language.DayOf(g.now))
			if i >= mostOfAList && (!due || item.Older) {
				unsaid++
				continue
			}
			s, stands, err := g.item(tx, item.Item, &d)
			if err != nil {
				return d, err
			} else if !stands {
				d.contradicted = append(d.contradicted, claim.Value(item.ID.String()))
				if _, told := g.today[s.key]; told {
					d.signals = append(d.signals, closed(item.ID.String(), claim.Words("%s seems settled", nameOf(item.ID, s)), claim.Words("a later message in its thread")))
				}
				continue
			}
			if s.dated(item.Due, g.now); item.Older && due {
				lapsed = append(lapsed, claim.Value(item.ID.String()))
			}
			if item.Older || item.State == store.Unsure && !due {
				s.place, s.rank, s.owed = below, minor, claim.Claim{}
			}
			d.signals = append(d.signals, s)
		}
		if unsaid > 0 {
			d.signals = append(d.signals, signal{key: "more:" + string(list.kind), section: list.section, place: below, rank: 2 * minor,
				claim: claim.Derive(claim.Words("%s more are listed", number(unsaid)), claim.Code(list.command))})
		}
	}
	// Nothing closes a promise but its owner, so these would otherwise fill the page for good.
	if len(lapsed) > 0 {
		d.signals = append(d.signals, signal{key: "lapsed", section: commitments, place: above, rank: minor,
			claim: claim.Derive(claim.Words("Long past their day, and quoted below: %s", claim.Join(", ", lapsed...)), claim.Words("your lists"))})
	}
	return d, g.noteAnswered(tx, &d)
}

// item returns an item's signal, and whether the gathered material leaves it standing.
func (g *gatherer) item(tx *store.Tx, item store.Item, d *digest) (s signal, stands bool, err error) {
	shown, err := tx.Message(item.Message)
	if err != nil {
		return s, false, err
	}
	s = g.aboutItem(item, shown)
	source := g.cite(shown, item.URL, item.ID)
	lead, quote := leadOf(item, s.person), quoteFrom(shown, item.Ask.String(), source)
	if item.State != store.Unsure {
		source.Where, source.When = claim.Link(claim.Value(item.ID.String()), cmp.Or(item.URL, linkTo(shown))), g.dayOf(shown.Time)
		s.owed = claim.Observe(lead, quoteFrom(shown, item.Ask.String(), source).Cut(glimpse))
	}
	if s.claim = claim.Observe(lead, quote); item.Kind == store.Promise {
		stands, err = g.promise(tx, &s, item, shown)
	} else {
		stands, err = g.ask(tx, &s, item, shown, claim.Absence{Lead: lead, Quote: quote, What: "reply"}, d)
	}
	return s, stands, err
}

// aboutItem returns an item's signal, as yet without a claim.
func (g *gatherer) aboutItem(item store.Item, shown store.Message) signal {
	who := g.author(shown)
	if item.Mine {
		who = g.people.find(item.Who, cmp.Or(message.PhoneAddress(item.Address.String()), item.Address.String()))
	}
	return about(item.ID.String(), expected, shown, item.Ask.String(), who)
}

// nameOf is enough to know an item by.
func nameOf(id store.ItemID, s signal) claim.Text {
	return claim.Words("%s (%s)", claim.Value(id.String()), claim.Join(", ", s.person.text, claim.Outside(guard.Clear(s.subject), titleLength)))
}

func leadOf(item store.Item, who person) claim.Text {
	lead := message.Phrase("%s asked")
	switch {
	case item.Kind == store.Promise && item.Mine:
		lead = "You promised %s"
	case item.Kind == store.Promise:
		lead = "%s promised"
	case item.Mine:
		lead = "You asked %s"
	case item.State == store.Unsure:
		lead = "%s wrote"
	case item.Chasers > 0:
		lead = "%s asked again"
	}
	return claim.Words(lead, who.text)
}

func (g *gatherer) ask(tx *store.Tx, s *signal, item store.Item, shown store.Message, a claim.Absence, d *digest) (stands bool, err error) {
	first := shown
	for _, id := range item.Asks {
		if m, err := tx.Message(id); err != nil {
			return false, err
		} else if follows(first, m) {
			first = m
		}
	}
	t, err := readThread(tx, first)
	if err != nil || slices.ContainsFunc(t.later, func(m store.Message) bool {
		return m.Added > item.Floor && follows(m, shown) && g.settles(m, shown, s.person)
	}) {
		return false, err
	}
	switch a.Question = claim.Words("did I answer this?"); {
	case item.Mine:
		s.section, a.Question = waiting, claim.Words("where are we on this?")
	case shown.Kind == message.Posted: // no source would show the reply
		s.claim, s.owed = s.claim.Doubted(claim.Words("It wants your reply"), claim.Words("an agent's word alone")), claim.Claim{}
		return true, nil
	case item.State == store.Unsure:
		s.claim = s.claim.Doubted(claim.Words("It may want your reply"), claim.Words("how it is worded and addressed"))
		return true, nil
	}
	check := g.check(t, s.person, claim.Value(item.ID.String()), d)
	if check.Since = g.lastWord(t); check.Since.Empty() {
		check.Since, err = g.elsewhere(tx, t, s.person)
	}
	s.claim, s.rank = claim.Silence(a, check), float64(pressing*min(1, item.Chasers))
	return true, err
}

// settles reports whether a later message is the answer to an ask, or its asker's thanks for one.
func (g *gatherer) settles(m, ask store.Message, other person) bool {
	mine, iAsked := g.wrote(m), g.wrote(ask)
	switch {
	case m.Held || !m.Kind.Deliberate() || m.Room != store.NoChat && m.Aside(ask.Envelope):
		return false
	case mine == iAsked:
		return (mine || m.From == ask.From) && language.ThanksForAnswer(g.read(m).words)
	case m.Room == store.Direct:
		return true
	case mine:
		return slices.Contains(m.Recipients(), ask.From)
	}
	return m.From == other.address
}

// promise quotes a promise and its day. It never says that one was not kept, since no message shows that.
func (g *gatherer) promise(tx *store.Tx, s *signal, item store.Item, shown store.Message) (stands bool, err error) {
	t, err := readThread(tx, shown)
	if s.section = commitments; !item.Mine {
		s.section = waiting
	}
	later := slices.DeleteFunc(t.later, func(m store.Message) bool {
		return g.wrote(m) != item.Mine || !item.Mine && m.From != shown.From || !m.Kind.Deliberate() || m.Time.Sub(shown.Time) < board.SameBreath
	})
	if len(later) > 0 {
		last := later[len(later)-1]
		s.claim = s.claim.Doubted(claim.Words("That may have changed"), claim.Words("a later %s, on %s", g.glance(last), g.dayOf(last.Time)))
		s.rank = minor
	}
	return !slices.ContainsFunc(later, func(m store.Message) bool {
		return m.Added > item.Floor && language.Delivers(g.read(m).words, item.Ask.String())
	}), err
}

// noteAnswered follows up the items that today's page lists, and that a sweep has closed since.
func (g *gatherer) noteAnswered(tx *store.Tx, d *digest) error {
	for _, key := range slices.Sorted(maps.Keys(g.today)) {
		name, _, _ := strings.Cut(key, ":")
		id, err := store.ParseItemID(name)
		if err != nil {
			continue // it is no item's key
		}
		events, err := tx.Events(id)
		if err != nil {
			return err
		}
		if len(events) == 0 || events[0].Actor != board.Sweep || events[0].State != store.Answered && events[0].State != store.Withdrawn {
			continue
		}
		item, err := tx.Item(id)
		if err != nil {
			return err
		}
		shown, err := tx.Message(item.Message)
		if err != nil {
			return err
		}
		over := closed(id.String(), claim.Words("%s is closed: %s", nameOf(id, g.aboutItem(item, shown)), claim.Value(events[0].Note)), claim.Words("its thread"))
		if !slices.ContainsFunc(d.signals, func(s signal) bool { return s.key == over.key }) {
			d.signals = append(d.signals, over)
		}
	}
	return nil
}
