package briefing

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/language"
	"brainsd/internal/store"
)

// How the keys of caveats start. A source's name follows, or a message's id.
const (
	sourceKey = "source:"
	sentKey   = "sent:"
	bygoneKey = "bygone:"
	eventsKey = "events:"
	threadKey = "thread:"
)

// caveat is a check that did not pass just now.
type caveat struct {
	key     string
	about   claim.Text // a noun for it
	text    claim.Text
	check   claim.Text // that would settle it
	members []string   // what it covers; a tick does not hold for a new one
}

// box is a caveat's line on a page.
type box struct {
	id     string
	key    string // by which it is told
	ticked bool
	text   claim.Text
}

// settledDebt is one whose check has now passed.
type settledDebt struct {
	store.Debt
	note string
}

func shortDigest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:3])
}

// reckon matches the checks that failed just now with the debts of earlier runs.
func (p *plan) reckon(debts []store.Debt) (boxes []box) {
	for _, c := range p.caveats {
		var members []string
		for _, member := range c.members {
			members = append(members, shortDigest(member))
		}
		d := store.Debt{Key: c.key, ID: "c-" + shortDigest(c.key+p.now.String())}
		if at := slices.IndexFunc(debts, func(d store.Debt) bool { return d.Key == c.key }); at >= 0 {
			grown := slices.ContainsFunc(members, func(m string) bool { return !slices.Contains(debts[at].Members, m) })
			if debts[at].Waived && !grown {
				continue
			} else if !debts[at].Waived {
				d = debts[at]
			}
			if !grown {
				members = d.Members
			}
		}
		if d.About, d.Members = c.about.Plain(), members; !slices.Contains(d.Days, p.day()) {
			d.Days = append(slices.Clone(d.Days), p.day())
		}
		text := claim.Words("%s. Check: %s.", c.text, c.check)
		if first, err := time.Parse(time.DateOnly, d.Days[0]); err == nil && d.Days[0] < p.day() {
			age := int(language.DayOf(p.now).Sub(first) / (24 * time.Hour))
			text = claim.Words("%s Open for %s, since %s.", text, count(age, "day", "days"), claim.Page(pageOf(d.Days[0]), claim.Day(first, p.now)))
		}
		p.debts, boxes = append(p.debts, d), append(boxes, box{id: d.ID, key: fmt.Sprint(d.ID, members), text: text})
	}
	for _, d := range debts {
		if p.partial || slices.ContainsFunc(p.caveats, func(c caveat) bool { return c.key == d.Key }) {
			continue
		}
		outcome := p.finding(d)
		if d.Waived {
			d.Days = nil // its boxes are the person's
		} else {
			boxes = append(boxes, box{id: d.ID, key: "settled:" + d.ID, ticked: true, text: claim.Words("Settled (%s): %s.", claim.Value(d.About), outcome)})
		}
		p.settled = append(p.settled, settledDebt{d, fmt.Sprintf("Settled on %s: %s.", p.day(), outcome.Markdown())})
	}
	return boxes
}

// recheck runs again the checks of the debts that only a line of the page raises, since that line may be gone.
func (g *gatherer) recheck(tx *store.Tx) (d digest, err error) {
	debts, err := tx.Debts()
	if err != nil {
		return d, err
	}
	for _, debt := range debts {
		kind, name, _ := strings.Cut(debt.Key, ":")
		passes := true
		switch kind + ":" {
		case bygoneKey, sentKey, eventsKey:
			source, covered := g.coverage.Source(name)
			passes = covered && !source.Snapshot
		case threadKey:
			id, _ := strconv.ParseInt(name, 10, 64) // check wrote it
			start, err := tx.Message(id)
			if err != nil {
				return d, err
			}
			t, err := readThread(tx, start)
			if err != nil {
				return d, err
			}
			passes = start.ID != 0 && t.unread().Empty()
		}
		if !passes {
			d.unneeded = append(d.unneeded, debt.Key)
		}
	}
	return d, nil
}

// finding says what the check of a debt found.
func (p *plan) finding(d store.Debt) claim.Text {
	name, onSource := strings.CutPrefix(d.Key, sourceKey)
	switch source, covered := p.coverage.Source(name); {
	case onSource && covered:
		return claim.Words("it was read to the end at %s", claim.Clock(source.LastRead, p.now))
	case onSource:
		return claim.Words("it is no longer in the settings")
	case slices.Contains(p.unneeded, d.Key):
		return claim.Words("that was not found out, and no line rests on it any longer")
	}
	return claim.Words("checked again at %s, and no longer so", claim.Clock(p.now, p.now))
}

func saveDebts(tx *store.Tx, debts []store.Debt) error {
	for _, d := range debts {
		if err := tx.SaveDebt(d); err != nil {
			return err
		}
	}
	return nil
}
