package sweeper

import (
	"errors"
	"io/fs"
	"slices"
	"time"

	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// person is what an entity file adds to an ask.
type person struct {
	name, about message.Cleared
	tracked     bool // there is such a file
	// wrote is when, after the ask, whoever owes the answer first wrote to the other somewhere else, or zero.
	wrote time.Time
	there message.Cleared // where I did
}

// readPeople reads the vault's entities. A vault that has none is no fault.
func (j *judge) readPeople() (*entities.Folder, bool) {
	folder, err := entities.InVault(j.settings)
	return folder, err == nil || errors.Is(err, entities.ErrNoFolders)
}

// personOf finds the other side of an ask. ok is false if the vault cannot be read just now.
func (j *judge) personOf(tx *store.Tx, c conversation, a ask) (p person, ok bool, err error) {
	address := a.From
	if a.Room == store.Direct && !message.IsMailAddress(address) {
		address = c.chat
	} else if c.kind == store.Waiting {
		address = j.rules.otherSide(c, a.Message).key
	}
	p, addresses, ok := j.fileOn(address)
	if c.kind == store.Waiting {
		p.wrote, err = tx.HeardFrom(append(addresses, address), a.Time, c.id)
	} else if p.tracked || message.IsMailAddress(address) {
		p.wrote, p.there, err = j.wroteElsewhere(tx, a, append(addresses, address))
	}
	return p, ok, err
}

// wroteElsewhere returns when and where I wrote to someone directly after their ask, by another way than it came.
func (j *judge) wroteElsewhere(tx *store.Tx, a ask, addresses []string) (time.Time, message.Cleared, error) {
	chat, err := tx.ChatTo(addresses, a.Time, a.Conversation)
	if err != nil || chat.ID != 0 && (a.Room != store.Group || chat.Origin.Channel != a.Origin.Channel) {
		return chat.Time, message.Compose("on %s", serviceName(chat.Origin.Channel)), err
	} else if chat.ID != 0 || a.Room == store.NoChat {
		return chat.Time, message.Compose("in a direct message"), nil
	}
	mail, err := tx.MailTo(addresses, a.Time)
	if i := slices.IndexFunc(mail, func(m message.Message) bool { return j.rules.me.Wrote(m) && m.Kind.Deliberate() }); i >= 0 {
		return mail[i].Time, message.Compose("by mail"), err
	}
	return time.Time{}, message.Cleared{}, err
}

// fileOn finds a person by address or number, and never by name. It also returns all their addresses.
func (j *judge) fileOn(address string) (p person, addresses []string, ok bool) {
	folder, ok := j.people()
	if folder == nil {
		return p, nil, ok
	}
	owners := slices.DeleteFunc(slices.Clone(folder.Owners(address)), func(e *entities.Entity) bool { return e.Type != entities.Person })
	if len(owners) != 1 {
		return p, nil, true
	}
	// What steers is left out, and the rest is only ever quoted.
	cleared := func(text string) message.Cleared {
		if guard.Steers(text) {
			return message.Cleared{}
		}
		return guard.Clear(vault.Flatten(text)).Shorten(partLength)
	}
	p.name, p.tracked = cleared(owners[0].Name), true
	_ = j.vault.View(func(files fs.FS) error { p.about = cleared(owners[0].About(files)); return nil }) // it was read a moment ago
	return p, slices.Clone(owners[0].Addresses()), true
}
