// Package briefing turns the day's signals into marked claims, and those into a page.
//
// A run gathers a digest from each kind of source, merges them into a plan without
// I/O, and applies that. Its writes land in this order: new debts, the actions log, the
// pages, and last the record of what was told. Any step may be repeated.
package briefing

import (
	"context"
	"path"
	"path/filepath"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

const folder = "briefings"

func pageOf(day string) string { return path.Join(folder, day+".md") }

// Path returns where a day's page is, or would be.
func Path(settings *config.Config, day string) string {
	return filepath.Join(settings.Vault, pageOf(day))
}

// Run writes today's briefing from the store as it stands, or adds what is new to it.
// The caller polls and sweeps first.
func Run(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (report Report, err error) {
	now = now.In(settings.Timezone.Location)
	files := vault.New(settings.Vault, settings.State)
	err = files.Edit(ctx, func(v *vault.Editor) error {
		page, err := readPage(v, now.Format(time.DateOnly))
		if err != nil {
			return err
		}
		debts, err := noteTicks(ctx, s, v)
		if err != nil {
			return err
		}
		f, err := gather(ctx, s, settings, v.Files(), now, !isBriefing(page))
		if err != nil {
			return err
		}
		p := decide(f, debts, page, settings.Briefing.Words)
		report = p.report(settings)
		return p.apply(ctx, s, v)
	})
	return report, err
}

func (p *plan) apply(ctx context.Context, s *store.Store, v *vault.Editor) error {
	if err := s.Update(ctx, func(tx *store.Tx) error { return saveDebts(tx, p.debts) }); err != nil {
		return err
	}
	if err := logActions(v, p.actions); err != nil {
		return err
	}
	if err := p.write(v); err != nil {
		return err
	}
	for _, d := range p.settled {
		setBoxes(v, d.Debt, true, d.note)
	}
	return s.Update(ctx, func(tx *store.Tx) error {
		for _, d := range p.settled {
			if err := tx.DeleteDebt(d.Key); err != nil {
				return err
			}
		}
		return tx.SaveBriefing(store.Briefing{Day: p.day(), Since: p.since, At: p.now}, p.told, p.from.Add(-lateness))
	})
}
