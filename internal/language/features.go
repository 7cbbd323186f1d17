package language

import "strconv"

// unweighed is the cues that only serve to find who is spoken to.
const unweighed = greeting | filler | title | about | spokenOf | each | deferring

// features spells out what the classifier knows of a sentence. Each is a letter for
// its kind, and its words. In a question all but its words count twice, the second time after a "?".
type features struct {
	// note takes a feature, which it must not keep, and the tokens that it rests on.
	note func(name []byte, from, to int)

	name  []byte
	asked bool
}

// noToken is where a feature lies that is not of the sentence's own words.
const noToken = -1

func (f *features) add(from, to int, kind string, parts ...string) {
	f.name = append(append(f.name[:0], '?'), kind...)
	for _, part := range parts {
		f.name = append(append(f.name, ' '), part...)
	}
	f.note(f.name[1:], from, to)
	if f.asked {
		f.note(f.name, from, to)
	}
}

func (f *features) fact(kind string, parts ...string) { f.add(noToken, noToken, kind, parts...) }

// of notes the features of one sentence of a passage.
func (f *features) of(p *passage, i int) {
	s := &p.sentences[i]
	f.asked = false
	f.ofWords(s, tongues[p.tongue])
	f.asked = s.asked
	f.ofCues(s)
	f.ofShape(p, s)
	f.ofNeighbours(p, i)
}

func (f *features) ofWords(s *sentence, tongue string) {
	const root, ending = 5, 3
	before, earlier := "^", ""
	for i := s.first; i < len(s.tokens); i++ {
		t := s.tokens[i]
		f.add(i, i, "w", t.key)
		f.add(max(s.first, i-1), i, "b", before, t.key)
		if earlier != "" {
			f.add(max(s.first, i-2), i, "t", earlier, before, t.key)
		}
		if t.word && len(t.key) > root {
			f.add(i, i, "r", t.key[:root])
		}
		if t.word && len(t.key) > ending+1 {
			f.add(i, i, "e", tongue, t.key[len(t.key)-ending:])
		}
		// A verb that opens a clause shows its person and mood by its ending.
		if t.word && len(t.key) > ending && (i == s.first || !s.tokens[i-1].word || s.tokens[i-1].cues.has(me|you)) {
			f.add(i, i, "v", tongue, t.key[len(t.key)-2:])
		}
		before, earlier = t.key, before
	}
	last := len(s.tokens) - 1
	f.add(last, last, "b", before, "$")
	for _, t := range s.tokens[:s.first] {
		f.fact("o", t.key)
	}
}

func (f *features) ofCues(s *sentence) {
	var seen, last cue
	lastAt := s.first
	for i := s.first; i < len(s.tokens); i++ {
		opens := s.tokens[i].opens &^ unweighed
		for name := range opens.names {
			if i == s.first || !s.tokens[i-1].word {
				f.add(i, i, "^", name)
			}
			for previous := range last.names {
				f.add(lastAt, i, "s", previous, name)
			}
		}
		for name := range (opens &^ seen).names {
			f.add(i, i, "c", name)
			for other := range seen.names {
				f.add(i, i, "p", min(name, other), max(name, other))
			}
		}
		if seen |= opens; opens != 0 {
			last, lastAt = opens, i
		}
	}
	for name := range last.names {
		f.add(lastAt, lastAt, "$", name)
	}
}

var follows = [...]string{Nothing: "nothing", Remark: "remark", Query: "query"}

func (f *features) ofShape(p *passage, s *sentence) {
	length := lengthOf(s)
	channel, end := "mail", "mark"
	if p.chat {
		channel = "chat"
	}
	if s.tokens[len(s.tokens)-1].word {
		end = "word"
	}
	f.fact("any")
	f.fact("length", length)
	f.fact("channel", channel, end)
	f.fact("after", follows[p.follows])
	f.fact("after", follows[p.follows], length)
	if p.follows != Nothing {
		for name := range (s.cues &^ unweighed).names {
			f.fact("after", follows[p.follows], name)
		}
	}
}

func lengthOf(s *sentence) string {
	n := s.words()
	for _, most := range [...]int{0, 1, 2, 4, 7, 12, 20} {
		if n <= most {
			return strconv.Itoa(most)
		}
	}
	return "long"
}

// ofNeighbours is what tells a question from one that its writer answers or laughs off.
func (f *features) ofNeighbours(p *passage, i int) {
	const reach = 10 // tokens
	s := &p.sentences[i]
	var others cue
	for _, near := range p.sentences[max(0, i-2):min(len(p.sentences), i+3)] {
		others |= near.cues
	}
	for name := range (others & (sales | notice | noReply | wish | feeling | thanks | retract) &^ s.cues).names {
		f.fact("near", name)
	}
	if i > 0 && p.sentences[i-1].words() > 0 {
		previous := &p.sentences[i-1]
		f.fact("last", previous.tokens[len(previous.tokens)-1].key)
		if s.asked {
			for name := range (previous.cues &^ unweighed).names {
				f.fact("last", name)
			}
		}
	}
	if i+1 == len(p.sentences) || p.sentences[i+1].newParagraph {
		f.fact("next", "none")
		return
	}
	next := &p.sentences[i+1]
	if next.asked {
		f.fact("next", "?")
		return
	}
	f.fact("next", lengthOf(next))
	if !s.asked {
		return
	}
	f.asked = false
	f.fact("?next", "^", next.tokens[0].key)
	for _, t := range next.tokens[:min(len(next.tokens), reach)] {
		f.fact("?next", "w", t.key)
	}
	for name := range (next.cues &^ unweighed).names {
		f.fact("?next", name)
	}
	for name := range (s.cues &^ unweighed).names {
		f.fact("?answered", name)
	}
	f.fact("?answered", lengthOf(s))
	f.fact("?answered", "^", s.tokens[s.first].key)
}
