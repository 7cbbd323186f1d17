package board

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Lengths, in characters, to which outside text is cut in the vault.
const (
	nameLength    = 80
	subjectLength = 120
	askLength     = 300
)

// Publish brings the vault up to date: it logs each change not yet logged, and
// mirrors the list. It writes nothing if there is no news, and may be repeated
// after any failure.
func (b *Board) Publish(ctx context.Context, now time.Time) error {
	return b.vault.Edit(ctx, func(v *vault.Editor) error {
		return errors.Join(b.logChanges(ctx, v), b.logBlocks(ctx, v), b.mirror(ctx, v, now))
	})
}

func (b *Board) logChanges(ctx context.Context, v *vault.Editor) error {
	entries := map[string][]string{}
	var last int64
	err := b.store.View(ctx, func(tx *store.Tx) error {
		events, err := tx.UnloggedEvents()
		for _, event := range events {
			item, err := tx.Item(event.Item)
			if err != nil {
				return err
			}
			m, err := tx.Message(event.Message)
			if err != nil {
				return err
			}
			entries[event.Domain], last = append(entries[event.Domain], b.logEntry(event, item, m.Message)), event.ID
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, domain := range slices.Sorted(maps.Keys(entries)) {
		if err := v.AppendOnce(filepath.Join(domain, "log.md"), entries[domain]); err != nil {
			return err
		}
		if err := b.store.Update(ctx, func(tx *store.Tx) error { return tx.MarkLogged(domain, last) }); err != nil {
			return err
		}
	}
	return nil
}

// logBlocks logs the senders whom an agent has blocked, since nothing else shows what is dropped.
func (b *Board) logBlocks(ctx context.Context, v *vault.Editor) error {
	blocks, err := store.Get(ctx, b.store, (*store.Tx).Blocks)
	for _, block := range blocks {
		if block.ByAgent.IsZero() || block.Logged {
			continue
		}
		at := block.ByAgent.In(b.settings.Timezone.Location)
		entry := fmt.Sprintf("## [%s] guard | blocked: %s\nWhy: %s (by %s, at %s)\n", at.Format(time.DateOnly), inert(guard.Sender(block.Sender).Shown(), nameLength),
			cmp.Or(inert(block.Note, askLength), "none was given."), Agent, at.Format(time.TimeOnly))
		if err := v.AppendOnce(filepath.Join("work", "log.md"), []string{entry}); err != nil {
			return err
		}
		if err := b.store.Update(ctx, func(tx *store.Tx) error { return tx.MarkBlockLogged(block.Sender) }); err != nil {
			return err
		}
	}
	return err
}

// logEntry ends in the change's number, which tells apart two like changes on one day.
func (b *Board) logEntry(e store.Event, item store.Item, m message.Message) string {
	who := m.Sender()
	if item.Mine {
		who = message.Compose("you, to %s", item.Who)
	}
	list := map[store.Kind]string{store.Reply: "unanswered", store.Waiting: "waiting", store.Promise: "promises"}[item.Kind]
	day := e.At.In(b.settings.Timezone.Location).Format(time.DateOnly)
	entry := fmt.Sprintf("## [%s] %s | %s %s: %s\n", day, list, e.Item, e.Action, title(who, m.Subject))
	if e.State.Live() && e.Actor != Person && !e.Ask.Empty() {
		entry += fmt.Sprintf("\"%s\"\n", inert(e.Ask, askLength))
	}
	return entry + fmt.Sprintf("Why: %s. (%s, by %s, change %d)\n", e.Note, e.Channel, e.Actor, e.ID)
}

func title(from, subject message.Cleared) string {
	if subject.Empty() || subject == from {
		return inert(from, nameLength)
	}
	return inert(from, nameLength) + " — " + inert(subject, subjectLength)
}

func inert(text message.Cleared, limit int) string { return vault.Inert(text.Shorten(limit).String()) }
