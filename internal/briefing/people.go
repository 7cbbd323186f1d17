package briefing

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/transcriptfile"
)

// person is someone as the page names them.
type person struct {
	text      claim.Text
	page      string // that they link to, which need not exist; empty for a bare name
	address   string
	addresses []string // those in their file
}

// everyAddress returns the one that they wrote from, and those in their file.
func (p person) everyAddress() []string { return append([]string{p.address}, p.addresses...) }

// same goes by address or by page. Two bare names are never taken for one person.
func (p person) same(other person) bool {
	return p.page != "" && p.page == other.page || p.address != "" && p.address == other.address
}

// directory is the vault's people and topics.
type directory struct {
	files   fs.FS
	folder  *entities.Folder    // nil if there are no entities
	byName  map[string][]string // people's files, by the keys of their names, aliases and filenames
	byPath  map[string]*entities.Entity
	topics  []topicPage
	myNames []string
	fault   error
}

func loadDirectory(files fs.FS, settings *config.Config) *directory {
	d := &directory{files: files, byName: map[string][]string{}, byPath: map[string]*entities.Entity{}, topics: loadTopics(files)}
	for _, name := range settings.Me.Names {
		d.myNames = append(d.myNames, nameKey(name))
	}
	d.folder, d.fault = entities.Load(files, entities.Options{MaxFiles: settings.EmailLog.MaxEntityFiles, Infer: true})
	if d.fault != nil {
		if d.folder = nil; errors.Is(d.fault, entities.ErrNoFolders) {
			d.fault = nil
		}
		return d
	}
	note := func(file string, names ...string) {
		for _, name := range append(names, strings.TrimSuffix(path.Base(file), path.Ext(file))) {
			if key := nameKey(name); !slices.Contains(d.byName[key], file) && strings.HasPrefix(file, entities.Person.Folder()+"/") {
				d.byName[key] = append(d.byName[key], file)
			}
		}
	}
	for _, e := range d.folder.Entities {
		d.byPath[e.Path] = e
		note(e.Path, append([]string{e.Name}, e.Aliases...)...)
	}
	for _, problem := range d.folder.Problems {
		note(problem.Path)
	}
	return d
}

// nameKey is the same however a name is cased, accented or joined. It is also the name of a person's page.
func nameKey(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(language.Fold(name))
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) }), "-")
}

func (d *directory) isMe(name string) bool {
	return name != "" && slices.Contains(d.myNames, nameKey(name))
}

// find knows a person by an address in their file, or else by a full name that only one file has.
func (d *directory) find(name message.Cleared, address string) person {
	bare := withoutTitles(transcriptfile.Bare(name.String()))
	p := person{text: claim.Outside(name, nameLength), address: address}
	var files []string
	if d.folder != nil {
		for _, owner := range d.folder.Owners(address) {
			if owner.Type == entities.Person {
				files = append(files, owner.Path)
			}
		}
	}
	if len(files) != 1 {
		if strings.Contains(name.String(), "@") && !strings.Contains(name.String(), " ") {
			return person{text: claim.Code(name.Shorten(nameLength).String()), address: address}
		} else if name.Empty() {
			return person{text: claim.Words("Someone"), address: address}
		}
		if files = d.byName[nameKey(bare)]; !strings.Contains(bare, " ") || len(files) > 1 || len(files) == 0 && !isFullName(bare) {
			return p
		}
		p.text, files = claim.Outside(guard.Clear(bare), nameLength), append(slices.Clone(files), path.Join(entities.Person.Folder(), nameKey(bare)+".md"))
	}
	if e := d.byPath[files[0]]; e != nil {
		p.text, p.addresses = claim.Outside(guard.Clear(e.Name), nameLength), e.Addresses()
	}
	p.page, p.text = files[0], claim.Page(files[0], p.text)
	return p
}

func withoutTitles(name string) string {
	words := language.Words(name)
	if first := slices.IndexFunc(words, func(w language.Word) bool { return !w.Class.Has(language.Title) }); first > 0 {
		return name[words[first].Start:]
	}
	return name
}

// isFullName reports whether a name has a given name and a family name, and is no team's, firm's or device's.
func isFullName(name string) bool {
	const longest = 5 // words
	words := language.Words(name)
	if parts := len(strings.Fields(name)); parts < 2 || parts > longest || len(words) < 2 || words[0].Initial() || words[len(words)-1].Initial() {
		return false
	}
	given := words[0].Class.Has(language.Given)
	return (given || !words[0].Class.Has(language.Dictionary)) &&
		!strings.ContainsFunc(name, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(" .-'’", r)
		}) &&
		!slices.ContainsFunc(words, func(w language.Word) bool {
			return w.Possessive || w.Key == "via" || !w.Class.Has(language.Given|language.Particle) && w.Class.Has(language.Role|language.Legal|language.Firm)
		})
}

// is reports whether an entry of the settings means this person.
func (p person) is(entry string) bool {
	if phone := message.PhoneAddress(entry); phone != "" || strings.Contains(entry, "@") {
		return slices.ContainsFunc(p.everyAddress(), func(a string) bool {
			return a != "" && a == phone || message.Among([]string{strings.ToLower(entry)}, a)
		})
	}
	return nameKey(entry) == nameKey(p.text.Plain())
}
