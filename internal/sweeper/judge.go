package sweeper

import (
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/store"
)

// judge gathers a conversation from the store, and hands it to the rules.
type judge struct {
	board *board.Board
	rules rules
}

func newJudge(s *store.Store, settings *config.Config, now time.Time) *judge {
	return &judge{board.New(s, settings), rules{me: settings.Identity(), lookback: time.Duration(settings.Lookback), now: now}}
}

// prepare reads what every conversation is judged by. It waits for the first,
// so that a sweep with no news and an empty list reads none of it.
func (j *judge) prepare(tx *store.Tx) error {
	sources, err := tx.Sources()
	if err != nil {
		return err
	}
	j.rules.reading = slices.DeleteFunc(sources, func(s store.Source) bool { return !s.Active || !s.Unsettled || s.Error != "" })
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
	if c.messages, err = tx.Messages(c.id); err != nil {
		return p, err
	}
	if c.items, err = tx.Items(c.id); err != nil {
		return p, err
	}
	return j.rules.decide(c), nil
}
