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
	wrote       time.Time // when I first wrote to them on the other channel after it, or zero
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

// personOf finds an ask's sender by address or number, and never by name. ok is false
// if the vault cannot be read just now.
func (j *judge) personOf(tx *store.Tx, c conversation, a ask) (p person, ok bool, err error) {
	folder, ok := j.people()
	if folder == nil {
		return p, ok, nil
	}
	address := a.From
	if a.Room == store.Direct {
		address = c.chat
	}
	owners := slices.DeleteFunc(slices.Clone(folder.Owners(address)), func(e *entities.Entity) bool { return e.Type != entities.Person })
	if len(owners) != 1 {
		return p, true, nil
	}
	// What steers is left out, and the rest is only ever quoted.
	cleared := func(text string) message.Cleared {
		if guard.Steers(text) {
			return message.Cleared{}
		}
		return guard.Clear(vault.Flatten(text)).Shorten(partLength)
	}
	p.name = cleared(owners[0].Name)
	_ = j.vault.View(func(files fs.FS) error { p.about = cleared(owners[0].About(files)); return nil }) // it was read a moment ago

	if a.Room == store.NoChat {
		p.wrote, err = tx.ChattedWith(owners[0].Addresses(), a.Time)
		return p, true, err
	}
	mail, err := tx.MailTo(owners[0].Addresses(), a.Time)
	if i := slices.IndexFunc(mail, func(m message.Message) bool { return j.rules.me.Wrote(m) && m.Kind.Deliberate() }); i >= 0 {
		p.wrote = mail[i].Time
	}
	return p, true, err
}
