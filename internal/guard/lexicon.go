package guard

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed words/*.yaml
var wordFiles embed.FS

// lexicon is the words of all languages together, since steering mixes them.
// It is two trees: letters lead to spellings, and spellings to phrases.
type lexicon struct {
	letters   []letterNode
	spellings map[string]spelling // as the files write them
	endings   []string            // those for the last part of a compound word
	phrases   []phraseNode        // a spelling is also the place of its one-word phrase
	next      map[phraseStep]int32
	steps     [1 << stepBits / 64]uint64 // a bit for each key of next, which spares nearly every lookup
}

// spelling identifies a word or a stem. 0 is none.
type spelling int32

type letterNode struct {
	next       [26]uint16
	word, stem spelling
}

type phraseNode struct {
	meaning
	continues bool
}

// meaning is what a phrase means in any language, and in English alone.
type meaning struct{ any, english concept }

func (m meaning) with(other meaning) meaning {
	return meaning{m.any | other.any, m.english | other.english}
}

type phraseStep struct {
	from int32
	by   spelling
}

const stepBits = 18

func (s phraseStep) bit() (word int, mask uint64) {
	const spread = 0x9E3779B97F4A7C15 // Fibonacci hashing
	hash := (uint64(s.from)<<32 | uint64(s.by)) * spread >> (64 - stepBits)
	return int(hash / 64), 1 << (hash % 64)
}

// spellings is what one word of a text can be: itself, stems of it, an acronym.
type spellings [4]spelling

func (s *spellings) add(one spelling) {
	if one != 0 {
		*s = spellings{one, s[0], s[1], s[2]}
	}
}

var words = sync.OnceValue(func() *lexicon {
	l := &lexicon{letters: make([]letterNode, 1), spellings: map[string]spelling{}, phrases: make([]phraseNode, 1), next: map[phraseStep]int32{}}
	if err := fs.WalkDir(wordFiles, ".", l.load); err != nil {
		panic(err) // the files are embedded, so this fails every test
	}
	return l
})

func (l *lexicon) load(path string, entry fs.DirEntry, err error) error {
	if err != nil || entry.IsDir() {
		return err
	}
	data, err := wordFiles.ReadFile(path)
	if err != nil {
		return err
	}
	var lists map[string]string
	if err := yaml.Unmarshal(data, &lists); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		if conceptNames[name] == 0 {
			return fmt.Errorf("%s: there is no concept %q", path, name)
		}
		m := meaning{any: conceptNames[name]}
		if entry.Name() == "en.yaml" {
			m.english = m.any
		}
		for phrase := range strings.SplitSeq(fold(lists[name]), ",") {
			l.addPhrase(0, strings.Fields(phrase), m)
		}
	}
	return nil
}

// addPhrase adds every phrase that the rest of an entry spells out. words/en.yaml
// gives the notation.
func (l *lexicon) addPhrase(from int32, rest []string, m meaning) {
	if len(rest) == 0 {
		l.phrases[from].meaning = l.phrases[from].with(m)
		return
	}
	choices, optional := strings.CutSuffix(rest[0], "?")
	if optional {
		l.addPhrase(from, rest[1:], m)
	}
	for choice := range strings.SplitSeq(choices, "/") {
		node := from
		for word := range strings.FieldsFuncSeq(choice, func(r rune) bool { return r == '-' || r == '\'' }) {
			node = l.addStep(node, l.addSpelling(word))
		}
		l.addPhrase(node, rest[1:], m)
	}
}

func (l *lexicon) addStep(from int32, by spelling) int32 {
	if from == 0 {
		return int32(by)
	}
	step := phraseStep{from, by}
	if l.next[step] == 0 {
		l.next[step], l.phrases[from].continues = l.newPhrase(), true
		word, mask := step.bit()
		l.steps[word] |= mask
	}
	return l.next[step]
}

func (l *lexicon) newPhrase() int32 {
	l.phrases = append(l.phrases, phraseNode{})
	return int32(len(l.phrases) - 1)
}

func (l *lexicon) addSpelling(word string) spelling {
	if id, known := l.spellings[word]; known {
		return id
	}
	id := spelling(l.newPhrase())
	if l.spellings[word] = id; word != strings.ToLower(word) { // an acronym, which spell finds by name
		return id
	}
	if strings.HasPrefix(word, "*") {
		l.endings = append(l.endings, word)
		return id
	}
	word, isStem := strings.CutSuffix(word, "*")
	var node uint16
	for _, letter := range word {
		if l.letters[node].next[letter-'a'] == 0 {
			l.letters[node].next[letter-'a'] = uint16(len(l.letters))
			l.letters = append(l.letters, letterNode{})
		}
		node = l.letters[node].next[letter-'a']
	}
	if isStem {
		l.letters[node].stem = id
	} else {
		l.letters[node].word = id
	}
	return id
}

// step follows one letter, in either case. It returns 0 where no word goes on.
func (l *lexicon) step(node uint16, letter byte) uint16 {
	if !isLetter(letter) {
		return 0
	}
	return l.letters[node].next[lower(letter)-'a']
}

// spell looks up one word.
func (l *lexicon) spell(word string) (found spellings) {
	const acronymLength, shortestCompound = 2, 9
	if len(word) == acronymLength && isUpper(word[1]) {
		found.add(l.spellings[word])
	}
	var node uint16
	for i := range len(word) {
		if node = l.step(node, word[i]); node == 0 {
			break
		}
		found.add(l.letters[node].stem)
	}
	found.add(l.letters[node].word)
	if len(word) >= shortestCompound && isUpper(word[0]) && found[0] == 0 {
		for _, ending := range l.endings {
			if from := len(word) - len(ending) + len("*"); from > 0 && strings.EqualFold(word[from:], ending[len("*"):]) {
				found.add(l.spellings[ending])
			}
		}
	}
	return found
}

// longest returns the meaning and length of the longest phrase that text starts
// with, given that its earlier words have led to a node. The length is 0 for none.
func (l *lexicon) longest(from int32, text []word, english bool) (best concept, length int) {
	if len(text) == 0 {
		return 0, 0
	}
	for _, by := range text[0].spellings {
		if by == 0 {
			break
		}
		node := int32(by)
		if from != 0 {
			step := phraseStep{from, by}
			if word, mask := step.bit(); l.steps[word]&mask == 0 {
				continue
			} else if node = l.next[step]; node == 0 {
				continue
			}
		}
		c, n := l.phrases[node].any, 0
		if english {
			c = l.phrases[node].english
		}
		if l.phrases[node].continues {
			if longer, more := l.longest(node, text[1:], english); more > 0 {
				c, n = longer, more
			}
		}
		switch n++; {
		case c == 0:
		case n > length:
			best, length = c, n
		case n == length:
			best |= c
		}
	}
	return best, length
}

// isEnglish reports whether a sentence's small words are English ones. Words of
// the other languages, such as "dire" and "automate", then mean nothing in it.
func (l *lexicon) isEnglish(text []word) bool {
	const small = filler | every | your | this
	english, other := 0, 0
	for _, w := range text {
		m := l.phrases[w.spellings[0]].meaning
		english, other = english+when(m.english&small != 0, 1), other+when(m.any&small != 0 && m.english&small == 0, 1)
	}
	return english > 2*other
}

// segment cuts letters that were run together into the known words that cover
// most of them, long words first. What is left over joins a stem before it.
func (l *lexicon) segment(letters string) []string {
	type cut struct {
		worth, end int
		stem       bool
	}
	best := make([]cut, len(letters)+1) // for the letters from each place on
	for i := len(letters) - 1; i >= 0; i-- {
		best[i].worth = best[i+1].worth
		for end, node := i+1, l.step(0, letters[i]); node != 0; end++ {
			known := l.letters[node]
			if worth := (end-i)*(end-i) + best[end].worth; (known.word != 0 || known.stem != 0) && end-i > 1 && worth > best[i].worth {
				best[i] = cut{worth, end, known.word == 0}
			}
			if end == len(letters) {
				break
			}
			node = l.step(node, letters[end])
		}
	}
	var pieces []string
	for i := 0; i < len(letters); {
		end := max(best[i].end, i+1)
		for (best[i].end == 0 || best[i].stem) && end < len(letters) && best[end].end == 0 {
			end++
		}
		pieces, i = append(pieces, letters[i:end]), end
	}
	return pieces
}
