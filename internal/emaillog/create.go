package emaillog

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brainsd/internal/entities"
	"brainsd/internal/language"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// filesToCreate returns the approved questions whose files are not made yet. Each
// loses its data when its file is, so a file that is deleted stays deleted.
func filesToCreate(tx *store.Tx) ([]store.Review, error) {
	folders, err := tx.ApprovedWithData(kindFolder)
	if err != nil {
		return nil, err
	}
	names, err := tx.ApprovedWithData(kindEntity)
	return slices.Concat(folders, names), err
}

func (l *Logger) createApproved(ctx context.Context) error {
	if approved, err := store.Get(ctx, l.store, filesToCreate); err != nil || len(approved) == 0 {
		return err
	}
	if err := l.vault.View(func(fs.FS) error { return nil }); err != nil {
		return err // editing would make an empty vault where the real one is not mounted
	}
	return l.vault.Edit(ctx, func(v *vault.Editor) error {
		approved, err := store.Get(ctx, l.store, filesToCreate) // again, now that the lock is held
		for _, r := range approved {
			create := l.createEntity
			if r.Kind == kindFolder {
				create = l.createSetup
			}
			if err := create(v, r); err != nil {
				return err
			}
			r.Data = ""
			if err := l.store.Update(ctx, func(tx *store.Tx) error {
				_, err := tx.SaveReview(r)
				return errors.Join(err, tx.MarkRaisersDue(r.ID))
			}); err != nil {
				return err
			}
		}
		return err
	})
}

var logFolderLine = regexp.MustCompile(`(?m)^log_folder:.*\n?`)

func (l *Logger) createSetup(v *vault.Editor, r store.Review) error {
	text := setupText(answeredFolder(r))
	err := v.Create(setupFile, []byte(text))
	switch {
	case errors.Is(err, fs.ErrExist) && folderChosen(l.vault, l.settings):
		l.notes = append(l.notes, setupFile+" had gained a log_folder meanwhile, and that one was adopted.")
		return nil
	case errors.Is(err, fs.ErrExist):
		_, err = v.Rewrite(setupFile, func(old string) string {
			if old = strings.TrimRight(logFolderLine.ReplaceAllString(old, ""), "\n"); old != "" {
				old += "\n"
			}
			return old + logFolderLine.FindString(text)
		})
	}
	l.notes = append(l.notes, fmt.Sprintf("%s now has log_folder %q.", setupFile, answeredFolder(r)))
	return err
}

func (l *Logger) createEntity(v *vault.Editor, r store.Review) error {
	p := proposalOf(r)
	kind, err := answeredType(r)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("---\ntype: %s\nname: %s\nas_of: %s\naliases: []\n---\n\n# %s\n", kind, strconv.Quote(p.Name), p.Date, vault.Inert(p.Name))
	for n := 1; ; n++ {
		name := entityPath(kind, p.Name, n)
		err := v.Create(name, []byte(text))
		if !errors.Is(err, fs.ErrExist) {
			l.notes = append(l.notes, "Created "+name+". Add an address to its aliases to vouch for mail from it.")
			return err
		}
		if old, err := v.Text(name); err == nil && strings.HasPrefix(old, text) { // made by a run that was cut short
			return nil
		}
	}
}

// entityPath returns the nth choice of a file for a name.
func entityPath(kind entities.Type, name string, n int) string {
	const longest = 200 // bytes
	slug := strings.ReplaceAll(language.KeyOf(language.Words(name)), " ", "-")
	slug = strings.ToValidUTF8(strings.ReplaceAll(slug[:min(len(slug), longest)], "/", "-"), "")
	if n > 1 {
		slug += "-" + strconv.Itoa(n)
	}
	return path.Join(kind.Folder(), slug+".md")
}
