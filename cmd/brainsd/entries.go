package main

import (
	"cmp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/store"
)

// What the three lists share.
const (
	entryIndent = 4
	askLength   = 300
	incomplete  = "Nothing is listed, but the picture is incomplete: see below."
	olderUsage  = "also show what is folded away under Older"
)

type listOptions struct{ full, older bool }

func (o *listOptions) register(command *cobra.Command) {
	command.Flags().BoolVar(&o.full, "full", false, "show each message whole")
	command.Flags().BoolVar(&o.older, "older", false, olderUsage)
}

func contextOf(e board.Entry) span { return say(faint, "%s", e.Context) }

// entries adds an ordered group, with a note on each entry.
func (p *page) entries(all []board.Entry, show listOptions, note func(board.Entry) span) {
	recent, older := board.Fold(all)
	for _, e := range recent {
		p.entry(e, show.full, note(e))
	}
	if p.olderGroup(len(older), show.older) {
		for _, e := range older {
			p.entry(e, show.full, note(e))
		}
	}
}

// olderGroup counts the older entries, and reports whether they are to follow.
func (p *page) olderGroup(n int, unfold bool) bool {
	if n == 0 {
		return false
	}
	const few = 5 // so few take no room
	unfold = unfold || n <= few
	hint := "(%d; --older shows them)"
	if unfold {
		hint = "(%d)"
	}
	p.gap()
	p.line(0, say(strong, "Older"), say(faint, hint, n))
	return unfold
}

func (p *page) entry(e board.Entry, full bool, note span) {
	p.gap()
	p.line(0, say(accent, "%s", e.ID), say(strong, "%s", titled(e.From.String(), e.Subject.String())), say(faint, "· %s", p.ago(e.ReceivedAt)))
	if !e.Ask.Empty() {
		p.line(entryIndent, say(plain, "“%s”", e.Ask.Shorten(askLength)))
	}
	p.line(entryIndent, note)
	if pressing := strings.Join(e.Pressing, "; "); pressing != "" {
		p.line(entryIndent, say(plain, "%s%s.", strings.ToUpper(pressing[:1]), pressing[1:]))
	}
	if e.URL != "" {
		p.line(entryIndent, say(faint, "%s", e.URL))
	}
	if full {
		way := map[store.Kind]string{store.Reply: "From", store.Waiting: "To"}[e.Kind]
		p.line(entryIndent, say(faint, "%s %s, in %s:", way, cmp.Or(e.Address, e.From), e.Account))
		p.quote(entryIndent, e.Body.String())
	}
}

func (p *page) snoozed(entries []board.Entry) {
	if len(entries) > 0 {
		p.gap()
	}
	for _, e := range entries {
		p.snoozedUntil(e.ID, e.SnoozedUntil)
	}
}

func (p *page) snoozedUntil(id store.ItemID, until time.Time) {
	p.line(0, say(faint, "%s is snoozed until %s.", id, p.clock(until)))
}

// stateOf names a state as suits an item's kind.
func stateOf(kind store.Kind, state store.State) string {
	if kind == store.Promise && state == store.Answered {
		return "kept"
	}
	return string(state)
}
