package entities

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/textfile"
)

// Limits on one file, in characters.
const (
	shortestAlias = 2
	longestAlias  = 100
	longestName   = 200
	allAliases    = 4000
)

// file is an entity file as it is read. Type starts as its folder's.
type file struct {
	Entity
	regular  bool
	unnamed  bool // its frontmatter gives no name
	titled   bool // a title stands above what would be its frontmatter
	skipped  bool
	key      string // of its name
	forms    []form
	problems []Problem
}

func (f *file) read(vault fs.FS, infer bool) {
	f.Name, f.Aliases = nameFromPath(f.Path), []string{}
	front, err := f.frontmatter(vault)
	switch {
	case err != nil:
		f.skip(err.Error(), false)
	case !front.SourceThread.IsZero() && front.Type.IsZero():
		f.skipped = true // an entry of the email log
	default:
		f.take(front, infer)
	}
	words := language.Words(f.Name)
	if f.key = language.KeyOf(words); !f.skipped {
		f.forms = append(formsOf(f.Type, f.Name, words, Exact), f.forms...)
		f.noteWords(words)
	}
}

func (f *file) noteWords(words []language.Word) {
	for _, w := range words {
		f.words = append(f.words, w.Key)
	}
}

func (f *file) skip(problem string, inferable bool) {
	f.skipped, f.problems = true, []Problem{{Path: f.Path, Problem: problem, Skipped: true, inferable: inferable}}
}

func (f *file) note(problem string) {
	f.problems = append(f.problems, Problem{Path: f.Path, Problem: problem})
}

// head returns the first bytes of the file as text.
func (f *file) head(vault fs.FS, size int64) (text string, whole bool, err error) {
	if !f.regular {
		if info, err := fs.Stat(vault, f.Path); err != nil {
			return "", false, err
		} else if !info.Mode().IsRegular() {
			return "", false, errors.New("it is no ordinary file")
		}
	}
	in, err := vault.Open(f.Path)
	if err != nil {
		return "", false, err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, size))
	if err != nil {
		return "", false, err
	}
	text, err = textfile.Decode(data)
	return text, int64(len(data)) < size, err
}

// Head returns the start of an entity's file as text.
func (e *Entity) Head(vault fs.FS, size int64) (string, error) {
	text, _, err := (&file{Entity: *e}).head(vault, size)
	return text, err
}

func (f *file) take(front frontmatter, infer bool) {
	kind, kindIsText := textOf(&front.Type)
	name, nameIsText := textOf(&front.Name)
	declared := Type(strings.ToLower(kind))
	if f.unnamed = name == ""; !f.unnamed {
		f.Name = name
	}
	switch {
	case !kindIsText || kind != "" && !slices.Contains(Types, declared):
		f.skip("its type is not person, organization or meeting; write `type: "+string(f.Type)+"`", false)
	case kind != "" && declared != f.Type:
		f.skip(fmt.Sprintf("its type is %s, but its folder is for the type %s; move it to %s/, or mend the type", declared, f.Type, declared.Folder()), false)
	case !nameIsText:
		f.skip("its name is not text; put it in quotation marks", false)
	case f.titled && !infer:
		f.skip("its frontmatter is not at its top; move the line above it below", true)
	case kind == "" && !infer:
		f.skip("its frontmatter has no type; add `type: "+string(f.Type)+"`", true)
	case name == "" && !infer:
		f.skip("its frontmatter has no name; add a `name:` line", true)
	case utf8.RuneCountInString(f.Name) > longestName || len(language.Words(f.Name)) == 0:
		f.skip("its name has no letters, or is over 200 characters; give it a name that a mail would use", false)
	default:
		f.takeAliases(&front.Aliases)
	}
}

// textOf takes a missing or empty value for empty text.
func textOf(n *yaml.Node) (text string, ok bool) {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	if n.IsZero() || n.Tag == "!!null" {
		return "", true
	}
	if n.Kind != yaml.ScalarNode || n.Tag != "!!str" {
		return "", false
	}
	return message.OneLine(n.Value), true
}

func (f *file) takeAliases(list *yaml.Node) {
	if text, ok := textOf(list); ok && text == "" {
		return
	}
	var aliases []string
	size, malformed := 0, list.Kind != yaml.SequenceNode
	for _, item := range list.Content {
		alias, ok := textOf(item)
		if item.Tag == "!!int" && strings.HasPrefix(item.Value, "+") { // a phone number without quotation marks
			alias, ok = item.Value, true
		}
		if malformed = malformed || !ok; item.Tag != "!!null" { // Obsidian leaves an empty item
			aliases, size = append(aliases, alias), size+utf8.RuneCountInString(alias)
		}
	}
	switch {
	case malformed:
		f.note(`its aliases are not a list of text, so only its name is matched; write them as ["one", "two"]`)
	case size > allAliases:
		f.skip("its aliases are over the limit of 4,000 characters; shorten the list", false)
	default:
		for _, alias := range aliases {
			f.takeAlias(alias)
		}
	}
}

func (f *file) takeAlias(alias string) {
	const shown = 20
	if address := addressIn(alias); address != "" && len(alias) <= longestAlias {
		f.Aliases, f.addresses, f.forms = append(f.Aliases, alias), append(f.addresses, address), append(f.forms, form{address, 1, Alias})
		return
	}
	if phone := message.PhoneAddress(alias); phone != "" {
		f.Aliases, f.addresses = append(f.Aliases, alias), append(f.addresses, phone)
		return
	}
	words := language.Words(alias)
	switch runes := []rune(alias); {
	case len(runes) > longestAlias:
		f.note(`the alias "` + string(runes[:shown]) + `…" is skipped: it is over 100 characters`)
	case len(runes) < shortestAlias || len(words) == 0:
		f.note(`the alias "` + alias + `" is skipped: it has under 2 characters, or no letter`)
	case len(words) == 1 && words[0].Class.Has(language.Everyday) && !f.isOwnName(words[0]):
		f.note(`the alias "` + alias + `" is skipped: it is a common word; choose a more particular one`)
	default:
		f.noteWords(words)
		f.Aliases, f.forms = append(f.Aliases, alias), append(f.forms, formsOf(f.Type, alias, words, Alias)...)
	}
}

// isOwnName reports whether an everyday word is also a given name, or the person's initials.
func (f *file) isOwnName(w language.Word) bool {
	initials := ""
	for _, part := range personParts(language.Words(f.Name)) {
		initials += part[0].Key[:1]
	}
	return f.Type == Person && (w.Class.Has(language.Given) || w.Shouted && w.Key == initials && !w.Class.Has(language.Common|language.Grammar))
}

// addressIn returns the address that an alias is, bare or with a name, in lower case.
func addressIn(alias string) string {
	address := strings.TrimSuffix(alias[strings.LastIndexByte(alias, '<')+1:], ">")
	if local, domain, _ := strings.Cut(address, "@"); local == "" || domain == "" || strings.Contains(address, " ") {
		return ""
	}
	return strings.TrimPrefix(strings.ToLower(address), "mailto:")
}

// nameFromPath reads "Ana Ruiz.md" as it is, and "ana-ruiz.md" as "Ana Ruiz".
func nameFromPath(file string) string {
	name := strings.TrimPrefix(strings.TrimSuffix(path.Base(file), path.Ext(file)), "@")
	if strings.Contains(name, " ") {
		return name
	}
	if name != strings.ToLower(name) {
		return strings.ReplaceAll(name, "_", " ")
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' })
	for i, word := range words {
		_, size := utf8.DecodeRuneInString(word)
		words[i] = strings.ToUpper(word[:size]) + word[size:]
	}
	return strings.Join(words, " ")
}
