package sweeper

import (
	"fmt"
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// What sinks a sender's asks to unsure.
const (
	manyDismissed = 3 // items in a row
	manyIgnored   = 8 // mails
	// timeToAnswer keeps a burst of mails from counting against its own sender.
	timeToAnswer = 3 * 24 * time.Hour
)

// weighHistory doubts the asks of senders whom I do not answer. It lowers nothing that is already listed as owed.
func (j *judge) weighHistory(tx *store.Tx, item store.Item, t turn) error {
	if item.State != store.Unsure && t.sustains(item) {
		return nil
	}
	for i, a := range t.asks {
		if a.Confidence == language.None || message.Among(j.heeded, a.From) {
			continue
		}
		why, err := j.against(tx, a)
		if err != nil {
			return err
		} else if why != "" {
			t.asks[i].Finding = a.Doubted(why)
		}
	}
	return nil
}

// against returns what in my history speaks against an ask's sender, or nothing.
func (j *judge) against(tx *store.Tx, a ask) (string, error) {
	choices, err := tx.Choices(a.From, []store.Action{board.Dismissed, board.Flagged, board.Cleared}, manyDismissed)
	wanted := slices.ContainsFunc(choices, func(c store.Choice) bool {
		return c.Action == board.Cleared || c.Action == board.Flagged && c.Actor == board.Person
	})
	switch {
	case err != nil, wanted:
		return "", err
	case len(choices) == manyDismissed && !slices.ContainsFunc(choices, func(c store.Choice) bool { return c.Action != board.Dismissed }):
		return fmt.Sprintf("you dismissed this sender's last %d items", manyDismissed), nil
	case a.Room != store.NoChat, j.rules.trust[a.From], !a.Origin.SeesSent:
		return "", nil
	}
	if n, err := tx.MailsFrom(a.From, a.Time.Add(-timeToAnswer), manyIgnored); err != nil || n < manyIgnored {
		return "", err
	}
	return fmt.Sprintf("you have never answered this sender, in %d mails or more", manyIgnored), nil
}
