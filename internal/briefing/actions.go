package briefing

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

const (
	mostActions = 15

	actionsLog    = "actions-log.md"
	actionsHeader = "# Actions log\n\nYour decisions, sign-offs, announcements and escalations, one a line. brainsd only appends to this file.\n"
)

// deeds is how each kind of action is logged, and what it counts for.
var deeds = map[language.Deed]struct {
	verb message.Phrase
	rank float64
}{
	language.Escalated: {"Escalated", 0.3},
	language.Decided:   {"Decided", 0.2},
	language.SignedOff: {"Signed off", 0.1},
	language.Announced: {"Announced", 0},
}

// actions is the digest of the user's own significant messages. Beyond the limit, the weightiest are kept.
func (g *gatherer) actions(tx *store.Tx) (d digest, err error) {
	var all []signal
	for _, m := range g.recent {
		key := fmt.Sprint("action:", m.ID)
		_, toldToday := g.today[key]
		mark, told := g.ever[key]
		if !m.mine || !m.Expires.IsZero() || !g.isNew(key, m.Time) || toldToday && !g.whole || told && mark == "" {
			continue
		}
		s, ok, err := g.action(tx, m)
		if err != nil {
			return d, err
		}
		if told { // as the weekend's are again on Monday
			s.logged, s.rank = "", s.rank-1
		}
		if ok {
			all = append(all, s)
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(all), func(a, b signal) int { return cmp.Compare(b.rank, a.rank) })
	for _, s := range all {
		if !slices.ContainsFunc(ranked[:min(len(ranked), mostActions)], func(kept signal) bool { return kept.key == s.key }) {
			s = passedOver(s.key)
		}
		d.signals = append(d.signals, s)
	}
	if beyond := len(all) - mostActions; beyond > 0 {
		d.notes = append(d.notes, claim.Words("Beyond the limit of %s, and not listed: %s.", number(mostActions), count(beyond, "action of yours", "actions of yours")))
	}
	return d, nil
}

func (g *gatherer) action(tx *store.Tx, m said) (s signal, ok bool, err error) {
	deed, sentence := language.DeedIn(g.asWritten(m))
	source := g.cite(m.Message, "", 0)
	quote, found := claim.Find(sentence, source)
	if !found {
		return s, false, nil
	}
	to, err := g.recipient(tx, m)
	if err != nil || to.text.Empty() {
		return s, false, err
	}
	told := deeds[deed]
	s = about("action", did, m.Message, sentence, to)
	s.claim, s.rank = claim.Observe(claim.Words("You told %s", to.text), quote), told.rank
	action := claim.Words(told.verb+": %s", quote.Said())
	if m.Room == store.NoChat && s.subject != "" {
		action = claim.Words("%s (%s)", action, claim.Outside(subjectOf(m.Message), titleLength))
	}
	s.logged = fmt.Sprintf("## [%s] %s — %s %s\n", m.Time.In(g.now.Location()).Format(time.DateOnly), action.Markdown(), m.Origin.Channel, to.text.Markdown())
	return s, true, nil
}

// recipient returns the main reader of a message of the user's, or nobody for a note to themselves.
func (g *gatherer) recipient(tx *store.Tx, m said) (person, error) {
	switch m.Room {
	case store.Group:
		return person{text: claim.Outside(cmp.Or(m.Subject, message.Compose("a group")), nameLength)}, nil
	case store.Direct:
		key, err := tx.ChatKey(m.Conversation)
		return g.people.find(m.Subject, key), err
	}
	to := slices.DeleteFunc(m.Recipients(), g.me.Owns)
	if len(to) == 0 {
		return person{}, nil
	}
	return g.people.find(cmp.Or(m.Names[to[0]], guard.Clear(to[0])), to[0]), nil
}

func logActions(v *vault.Editor, lines []string) error {
	if _, err := fs.Stat(v.Files(), actionsLog); err != nil {
		if err := v.Create(actionsLog, []byte(actionsHeader)); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return v.AppendOnce(actionsLog, lines)
}
