// Package sweeper decides whose turn it is in each conversation and who has promised
// what, and keeps the board to match.
//
// A sweep gathers conversations, decides without I/O, and applies. Its writes
// land in this order: board, vault, cursors. Any step may be repeated. In
// approval mode it proposes in the review queue instead of applying.
package sweeper

import (
	"context"
	"fmt"
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/model"
	"brainsd/internal/review"
	"brainsd/internal/store"
	"brainsd/internal/watermark"
)

// mailCursors is the folder, among the cursors, of mail accounts and imports.
const mailCursors = "mail"

// batchSize is how many conversations share a transaction.
const batchSize = 100

type sweep struct {
	*judge
	store   *store.Store
	cursors watermark.Cursors
	report  Report

	deferred  map[int64]bool          // conversations that must be judged again soon
	undecided map[int64]bool          // conversations that wait for the person
	asked     map[store.ReviewID]bool // the proposals that still apply
	unripe    map[int64]time.Time     // when I asked, in the conversations where it is too soon to wait
	backlog   bool                    // there is so much news that nearly every batch will write, and is decided only once
	offline   bool                    // the model is asked nothing new
}

func newSweep(s *store.Store, settings *config.Config, now time.Time) *sweep {
	return &sweep{
		judge: newJudge(s, settings, now),
		store: s,
		// A setting that could change the judgement makes the cursors start over.
		cursors: watermark.For(settings.State, "sweep", s.ID(), judgedBy(settings)),
		report: Report{
			Flagged: []Change{}, Unsure: []Change{}, Cleared: []Change{}, Updated: []Change{}, Waiting: []Change{}, Promises: []Change{},
			Skipped: map[string]int{}, Applied: settings.AutoSync,
		},
		deferred: map[int64]bool{}, undecided: map[int64]bool{}, asked: map[store.ReviewID]bool{}, unripe: map[int64]time.Time{},
	}
}

func judgedBy(settings *config.Config) string {
	return fmt.Sprint(settings.Identity(), settings.Lookback, settings.AutoSync, settings.Model.Name)
}

// Revisit judges at once what was muted, unmuted, released or posted, so that it shows, and nothing
// comes back that was answered meanwhile. It may run beside a sweep, and asks the model nothing.
func Revisit(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (Report, error) {
	w := newSweep(s, settings, now)
	w.offline = true
	revisits, err := store.Get(ctx, s, (*store.Tx).Revisits)
	if err != nil {
		return w.report, err
	}
	conversations, err := store.Get(ctx, s, (*store.Tx).Replays)
	if err != nil {
		return w.report, err
	}
	for _, r := range revisits {
		if r.Asked.IsZero() {
			conversations = append(conversations, r.Conversation)
		}
	}
	err = w.visit(ctx, conversations)
	return w.report, err
}

// Run judges what is new in the store, and checks every proposal again, and every
// live item if anything has changed. Only one sweep may run on a store at a time.
func Run(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (Report, error) {
	w := newSweep(s, settings, now)
	work, err := store.Get(ctx, s, w.gather)
	if err != nil {
		return w.report, err
	}
	w.backlog = work.arrived >= batchSize
	for batch := range slices.Chunk(work.conversations, batchSize) {
		if err := w.visit(ctx, batch); err != nil {
			return w.report, err
		}
	}
	if err := w.reweigh(ctx); err != nil {
		return w.report, err
	}
	if err := s.Update(ctx, func(tx *store.Tx) error { return w.record(tx, work) }); err != nil {
		return w.report, err
	}
	if err := s.Expire(ctx, now); err != nil {
		return w.report, err
	}
	// The store remembers what the vault lacks, so its failure need not hold the cursors back.
	if err := w.board.Publish(ctx, now); err != nil {
		w.report.VaultError = err.Error()
	}
	if err := w.moveCursors(work); err != nil {
		return w.report, err
	}
	w.report.Deferred = len(w.deferred) > 0
	w.report.Coverage, err = store.Get(ctx, s, func(tx *store.Tx) (board.Coverage, error) { return w.board.Coverage(tx, now) })
	return w.report, err
}

func (w *sweep) moveCursors(work work) error {
	for _, n := range work.news {
		if to := min(n.before(w.deferred), n.before(w.undecided)); to != n.from {
			if err := w.cursors.Advance(mailCursors, n.source.Name, to); err != nil {
				return err
			}
		}
	}
	for _, n := range work.chats {
		to := map[string]int64{}
		for _, chat := range n.moved {
			to[chat.Key] = max(to[chat.Key], chat.Change)
		}
		for _, chat := range n.moved {
			if w.undecided[chat.Conversation] {
				delete(to, chat.Key)
			}
		}
		for key, change := range to {
			if err := w.cursors.Advance(n.source.Name, key, change); err != nil {
				return err
			}
		}
		w.cursors.KeepOnly(n.source.Name, n.keys)
	}
	return nil
}

// visit decides on a snapshot, so that a sweep with no news takes no write lock.
// What needs a change is decided again as it is applied, so that whatever the
// person did meanwhile wins.
func (w *sweep) visit(ctx context.Context, conversations []int64) error {
	if w.backlog && w.model == nil {
		return w.apply(ctx, conversations)
	}
	var changing []int64
	var questions []model.Ask
	err := w.store.View(ctx, func(tx *store.Tx) error {
		for _, id := range conversations {
			p, err := w.decide(tx, id)
			switch {
			case err != nil:
				return err
			case len(p.changes)+len(p.questions) > 0:
				changing, questions = append(changing, id), append(questions, p.questions...)
			case p.skipped != "":
				w.report.Skipped[p.skipped]++
			}
		}
		return nil
	})
	if err != nil || len(changing) == 0 {
		return err
	}
	if !w.offline {
		if err := w.consult(ctx, questions); err != nil {
			return err
		}
	}
	return w.apply(ctx, changing)
}

func (w *sweep) apply(ctx context.Context, conversations []int64) error {
	return w.store.Update(ctx, func(tx *store.Tx) error {
		if !w.offline {
			tx.Judging()
		}
		if err := w.readMutes(tx); err != nil {
			return err
		}
		for _, id := range conversations {
			p, err := w.decide(tx, id)
			if err != nil {
				return err
			}
			if p.skipped != "" {
				w.report.Skipped[p.skipped]++
			}
			if err := w.carryOut(tx, id, p); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *sweep) decide(tx *store.Tx, conversation int64) (plan, error) {
	p, err := w.plan(tx, conversation)
	if p.deferred {
		w.deferred[conversation] = true
	}
	if !p.asked.IsZero() {
		w.unripe[conversation] = p.asked
	}
	return p, err
}

// carryOut makes the changes that need no approval, and proposes the next, unless
// the person has rejected it.
func (w *sweep) carryOut(tx *store.Tx, conversation int64, p plan) error {
	if w.report.Applied {
		p.free = len(p.changes)
	}
	step, err := w.advance(tx, p)
	if err != nil {
		return err
	}
	for _, change := range p.changes[:p.free] {
		if err := w.note(tx, change, 0); err != nil {
			return err
		}
	}
	if step == nil {
		return nil
	}
	r, err := review.Ask(tx, step.question, w.rules.now)
	if err != nil || r.State != store.Pending {
		return err
	}
	w.undecided[conversation], w.asked[r.ID] = true, true
	return w.note(tx, step.change, r.ID)
}

func (w *sweep) note(tx *store.Tx, change board.Change, proposal store.ReviewID) error {
	entry, err := w.board.Entry(tx, change.Item)
	w.report.add(change, entry, proposal)
	return err
}

// record notes how far each source has been judged and what to come back to, and
// takes back the proposals that no longer apply.
func (w *sweep) record(tx *store.Tx, work work) error {
	tx.Judging()
	for _, n := range work.news {
		if err := tx.SetSwept(n.source.Name, n.before(w.deferred)); err != nil {
			return err
		}
	}
	for _, n := range work.chats {
		if err := tx.SetSwept(n.source.Name, n.source.Settled); err != nil {
			return err
		}
	}
	for _, r := range work.revisits {
		if w.deferred[r.Conversation] {
			continue
		} else if err := tx.DeleteRevisit(r); err != nil {
			return err
		}
	}
	for conversation, asked := range w.unripe {
		if err := tx.AddRevisit(store.Revisit{Conversation: conversation, Asked: asked}); err != nil {
			return err
		}
	}
	for _, proposal := range work.proposals {
		r, err := tx.Review(proposal.ID) // the person may have decided meanwhile
		if err == nil && r.State == store.Pending && !w.asked[r.ID] {
			err = review.Lapse(tx, r)
		}
		if err != nil {
			return err
		}
	}
	if len(w.deferred) > 0 {
		work.grounds = ""
	}
	return tx.SetJudged(work.grounds)
}
