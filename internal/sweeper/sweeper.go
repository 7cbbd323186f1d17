// Package sweeper decides whose turn it is in each conversation, and keeps the
// board to match.
//
// A sweep gathers conversations, decides without I/O, and applies. Its writes
// land in this order: board, vault, cursors. Any step may be repeated.
package sweeper

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/store"
	"brainsd/internal/watermark"
)

// mailCursors is the folder, among the cursors, of mail accounts and imports.
const mailCursors = "mail"

// batchSize is how many conversations share a transaction.
const batchSize = 100

type sweep struct {
	store   *store.Store
	board   *board.Board
	cursors watermark.Cursors
	rules   rules
	report  Report
}

// Run judges what is new in the store, and checks every live item again. Only
// one sweep may run on a store at a time.
func Run(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (Report, error) {
	w := &sweep{
		store: s,
		board: board.New(s, settings),
		// A setting that could change the judgement makes the cursors start over.
		cursors: watermark.For(settings.State, "sweep", s.ID(), fmt.Sprint(settings.Identity(), settings.Lookback)),
		rules:   rules{me: settings.Identity(), lookback: time.Duration(settings.Lookback), now: now},
		report: Report{
			Flagged: []Change{}, Unsure: []Change{}, Cleared: []Change{}, Updated: []Change{},
			Skipped: map[string]int{}, Applied: settings.AutoSync,
		},
	}
	work, err := store.Get(ctx, s, w.gather)
	if err != nil {
		return w.report, err
	}
	for batch := range slices.Chunk(work.conversations, batchSize) {
		if err := w.judge(ctx, batch); err != nil {
			return w.report, err
		}
	}
	if err := w.record(ctx, work); err != nil {
		return w.report, err
	}
	// The store remembers what the vault lacks, so its failure need not hold the cursors back.
	if err := w.board.Publish(ctx, now); err != nil {
		w.report.VaultError = err.Error()
	}
	for source, change := range work.cursors {
		if err := w.cursors.Advance(mailCursors, source, change); err != nil {
			return w.report, err
		}
	}
	w.report.Coverage, err = store.Get(ctx, s, func(tx *store.Tx) (board.Coverage, error) { return w.board.Coverage(tx, now) })
	return w.report, err
}

// work is what a sweep has to look at.
type work struct {
	conversations []int64
	cursors       map[string]int64 // where each source's cursor goes afterwards
}

func (w *sweep) gather(tx *store.Tx) (work, error) {
	sources, err := tx.Sources()
	if err != nil {
		return work{}, err
	}
	w.rules.reading = slices.DeleteFunc(slices.Clone(sources), func(s store.Source) bool { return !s.Active || !s.Unsettled || s.Error != "" })

	due, passed, cursors := map[int64]bool{}, map[int64]string{}, map[string]int64{}
	for _, source := range sources {
		position := w.cursors.Position(mailCursors, source.Name, source.Swept)
		if position == source.Settled {
			continue
		}
		cursors[source.Name] = source.Settled
		changes, err := tx.Changes(source.Name, position, source.Settled)
		if err != nil {
			return work{}, err
		}
		for _, c := range changes {
			switch {
			case !w.rules.recent(c.Time, c.Anchor):
				passed[c.Conversation] = tooOld
			case !c.Kind.Typed():
				passed[c.Conversation] = notPersonal
			default:
				due[c.Conversation] = true
			}
		}
	}
	live, err := tx.LiveItems()
	for _, item := range live {
		due[item.Conversation] = true
	}
	for conversation, reason := range passed {
		if !due[conversation] {
			w.report.Skipped[reason]++
		}
	}
	return work{slices.Sorted(maps.Keys(due)), cursors}, err
}

// judge decides on a snapshot, so that a sweep with no news takes no write lock.
// What needs a change is decided again as it is applied, so that whatever the
// person did meanwhile wins.
func (w *sweep) judge(ctx context.Context, conversations []int64) error {
	var changing []int64
	err := w.store.View(ctx, func(tx *store.Tx) error {
		for _, id := range conversations {
			p, err := w.plan(tx, id)
			w.report.Deferred = w.report.Deferred || p.deferred
			switch {
			case err != nil:
				return err
			case len(p.changes) > 0:
				changing = append(changing, id)
			case p.skipped != "":
				w.report.Skipped[p.skipped]++
			}
		}
		return nil
	})
	if err != nil || len(changing) == 0 {
		return err
	}
	return w.store.Update(ctx, func(tx *store.Tx) error {
		for _, id := range changing {
			if err := w.apply(tx, id); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *sweep) plan(tx *store.Tx, id int64) (p plan, err error) {
	var c conversation
	if c.id, err = tx.Surviving(id); err != nil {
		return p, err
	}
	if c.messages, err = tx.Messages(c.id); err != nil {
		return p, err
	}
	if c.items, err = tx.Items(c.id); err != nil {
		return p, err
	}
	return w.rules.decide(c), nil
}

func (w *sweep) apply(tx *store.Tx, conversation int64) error {
	p, err := w.plan(tx, conversation)
	if err != nil {
		return err
	}
	w.report.Deferred = w.report.Deferred || p.deferred
	for _, change := range p.changes {
		if w.report.Applied {
			if change.Item.ID, err = board.Apply(tx, board.Sweep, w.rules.now, change); err != nil {
				return err
			}
		}
		entry, err := w.board.Entry(tx, change.Item)
		if err != nil {
			return err
		}
		w.report.add(change, entry)
	}
	return nil
}

// record notes in the store how far the board reflects each source. Whatever was
// deferred or only proposed must be found again, so then no cursor moves.
func (w *sweep) record(ctx context.Context, work work) error {
	pending := 0
	if !w.report.Applied {
		pending = len(w.report.Changes())
	}
	if pending > 0 || w.report.Deferred {
		clear(work.cursors)
	}
	return w.store.Update(ctx, func(tx *store.Tx) error {
		for source, change := range work.cursors {
			if err := tx.SetSwept(source, change); err != nil {
				return err
			}
		}
		return tx.SetPending(pending)
	})
}
