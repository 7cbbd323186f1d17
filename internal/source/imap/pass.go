package imap

import (
	"context"
	"errors"
	"slices"
	"time"

	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/terminal"
)

// pass is one read of an account, from the inbox through to sent mail.
type pass struct {
	*Account
	why   source.Urgency
	meter *source.Meter
	began time.Time

	conn     *conn  // nil after a failure, until it is needed again
	examined string // the folder that conn has open

	record store.Source
	layout layout

	dropped  bool  // a message has left a folder
	stalled  bool  // a message that had failed before has cost a timeout
	problem  error // the first folder that could not be read
	sentGap  bool  // sent mail was not read whole
	knownGap bool  // a folder that was readable before was not
}

func (p *pass) run(ctx context.Context) error {
	err := p.store.Update(ctx, func(tx *store.Tx) (err error) {
		if err := tx.BeginRead(p.settings.Name, p.began); err != nil {
			return err
		}
		p.record, err = tx.Source(p.settings.Name)
		return err
	})
	if err != nil {
		return err
	}
	if err := p.readFolders(ctx); err != nil {
		return err
	}
	// What left one folder may have moved to another that was already read.
	if p.dropped && p.problem == nil {
		if err := p.readFolders(ctx); err != nil {
			return err
		}
	}
	if p.sentGap {
		return p.problem
	}
	if err := p.store.Update(ctx, p.settle); err != nil {
		return err
	}
	if len(p.layout.sent) == 0 {
		p.problem = explained("no folder of sent mail was found, so your replies cannot be seen and nothing would ever clear; " +
			"its questions are listed as unsure until you name that folder with `folders: {sent: NAME}`")
	}
	if p.problem != nil {
		return source.Incomplete{Err: p.problem}
	}
	return nil
}

func (p *pass) settle(tx *store.Tx) error {
	if !p.knownGap {
		if err := tx.ConfirmDeletions(p.settings.Name); err != nil {
			return err
		}
	}
	return tx.Settle(p.settings.Name, time.Now(), len(p.layout.sent) > 0)
}

func (p *pass) readFolders(ctx context.Context) error {
	if err := p.reconnect(ctx); err != nil {
		return err
	}
	listed, err := p.conn.list()
	if err != nil {
		return err
	}
	p.layout = arrange(listed, p.settings.Folders, p.conn.caps.Has("X-GM-EXT-1"))
	p.checkPatterns.Do(func() { p.warnOfUnusedPatterns(listed) })
	known, err := p.knownFolders(ctx)
	if err != nil {
		return err
	}
	// Sent mail is left out, to be looked at only after everything that it may answer.
	marks, err := p.conn.marks(p.layout.others)
	if err != nil {
		return err
	}
	for i, f := range slices.Concat(p.layout.others, p.layout.sent) {
		sent := i >= len(p.layout.others)
		r := &folderRead{pass: p, folder: f, position: known[f.name]}
		err := r.run(ctx, marks[f.name])
		if err == nil && sent && r.missedLately() {
			err = errUnfetched // it may be my reply, and will most likely come soon
		}
		switch {
		case err == nil:
		case declined(err), errors.Is(err, errUnfetched):
			p.sentGap = p.sentGap || sent
			p.knownGap = p.knownGap || known[f.name].ID != 0
			if p.problem == nil {
				p.problem = explained("cannot read the folder %q (%s); it will be tried again, or you can name it under `folders: {exclude: [...]}`",
					terminal.Line(f.name), serverWords(err))
			}
		default:
			return err
		}
	}
	return nil
}

// knownFolders returns the stored positions by name, and forgets those of
// folders that are no longer read.
func (p *pass) knownFolders(ctx context.Context) (map[string]store.Folder, error) {
	wanted := slices.Concat(p.layout.others, p.layout.sent)
	known := map[string]store.Folder{}
	return known, p.store.Update(ctx, func(tx *store.Tx) error {
		stored, err := tx.Folders(p.settings.Name)
		for _, position := range stored {
			if slices.ContainsFunc(wanted, func(f folder) bool { return f.name == position.Name }) {
				known[position.Name] = position
			} else if err := tx.DropFolder(position); err != nil {
				return err
			}
		}
		return err
	})
}

func (p *pass) reconnect(ctx context.Context) (err error) {
	if p.conn == nil {
		p.conn, err = p.connect(ctx, nil)
	}
	return err
}

// examine opens a folder, on a new connection if the last one failed.
func (p *pass) examine(ctx context.Context, name string) (store.Mark, error) {
	if err := p.reconnect(ctx); err != nil {
		return store.Mark{}, err
	}
	p.examined = ""
	mark, err := p.conn.examine(name)
	if err == nil {
		p.examined = name
	}
	return mark, err
}

// survive gives up the connection after any failure but a plain no.
func (p *pass) survive(err error) {
	if err != nil && !declined(err) && p.conn != nil {
		p.conn.drop()
		p.conn, p.examined = nil, ""
	}
}
