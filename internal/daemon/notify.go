package daemon

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"brainsd/internal/phrase"
	"brainsd/internal/store"
)

// tell runs the user's notify command, with one more argument: a sentence in our own words. It reports whether that worked.
func (w *worker) tell(ctx context.Context, sentence string, variables ...string) bool {
	const limit = 30 * time.Second
	words := w.settings.Notify.Command
	if len(words) == 0 {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	command := exec.CommandContext(ctx, words[0], append(slices.Clone(words[1:]), sentence)...)
	command.Dir, command.Env = filepath.Dir(w.settings.Path), append(os.Environ(), variables...)
	err := command.Run()
	if err != nil {
		w.log.Warn("the notify command failed; run it yourself to see why", "error", err)
	}
	return err == nil
}

// tellOfFailures says once of each source that it has failed for an hour.
func (w *worker) tellOfFailures(ctx context.Context) error {
	now := time.Now().In(w.settings.Timezone.Location)
	sources, err := store.Get(ctx, w.store, (*store.Tx).Sources)
	for _, s := range sources {
		if !s.Active || s.Error == "" || s.Notified || now.Sub(s.Failing) < time.Hour {
			continue
		}
		sentence := fmt.Sprintf("Reading %s has failed since %s. `brainsd status` says why.", s.Name, phrase.Clock(s.Failing, now))
		if w.tell(ctx, sentence, "BRAINSD_EVENT=source-failed", "BRAINSD_SOURCE="+s.Name) {
			err = w.store.Update(ctx, func(tx *store.Tx) error { return tx.SetNotified(s.Name) })
		}
	}
	return err
}
