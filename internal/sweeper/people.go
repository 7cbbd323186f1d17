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
}

// readPeople reads the vault's entities. A vault that has none is no fault.
func (j *judge) readPeople() (*entities.Folder, bool) {
	var folder *entities.Folder
	err := j.vault.View(func(files fs.FS) (err error) {
		folder, err = entities.Load(files, entities.Options{MaxFiles: j.settings.EmailLog.MaxEntityFiles, Infer: j.settings.EmailLog.InferFrontmatter})
		return err
	})
	return folder, err == nil || errors.Is(err, entities.ErrNoFolders)
}

// personOf finds the other side of an ask. ok is false if the vault cannot be read just now.
func (j *judge) personOf(tx *store.Tx, c conversation, a ask) (p person, ok bool, err error) {
	address := a.From
	if a.Room == store.Direct {
		address = c.chat
	} else if c.kind == store.Waiting {
		address = j.rules.otherSide(c, a.Message).key
	}
	p, addresses, ok := j.fileOn(address)
	switch {
	case c.kind == store.Waiting:
		p.wrote, err = tx.HeardFrom(append(addresses, address), a.Time, c.id)
	case !p.tracked:
	case a.Room == store.NoChat:
		p.wrote, err = tx.ChattedWith(addresses, a.Time)
	default:
		var mail []message.Message
		mail, err = tx.MailTo(addresses, a.Time)
		if i := slices.IndexFunc(mail, func(m message.Message) bool { return j.rules.me.Wrote(m) && m.Kind.Deliberate() }); i >= 0 {
			p.wrote = mail[i].Time
		}
	}
	return p, ok, err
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
