package emaillog

import (
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/entities"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/vault"
)

// unknown is a person or organization that the thread names, and that has no file.
type unknown struct {
	key, name string
	kind      entities.Type
	letter    *letter
	quote     string
}

// rival is someone in the thread whose name has a word in common with an entity's.
type rival struct {
	name    string
	words   []language.Word
	address string
	isMe    bool
}

var dottedName = regexp.MustCompile(`^\pL{2,}[._]\pL{2,}$`)

// meetEveryone reads the whole thread for full names first. Those without a file are
// proposed, and put in doubt any part of a name that could be theirs. Headers only
// ever count against a match.
func (r *reader) meetEveryone(letters []letter, me message.Identity) {
	for _, words := range r.mine {
		r.addRival(rival{name: "you", words: words, isMe: true})
	}
	for _, name := range r.folder.Unnamed {
		r.addRival(rival{name: name, words: language.Words(name)})
	}
	proposed := map[string]bool{}
	for i := range letters {
		m := &letters[i]
		people := append([]message.Person{{Address: m.From, Name: m.Name}}, m.Others...)
		for _, name := range m.Recipients {
			if p := (message.Person{Name: name}); !strings.Contains(name.String(), "@") {
				people = append(people, p)
			} else if !slices.ContainsFunc(m.Others, func(p message.Person) bool { return p.Address == name.String() }) {
				people = append(people, message.Person{Address: name.String()})
			}
		}
		for _, p := range people {
			words := language.Words(p.Name.String())
			if me.Owns(p.Address) {
				r.mine = append(r.mine, words)
			}
			name := p.Name.String()
			if local, _, _ := strings.Cut(p.Address, "@"); len(words) < 2 && dottedName.MatchString(local) {
				name = strings.NewReplacer(".", " ", "_", " ").Replace(local)
				if words = language.Words(name); words[1].Class.Has(language.Everyday) {
					continue
				}
			}
			if len(words) > 1 && !slices.ContainsFunc(words, func(w language.Word) bool { return w.Class.Has(language.Firm | language.Legal | language.Role) }) {
				r.addRival(rival{name, words, p.Address, me.Owns(p.Address)})
			}
		}
	}
	for i := range letters {
		for j := range letters[i].sentences {
			r.meetIn(&letters[i], &letters[i].sentences[j], proposed)
		}
	}
}

func (r *reader) meetIn(m *letter, s *language.Sentence, proposed map[string]bool) {
	r.matches[s] = r.folder.Find(s.Words)
	if s.Form == language.Heading {
		return
	}
	for _, n := range language.Names(s.Words) {
		words := s.Words[n.From:n.To]
		u := unknown{key: language.KeyOf(words), name: s.Text[words[0].Start:words[len(words)-1].End], kind: entities.Person, letter: m}
		if n.Organization {
			u.kind = entities.Organization
		}
		if proposed[u.key] || slices.ContainsFunc(r.matches[s], func(match entities.Match) bool { return match.From < n.To && n.From < match.To }) ||
			slices.ContainsFunc(r.mine, func(mine []language.Word) bool { return language.KeyOf(mine) == u.key }) {
			continue
		}
		r.addRival(rival{name: u.name, words: words})
		if u.quote = vault.Quote(s.Text, u.name); u.quote != "" && s.Form == language.Statement && !r.folder.Unread(u.key) {
			proposed[u.key], r.unknown = true, append(r.unknown, u)
		}
	}
}

func (r *reader) addRival(other rival) {
	const most = 20 // for one word; any one of them is enough
	for _, w := range other.words {
		known := r.rivals[w.Key]
		if len(known) < most && !slices.ContainsFunc(known, func(k rival) bool { return k.name == other.name && k.address == other.address }) {
			r.rivals[w.Key] = append(known, other)
		}
	}
}

// rivalOf returns who else a one-word match could be, or zero.
func (r *reader) rivalOf(words []language.Word, match entities.Match) (found rival) {
	if match.To-match.From > 1 || match.How == entities.Exact && match.Candidates[0].Type != entities.Person {
		return found
	}
	for _, other := range r.rivals[words[match.From].Key] {
		same := slices.ContainsFunc(match.Candidates, func(e *entities.Entity) bool {
			// "Ana Ruiz (Harbor)" is no rival of Harbor's.
			return slices.Contains(r.folder.Owners(other.address), e) || e.Shares(other.words) && (len(other.words) > 1 || !other.isMe) ||
				e.Type != entities.Person && other.address != ""
		})
		if same && other.isMe && match.Candidates[0].Type == entities.Person {
			return rival{} // the file is the user's own
		} else if !same && (found.name == "" || other.isMe) {
			found = other
		}
	}
	return found
}
