// Package entities is the people, organizations and meetings in the vault, and
// the matching of names to them.
package entities

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Type is what an entity is.
type Type string

// The types. Their values are in the files' frontmatter.
const (
	Person       Type = "person"
	Organization Type = "organization"
	Meeting      Type = "meeting"
)

// Types lists them all.
var Types = []Type{Person, Organization, Meeting}

// Folder returns where the vault keeps entities of a type.
func (t Type) Folder() string {
	if t == Person {
		return "people"
	}
	return string(t) + "s"
}

// Entity is one file.
type Entity struct {
	Path    string   `json:"path"` // within the vault
	Type    Type     `json:"type"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases"` // those that are used

	addresses []string
	words     []string // the keys of the words of those, and of the name
}

// Problem is something wrong with a file. It never repeats a value that is not of its kind.
type Problem struct {
	Path    string `json:"path"`
	Problem string `json:"problem"`
	Skipped bool   `json:"skipped"` // the whole file is left out

	inferable bool
}

// Options says how a vault is read.
type Options struct {
	MaxFiles int
	Infer    bool // take a missing type from the folder, and a missing name from the filename
}

// Folder is every entity of a vault.
type Folder struct {
	Entities []*Entity // by path, within each type
	Problems []Problem
	Unnamed  []string // the people whose notes were skipped for want of a name, by their filenames

	owners map[string][]*Entity // by address
	names  index
	unread map[string]bool // the keys of names whose files were skipped
}

// ErrNoFolders is the error for a vault that tracks nothing.
var ErrNoFolders = errors.New("the vault has no people, organizations or meetings folder; make one there, or check `vault:` in the settings")

// Load reads every entity file's frontmatter. A bad file is skipped and named, but
// a folder that cannot be seen whole is an error, since it could hide a second candidate.
func Load(vault fs.FS, o Options) (*Folder, error) {
	files, err := list(vault, o.MaxFiles)
	if err != nil {
		return nil, err
	}
	var readers errgroup.Group
	share := len(files)/runtime.GOMAXPROCS(0) + 1
	for part := range slices.Chunk(files, share) {
		readers.Go(func() error {
			for i := range part {
				part[i].read(vault, o.Infer)
			}
			return nil
		})
	}
	f := &Folder{Entities: []*Entity{}, Problems: []Problem{}, owners: map[string][]*Entity{}, names: newIndex(len(files)), unread: map[string]bool{}}
	err = readers.Wait()
	for i := range files {
		f.add(&files[i])
	}
	f.noteTwins(files)
	return f, err
}

func list(vault fs.FS, most int) (files []file, err error) {
	found := false
	for _, t := range Types {
		if _, err := fs.Lstat(vault, t.Folder()); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		found = true
		err := fs.WalkDir(vault, t.Folder(), func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return fmt.Errorf("%s cannot be listed: %w; make it a readable folder within the vault, not a link out of it", name, err)
			case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && strings.EqualFold(path.Ext(name), ".md"):
				files = append(files, file{Entity: Entity{Path: name, Type: t}, regular: entry.Type().IsRegular()})
			}
			if len(files) > most {
				return fmt.Errorf("the vault has more than %d entity files, and part of them is never matched against; move some out, or raise email_log.max_entity_files", most)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if !found {
		return nil, ErrNoFolders
	}
	return files, nil
}

func (f *Folder) add(file *file) {
	f.Problems = append(f.Problems, file.problems...)
	if file.skipped {
		if f.unread[file.key] = true; file.Type == Person && file.unnamed {
			f.Unnamed = append(f.Unnamed, file.Name)
		}
		return
	}
	e := &file.Entity
	f.Entities = append(f.Entities, e)
	f.names.add(e, file.forms)
	for _, address := range file.addresses {
		if !slices.Contains(f.owners[address], e) {
			f.owners[address] = append(f.owners[address], e)
		}
	}
}

func (f *Folder) noteTwins(files []file) {
	first := make(map[string]string, len(files))
	for _, file := range files {
		if other, ok := first[file.key]; ok && !file.skipped {
			f.Problems = append(f.Problems, Problem{Path: file.Path, Problem: "it has the same name as " + other + ", so that name is ambiguous; merge the two, or rename one"})
		} else if !file.skipped {
			first[file.key] = file.Path
		}
	}
}

// Owners returns the entities that list a lower-case address, or a phone's, among their aliases.
func (f *Folder) Owners(address string) []*Entity { return f.owners[address] }

// Unread reports whether a skipped file seems to be about the name with this key.
func (f *Folder) Unread(key string) bool { return f.unread[key] }

// Inferable returns how many skipped files [Options.Infer] would take in.
func (f *Folder) Inferable() (n int) {
	for _, p := range f.Problems {
		if p.inferable {
			n++
		}
	}
	return n
}
