package agent

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"time"

	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/store"
)

func parseSender(text string) (guard.Sender, error) {
	sender, err := guard.ParseSender(text)
	if err != nil { // whose words repeat the text, which nothing has scanned
		return "", refuse(Malformed, "that is not a sender; give an address, a whole domain as @ruiz.example, or a phone number with its country code")
	}
	return sender, nil
}

// CheckSender returns how a sender stands with the user.
func (a *Agent) CheckSender(ctx context.Context, text string) (guard.Standing, error) {
	sender, err := parseSender(text)
	if err != nil {
		return guard.Standing{}, err
	}
	return guard.NewDesk(a.store, a.settings.Identity()).Standing(ctx, sender)
}

// Block drops what a sender writes from now on. That loses mail, so for anyone
// but a stranger it waits for approval in either mode.
func (a *Agent) Block(ctx context.Context, text, note string) (o Outcome, err error) {
	sender, err := parseSender(text)
	if err != nil {
		return o, err
	}
	// A note is apt to quote the attack, so a flagged one is only left out.
	said, _, err := a.screen(ctx, note)
	if err != nil {
		return o, err
	}
	stranger := !strings.HasPrefix(string(sender), "*@") && !a.mayBeOnFile(string(sender))
	err = a.store.Update(ctx, func(tx *store.Tx) error {
		matters, err := tx.Matters(string(sender))
		if err != nil {
			return err
		}
		roll, err := guard.ReadRoll(tx, a.settings.Identity())
		if err != nil {
			return err
		}
		switch standing, failure := roll.Standing(sender); {
		case failure != nil:
			return failure
		case standing.Trust == guard.Own:
			return refuse(Malformed, "that address is the user's own; name someone else")
		case standing.Trust == guard.Barred:
			o.Status = Unchanged
		case standing.Trust == guard.Unknown && stranger && !matters && a.settings.AutoSync:
			o.Status, err = Done, tx.Block(store.Block{Sender: string(sender), ByAgent: time.Now(), Note: said[0]})
		default:
			err = ask(tx, blockQuestion(standing, said[0]), &o)
		}
		if err != nil {
			return err
		}
		return a.conclude(tx, &o, 0)
	})
	if err == nil && o.Status != Unchanged {
		a.log.Info("an agent blocked a sender", "status", o.Status)
		a.publish(ctx)
	}
	return o, err
}

// mayBeOnFile is also true if the vault cannot be read.
func (a *Agent) mayBeOnFile(address string) bool {
	folder, err := entities.InVault(a.settings)
	if err != nil {
		return !errors.Is(err, entities.ErrNoFolders) && !errors.Is(err, fs.ErrNotExist)
	}
	return len(folder.Owners(address)) > 0
}
