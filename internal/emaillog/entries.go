package emaillog

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/vault"
)

// entryIndex is the names in the folder of entries.
type entryIndex struct {
	byID   map[string][]string // in order
	others []string            // with no id in their names
}

var (
	entryID    = regexp.MustCompile(`-([0-9a-f]{12})\.md$`)
	anyID      = regexp.MustCompile(`-[0-9a-f]{12}\b`)
	datedEntry = regexp.MustCompile(`^\d{4}-\d\d-\d\d-.+\.md$`)
	sourceLine = regexp.MustCompile(`(?m)^source_thread: *["']?([^"'\s]*)`)
	countLine  = regexp.MustCompile(`(?m)^messages: *(\d+)`)
)

func listEntries(files fs.FS, logs string) (entryIndex, error) {
	index := entryIndex{byID: map[string][]string{}}
	if logs == "" {
		return index, nil
	}
	err := fs.WalkDir(files, logs, func(name string, file fs.DirEntry, err error) error {
		if m := entryID.FindStringSubmatch(name); m != nil {
			index.byID[m[1]] = append(index.byID[m[1]], name)
		} else if err == nil && !file.IsDir() && path.Ext(name) == ".md" {
			index.others = append(index.others, name)
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return index, fmt.Errorf("the log folder cannot be listed: %w; make it a readable folder", err)
	}
	return index, nil
}

// hasOldNames reports whether some entry is named by its date and slug alone.
func (x entryIndex) hasOldNames() bool {
	return slices.ContainsFunc(x.others, func(name string) bool { return datedEntry.MatchString(path.Base(name)) })
}

// entryFile is an entry that is already in the vault.
type entryFile struct{ name, text string }

// read returns the entries with a thread's id that still exist, the one on record first.
func (x entryIndex) read(v *vault.Editor, source, recorded string) (found []entryFile, err error) {
	var foreign, all []string
	for i, name := range append([]string{recorded}, x.byID[source[:idLength]]...) {
		if name == "" || i > 0 && name == recorded {
			continue
		}
		text, err := v.Text(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		if m := sourceLine.FindStringSubmatch(text); m != nil && m[1] != source || m == nil && name != recorded {
			foreign = append(foreign, name)
		}
		found, all = append(found, entryFile{name, text}), append(all, name)
	}
	if foreign != nil {
		return nil, fmt.Errorf("this thread's id, %s, is in the name of %s, but the source_thread of %s is not this thread's. Nothing was written; rename that entry, and try again",
			source[:idLength], strings.Join(all, ", "), strings.Join(foreign, ", "))
	}
	if found == nil && recorded != "" { // the person may have renamed it
		for _, name := range x.others {
			if text, err := v.Text(name); err == nil && strings.Contains(sourceLine.FindString(text), source) {
				return []entryFile{{name, text}}, nil
			}
		}
	}
	return found, nil
}
