package emaillog

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"brainsd/internal/entities"
	"brainsd/internal/language"
	"brainsd/internal/vault"
)

// sighting is a name in one message, with the sentence that would be quoted for it.
type sighting struct {
	letter   *letter
	written  string
	how      entities.How
	sentence string
	rank     int // among the sightings in its message
	signed   bool
}

func (s sighting) quote() string { return vault.Quote(s.sentence, s.written) }

// displaces reports whether s, which comes later in the thread, grounds a line better
// than t does: it is vouched for where t is not, or else is the more recent.
func (s sighting) displaces(t sighting) bool {
	switch vouched := s.letter.stranger == ""; {
	case t.letter == nil:
		return true
	case s.letter == t.letter:
		return s.rank > t.rank
	case vouched != (t.letter.stranger == ""):
		return vouched
	}
	return !s.letter.ownDay || !t.letter.ownDay || !s.letter.day.Before(t.letter.day) // a forward may be old
}

// doubtful is a name that could be more than one's.
type doubtful struct {
	sighting
	key        string
	candidates []*entities.Entity
	rival      string // someone in the thread who has no file
}

// findings is who a thread names.
type findings struct {
	named     []*entities.Entity // in the order of their first sighting
	best      map[*entities.Entity]sighting
	ambiguous []*doubtful
	unknown   []unknown
	notes     []string
}

// reader finds the names in one thread.
type reader struct {
	findings
	folder  *entities.Folder
	mine    [][]language.Word
	rivals  map[string][]rival // by each word of their names
	byKey   map[string]*doubtful
	matches map[*language.Sentence][]entities.Match
}

func (l *Logger) findNames(letters []letter) findings {
	r := reader{
		findings: findings{best: map[*entities.Entity]sighting{}}, folder: l.folder,
		rivals: map[string][]rival{}, byKey: map[string]*doubtful{}, matches: map[*language.Sentence][]entities.Match{},
	}
	for _, name := range l.settings.Me.Names {
		r.mine = append(r.mine, language.Words(name))
	}
	r.meetEveryone(letters, l.settings.Identity())
	for i := range letters {
		r.readProse(&letters[i])
		r.readSignature(&letters[i])
	}
	return r.findings
}

func (r *reader) readProse(m *letter) {
	listing := false // a colon has announced a list
	for i := range m.sentences {
		s := &m.sentences[i]
		listed := listing && s.Form == language.Heading
		listing = listed || strings.HasSuffix(s.Text, ":")
		weight := sync.OnceValue(func() int { return language.Weight(*s) })
		for _, match := range r.matches[s] {
			if match.To-match.From == len(s.Words) && s.Form == language.Heading && !listed && !strings.ContainsAny(s.Text, "#:") {
				continue // a name on a line of its own signs what stands above it
			}
			seen := sighting{letter: m, how: match.How, sentence: s.Text, written: s.Text[s.Words[match.From].Start:s.Words[match.To-1].End]}
			if s.Form == language.Greeting && strings.HasSuffix(s.Text, ",") && i+1 < len(m.sentences) {
				seen.sentence += " " + m.sentences[i+1].Text // "Hi Ana," starts it
			}
			seen.rank = rankOf(*s, weight(), match.How)
			switch key, other := language.KeyOf(s.Words[match.From:match.To]), r.rivalOf(s.Words, match); {
			case other.isMe:
			case len(match.Candidates) == 1 && other.name == "":
				r.see(match.Candidates[0], seen)
			default:
				r.doubt(doubtful{seen, key, match.Candidates, other.name})
			}
		}
	}
}

// rankOf prefers a sentence to a heading, then a surer name, then a sentence that
// needs no cutting, then a telling one.
func rankOf(s language.Sentence, weight int, how entities.How) int {
	rank := min(weight, 19)
	for points, earned := range map[int]bool{20: len(s.Text) <= vault.QuoteLength, 40: how != entities.Partial, 80: s.Form == language.Statement} {
		if earned {
			rank += points
		}
	}
	return rank
}

func (r *reader) see(e *entities.Entity, s sighting) {
	if before, seen := r.best[e]; s.displaces(before) && s.quote() != "" {
		if r.best[e] = s; !seen {
			r.named = append(r.named, e)
		}
	}
}

func (r *reader) doubt(d doubtful) {
	switch before := r.byKey[d.key]; {
	case before != nil && !d.displaces(before.sighting), d.quote() == "":
	case before == nil:
		r.byKey[d.key], r.ambiguous = &d, append(r.ambiguous, &d)
	default:
		*before = d
	}
}

// readSignature counts a signed name only if its file lists the sender's address.
// One that the prose bears out has been counted there.
func (r *reader) readSignature(m *letter) {
	owners := r.folder.Owners(m.Hands()[0])
	telling := sync.OnceValues(func() (string, bool) { return mostTelling(m) })
	for line := range strings.Lines(m.signature) {
		words := language.Words(line)
		matches := r.folder.Find(words)
		for _, e := range owners { // "Rose x" is a name here, whatever it is elsewhere
			if matches == nil && len(words) > 0 && len(words) <= 2 && len(words[0].Key) > 1 && e.Type == entities.Person && !words[0].Class.Has(language.Title) && e.Shares(words[:1]) {
				matches = append(matches, entities.Match{To: 1, How: entities.Partial, Candidates: []*entities.Entity{e}})
			}
		}
		for _, match := range matches {
			written := line[words[match.From].Start:words[match.To-1].End]
			signers := slices.DeleteFunc(slices.Clone(match.Candidates), func(e *entities.Entity) bool { return !slices.Contains(owners, e) })
			twins := len(match.Candidates) > 1 && match.How == entities.Exact
			switch e := match.Candidates[0]; {
			case len(signers) == 1 && !twins:
				if best, ok := telling(); ok && r.best[signers[0]].letter != m {
					r.see(signers[0], sighting{letter: m, written: written, how: match.How, sentence: best, rank: -1, signed: true})
				}
			case match.How == entities.Exact && e.Type == entities.Person && r.best[e].letter != m && !twins:
				note := fmt.Sprintf("The signature of %s reads %q, but its sender is not listed in that file, so it is unattributed.", m.label, written)
				if len(r.notes) < listLimit && !slices.Contains(r.notes, note) {
					r.notes = append(r.notes, note)
				}
			}
		}
	}
}

// mostTelling returns the sentence that stands for a message.
func mostTelling(m *letter) (string, bool) {
	best, highest := "", -1
	for _, s := range m.sentences {
		if weight := language.Weight(s); weight > highest && s.Form != language.Greeting && vault.Quote(s.Text, "") != "" {
			best, highest = s.Text, weight
		}
	}
	return best, highest >= 0
}
