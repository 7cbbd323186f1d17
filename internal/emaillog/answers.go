package emaillog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/language"
	"brainsd/internal/review"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Handlers returns the handlers of the email log's questions. They check an answer
// and mark what it frees, and [Resume] then writes to the vault.
func Handlers(settings *config.Config, now time.Time) map[string]review.Handler {
	h := &handler{vault: vault.New(settings.Vault, settings.State), settings: settings, now: now.In(settings.Timezone.Location)}
	h.tracked = sync.OnceValue(h.readTracked)
	handlers := map[string]review.Handler{}
	for _, kind := range []string{kindMention, kindEntity, kindName, kindDate, kindFolder, kindSplit, kindRelayed} {
		handlers[kind] = h
	}
	return handlers
}

type handler struct {
	vault    *vault.Vault
	settings *config.Config
	now      time.Time
	tracked  func() map[string]bool // the keys of the entities' names
}

func (h *handler) readTracked() map[string]bool {
	keys := map[string]bool{}
	_ = h.vault.View(func(files fs.FS) error { // a vault that cannot be read answers no question
		folder, err := loadEntities(files, h.settings)
		if err != nil {
			return err
		}
		for _, e := range folder.Entities {
			for _, name := range append([]string{e.Name}, e.Aliases...) {
				keys[language.KeyOf(language.Words(name))] = true
			}
		}
		return nil
	})
	return keys
}

// Applies is false once the person has seen to the matter by hand.
func (h *handler) Applies(_ *store.Tx, r store.Review) (bool, error) {
	switch r.Kind {
	case kindEntity:
		return !h.tracked()[r.Key], nil
	case kindFolder:
		return !folderChosen(h.vault, h.settings), nil
	}
	return true, nil
}

func folderChosen(v *vault.Vault, settings *config.Config) bool {
	var s setup
	err := v.View(func(files fs.FS) (err error) {
		s, err = readSetup(v, files, settings.Vault)
		return err
	})
	return err == nil && s.logs != ""
}

func (h *handler) Decided(tx *store.Tx, r store.Review) (err error) {
	if r.State == store.Approved {
		switch r.Kind {
		case kindName:
			_, err = pick(r)
		case kindDate:
			_, err = answeredDay(r, h.now)
		case kindEntity:
			_, err = answeredType(r)
		case kindFolder:
			_, err = logsIn(h.vault, answeredFolder(r))
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", r.ID, err)
	}
	return tx.MarkRaisersDue(r.ID)
}

// pick returns the file that an answer chooses, by its number, name or path.
func pick(r store.Review) (string, error) {
	candidates := proposalOf(r).Candidates
	var chosen, choices []string
	for i, c := range candidates {
		number := strconv.Itoa(i + 1)
		if slices.Contains([]string{number, language.Fold(c.Name), language.Fold(c.Path)}, language.Fold(strings.TrimSpace(r.Answer))) || r.Answer == "" && len(candidates) == 1 {
			chosen = append(chosen, c.Path)
		}
		choices = append(choices, number+" for "+c.Path)
	}
	if len(chosen) != 1 {
		return "", errors.New("say who is meant with --answer: " + strings.Join(capped(choices, "", "files"), ", "))
	}
	return chosen[0], nil
}

func answeredDay(r store.Review, now time.Time) (time.Time, error) {
	text := cmp.Or(r.Answer, proposalOf(r).Date)
	if text == "" {
		return time.Time{}, errors.New("give the thread's date with --answer YYYY-MM-DD")
	}
	return ParseDay(text, now)
}

func answeredType(r store.Review) (entities.Type, error) {
	answer := strings.Replace(strings.ToLower(strings.TrimSpace(r.Answer)), "isation", "ization", 1)
	t := cmp.Or(entities.Type(answer), proposalOf(r).Type)
	if !slices.Contains(entities.Types, t) {
		return "", fmt.Errorf("%q is not a type; answer person, organization or meeting", r.Answer)
	}
	return t, nil
}

func answeredFolder(r store.Review) string { return cmp.Or(strings.TrimSpace(r.Answer), SuggestedLogs) }

// NoticeSetup lets the question of the log folder lapse if the person has written the
// answer into the vault by hand, which frees whatever waits for it.
func NoticeSetup(ctx context.Context, s *store.Store, settings *config.Config) error {
	r, err := store.Get(ctx, s, func(tx *store.Tx) (store.Review, error) { return tx.FindReview(kindFolder, setupFile) })
	if err != nil || r.State != store.Pending || !folderChosen(vault.New(settings.Vault, settings.State), settings) {
		return err
	}
	return s.Update(ctx, func(tx *store.Tx) error { return withdraw(tx, kindFolder, setupFile) })
}

// Shared reports whether a question is asked for more than the one file that waits for it.
func Shared(r store.Review) bool { return r.Kind == kindFolder }
