// Package forget removes a person's messages from the store, and finds what the vault still says of them.
package forget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"brainsd/internal/backup"
	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
	"brainsd/internal/textfile"
	"brainsd/internal/vault"
)

// Report is what is, or would be, forgotten.
type Report struct {
	Senders  []string `json:"senders"` // the one given, and the other addresses in their file
	Messages int      `json:"messages"`
	Items    int      `json:"items"`
	Threads  int      `json:"threads"` // of the email log
	Vault    []Line   `json:"vault"`   // what is left for the user to remove

	Databases []string `json:"databases,omitempty"` // kept by a restore, and so holding their messages still

	VaultError string `json:"vaultError,omitempty"` // why that list may be short
}

// Line is a line of the vault, or with no number a whole file.
type Line struct {
	Path string `json:"path"`
	Line int    `json:"line,omitempty"`
	Text string `json:"text,omitempty"`
}

// ErrOwn refuses the user's own address.
var ErrOwn = errors.New("that takes in an address of yours, and without your own mail no reply would be seen; name someone else")

// Person is someone to forget.
type Person struct {
	store    *store.Store
	settings *config.Config
	senders  []string
	file     *entities.Entity
}

// Find joins a sender to their file, if they have one.
func Find(s *store.Store, settings *config.Config, sender guard.Sender) (Person, error) {
	p, me := Person{store: s, settings: settings, senders: []string{string(sender)}}, settings.Identity()
	if me.Owns(string(sender)) || slices.ContainsFunc(me.Addresses, func(own string) bool { return message.Among(p.senders, own) }) {
		return p, ErrOwn
	}
	if folder, _ := entities.InVault(settings); folder != nil { // the report says if the vault cannot be read
		if owners := slices.DeleteFunc(slices.Clone(folder.Owners(string(sender))), func(e *entities.Entity) bool { return e.Type != entities.Person }); len(owners) == 1 {
			p.file = owners[0]
			for _, address := range p.file.Addresses() {
				// An address that others share is not theirs to lose.
				if !me.Owns(address) && !slices.Contains(p.senders, address) && !strings.HasPrefix(address, "*") && len(folder.Owners(address)) == 1 {
					p.senders = append(p.senders, address)
				}
			}
		}
	}
	return p, nil
}

// Preview changes nothing.
func (p Person) Preview(ctx context.Context) (Report, error) {
	found, err := store.Get(ctx, p.store, func(tx *store.Tx) (store.Traces, error) { return tx.Traces(p.senders) })
	return p.report(found), err
}

func (p Person) report(found store.Traces) Report {
	r := Report{Messages: found.Messages, Items: len(found.Items), Threads: len(found.Threads), Vault: []Line{}}
	for _, sender := range p.senders {
		r.Senders = append(r.Senders, guard.Sender(sender).Shown().String())
	}
	return r
}

// Forget blocks them and removes their messages, in one step.
func (p Person) Forget(ctx context.Context) (Report, error) {
	var found store.Traces
	err := p.store.Update(ctx, func(tx *store.Tx) (err error) {
		for _, sender := range p.senders {
			err = errors.Join(err, tx.Block(store.Block{Sender: sender}))
		}
		if err == nil {
			found, err = tx.Traces(p.senders)
		}
		if err == nil {
			err = tx.Forget(found, unquoter)
		}
		return errors.Join(err, revisitOpen(tx))
	})
	if err == nil {
		_, err = sweeper.Revisit(ctx, p.store, p.settings, time.Now())
	}
	if err = errors.Join(err, p.store.Scrub(ctx)); err != nil {
		return Report{}, err
	}
	r := p.report(found)
	r.Databases = backup.Replaced(p.settings.State)
	unpublished := board.New(p.store, p.settings).Publish(ctx, time.Now())
	if err := errors.Join(unpublished, p.search(found, &r)); err != nil {
		r.VaultError = err.Error()
	}
	return r, nil
}

// revisitOpen has the lists judged again, since an item may have shown them, or waited for them.
func revisitOpen(tx *store.Tx) (err error) {
	for _, kind := range []store.Kind{store.Reply, store.Waiting} {
		items, failure := tx.LiveItems(kind)
		for _, item := range items {
			err = errors.Join(err, tx.AddRevisit(store.Revisit{Conversation: item.Conversation}))
		}
		err = errors.Join(err, failure)
	}
	return err
}

// marks returns the texts that show a line to be about them, folded as [fold] does.
func (p Person) marks(found store.Traces) (marks []string) {
	const opening = 40 // characters of a quote, which the vault may have cut
	var names []string
	for _, sender := range p.senders {
		marks = append(marks, strings.TrimPrefix(message.ShownAddress(sender), "*"))
	}
	for _, name := range found.Names {
		names = append(names, name.String())
	}
	if p.file != nil {
		names, marks = append(append(names, p.file.Name), p.file.Aliases...), append(marks, "[["+strings.TrimSuffix(p.file.Path, ".md")+"]]")
	}
	for _, name := range names {
		if strings.Contains(strings.TrimSpace(name), " ") { // a first name alone is many people's
			marks = append(marks, name, "[[people/"+language.Slug(name)+"]]")
		}
	}
	for _, quote := range found.Quotes {
		words := []rune(quote.String())
		marks = append(marks, `"`+string(words[:min(len(words), opening)]))
	}
	for _, e := range found.Threads {
		if e.Entry != "" {
			marks = append(marks, path.Base(e.Entry))
		}
	}
	for i, mark := range marks {
		marks[i] = fold(mark)
	}
	return marks
}

var unescape = strings.NewReplacer(`\`, "", "＠", "@")

// fold undoes what makes outside text inert in the vault.
func fold(text string) string { return strings.ToLower(unescape.Replace(text)) }

func (p Person) search(found store.Traces, r *Report) error {
	const largest, longest = 32 << 20, 200 // bytes of a file; characters of a line
	marks := p.marks(found)
	return vault.New(p.settings.Vault, p.settings.State).View(func(files fs.FS) (unread error) {
		err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			whole := p.file != nil && p.file.Path == name || slices.ContainsFunc(found.Threads, func(e store.Export) bool { return e.Entry == name })
			switch {
			case err != nil:
				unread = err
			case whole:
				r.Vault = append(r.Vault, Line{Path: name})
			case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") && entry.Name() != ".trash":
				return fs.SkipDir
			}
			if err != nil || whole || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".md") {
				return nil
			}
			if info, err := entry.Info(); err == nil && info.Size() > largest {
				unread = fmt.Errorf("%s is over the limit of 32 MB; search it yourself", name)
				return nil
			}
			data, err := fs.ReadFile(files, name)
			text, undecoded := textfile.Decode(data)
			for i, line := range strings.Split(text, "\n") {
				if folded := fold(line); slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(folded, mark) }) {
					shown := []rune(strings.TrimSpace(line))
					r.Vault = append(r.Vault, Line{name, i + 1, string(shown[:min(len(shown), longest)])})
				}
			}
			unread = cmp.Or(unread, err, undecoded)
			return nil
		})
		return cmp.Or(err, unread)
	})
}
