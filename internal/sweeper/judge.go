package sweeper

import (
	"slices"
	"sync"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// judge gathers a conversation from the store, and hands it to the rules.
type judge struct {
	board    *board.Board
	rules    rules
	settings *config.Config
	vault    *vault.Vault
	people   func() (*entities.Folder, bool) // read when an ask first needs them
}

func newJudge(s *store.Store, settings *config.Config, now time.Time) *judge {
	j := &judge{
		board: board.New(s, settings), settings: settings, vault: vault.New(settings.Vault, settings.State),
		rules: rules{me: settings.Identity(), lookback: time.Duration(settings.Lookback), now: now.In(settings.Timezone.Location)},
	}
	j.people = sync.OnceValues(j.readPeople)
	return j
}

// prepare reads what every conversation is judged by. It waits for the first,
// so that a sweep with no news and an empty list reads none of it.
func (j *judge) prepare(tx *store.Tx) error {
	sources, err := tx.Sources()
	if err != nil {
		return err
	}
	j.rules.reading = slices.DeleteFunc(sources, func(s store.Source) bool {
		return !s.Active || !s.Unsettled || s.Error != "" || s.Channel == config.WhatsAppName
	})
	j.rules.trust, err = guard.LoadTrust(tx, j.rules.me)
	return err
}

func (j *judge) plan(tx *store.Tx, id int64) (p plan, err error) {
	if j.rules.trust == nil {
		if err := j.prepare(tx); err != nil {
			return p, err
		}
	}
	var c conversation
	if c.id, err = tx.Surviving(id); err != nil {
		return p, err
	}
	if c.chat, err = tx.ChatKey(c.id); err == nil && c.chat != "" {
		c.messages, err = tx.ChatMessages(c.id, max(chatStretch, j.rules.lookback))
	} else if err == nil {
		c.messages, err = tx.Messages(c.id)
	}
	if err != nil {
		return p, err
	}
	if c.items, err = tx.Items(c.id); err != nil {
		return p, err
	}
	item, merges := board.Merge(board.Live(c.items))
	t := j.rules.turn(c, item)
	if len(t.asks) > 0 {
		if c.person, c.personKnown, err = j.personOf(tx, c, shownOf(t.asks)); err != nil {
			return p, err
		}
	}
	return j.rules.decide(c, item, merges, t), nil
}
