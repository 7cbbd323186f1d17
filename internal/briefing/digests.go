package briefing

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Digests is what a briefing would say now, by source.
type Digests struct {
	Since    time.Time `json:"since"`
	BySource []Digest  `json:"digests"`
	Agenda   []Meeting `json:"agenda"`
	Notes    []string  `json:"notes"`
	Caveats  []Caveat  `json:"caveats"`
}

// Digest is one source's signals, the most important first.
type Digest struct {
	Source  string   `json:"source"`
	Signals []Signal `json:"signals"`
}

// Signal is a claim, with the heading that it would go under.
type Signal struct {
	Section string     `json:"section"`
	Mark    claim.Mark `json:"mark"`
	Text    string     `json:"text"`
}

// Preview gathers as [Run] does, and writes nothing, so what it returns is still news for the next briefing.
func Preview(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (all Digests, err error) {
	err = vault.New(settings.Vault, settings.State).View(func(files fs.FS) error {
		f, err := gather(ctx, s, settings, files, now.In(settings.Timezone.Location), true)
		if err != nil {
			return err
		}
		p := decide(f, nil, "", settings.Briefing.Words)
		r := p.report(settings)
		all = Digests{Since: p.since, BySource: []Digest{}, Agenda: r.Agenda, Notes: r.Notes, Caveats: r.Caveats}
		for _, l := range p.lines {
			source := cmp.Or(l.source, "lists")
			at := slices.IndexFunc(all.BySource, func(d Digest) bool { return d.Source == source })
			if at < 0 {
				at, all.BySource = len(all.BySource), append(all.BySource, Digest{Source: source})
			}
			all.BySource[at].Signals = append(all.BySource[at].Signals, Signal{string(l.section), l.claim.Mark(), l.claim.Text().Plain()})
		}
		return nil
	})
	return all, err
}
