package sweeper

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"

	"brainsd/internal/board"
	"brainsd/internal/entities"
	"brainsd/internal/store"
)

// addOpen adds the conversations of the open items, which much besides their own news can change.
// If nothing has changed since they were last judged, only those whose snooze is over are added.
func (w *sweep) addOpen(tx *store.Tx, sources []store.Source, due map[int64]bool) (grounds string, err error) {
	revision, judged, err := tx.Revision()
	if err != nil {
		return "", err
	}
	grounds = w.grounds(revision, sources)
	for _, kind := range []store.Kind{store.Reply, store.Waiting} { // only news changes a promise
		live, err := tx.LiveItems(kind)
		if err != nil {
			return "", err
		}
		for _, item := range live {
			if !due[item.Conversation] && (grounds == "" || grounds != judged || board.SnoozeOver(item, w.rules.now)) {
				due[item.Conversation], w.quiet[item.Conversation] = true, true
			}
		}
	}
	return grounds, nil
}

// grounds is a digest of all that a judgement rests on, or nothing if some of that cannot be
// seen, such as whether a model would answer now.
func (w *sweep) grounds(revision int64, sources []store.Source) string {
	people, err := entities.Stamp(w.settings)
	path, _ := os.Executable() // then Stat fails
	program, unseen := os.Stat(path)
	if err != nil || unseen != nil || w.model != nil {
		return ""
	}
	s, sum := w.settings, sha256.New()
	fmt.Fprintln(sum, revision, people, program.ModTime().Unix(), program.Size(), judgedBy(s), s.Timezone.Location, s.WaitDays, s.Vault, entities.OptionsOf(s))
	for _, source := range sources {
		fmt.Fprintln(sum, source.Name, source.Domain, source.Active, source.Settled, source.Unsettled, source.SeesSent, source.Error)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// reweigh judges the unsure items again after a reply has cleared one, since that may lift a doubt of its sender.
func (w *sweep) reweigh(ctx context.Context) error {
	if !w.report.Applied || len(w.report.Cleared) == 0 {
		return nil
	}
	live, err := store.Get(ctx, w.store, func(tx *store.Tx) ([]store.Item, error) { return tx.LiveItems(store.Reply) })
	if err != nil {
		return err
	}
	var unsure []int64
	for _, item := range live {
		if item.State == store.Unsure {
			unsure, w.quiet[item.Conversation] = append(unsure, item.Conversation), true
		}
	}
	return w.visit(ctx, unsure)
}
