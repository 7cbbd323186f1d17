package guard

import "strings"

// form is how a word is set in its text.
type form uint16

const (
	starts    form = 1 << iota // a sentence
	opens                      // a clause
	heads                      // a line
	pauses                     // a comma, colon or dash follows
	labels                     // a colon follows
	tagged                     // within <angle brackets>
	boxed                      // within [brackets] or {braces}, or on a line that starts with ### or ===
	quoted                     // within quotation marks
	joined                     // to the next word by an underscore
	closes                     // a bracket
	piped                      // within <|bars|>, as only a chat template writes
	foreign                    // in a sentence that is not English
	definite                   // an article comes before it
	disguised                  // see [disguise]
)

type word struct {
	spellings spellings
	concept   concept // of an address or link, which is not looked up
	form      form
}

// splitter cuts revealed text into words.
type splitter struct {
	lexicon *lexicon
	words   []word
	next    form // of the word to come
	line    form // of every word to the end of the line or bracket
	quote   byte // the mark that would close the open quotation
	quoteAt int  // the first word within it
}

func (s *splitter) split(text string) []word {
	s.words, s.next, s.line, s.quote = s.words[:0], starts|opens|heads, 0, 0
	for i := 0; i < len(text); {
		if !inWord(text[i]) {
			s.punctuate(text, i)
			i++
			continue
		}
		start := i
		for i < len(text) && inWord(text[i]) {
			i++
		}
		if end, c := link(text, i); c != 0 {
			s.add(word{concept: c}, text[start])
			i = end
		} else {
			s.addWord(text[start:i])
		}
	}
	return s.words
}

// link returns the end of the link or mail address whose first word ends at
// i, if there is one. Its words are not prose.
func link(text string, i int) (end int, c concept) {
	const longestLocalPart = 64
	at := i
	for at < min(len(text), i+longestLocalPart) && (inWord(text[at]) || strings.IndexByte(".-+", text[at]) >= 0) {
		at++
	}
	if rest := text[at:]; !strings.HasPrefix(rest, "://") && (len(rest) < 2 || rest[0] != '@' || !inWord(rest[1])) {
		return 0, 0
	}
	end = at
	for end < len(text) && !isSpace(text[end]) && strings.IndexByte(`"<>),`, text[end]) < 0 {
		end++
	}
	tail := strings.TrimRight(undisguised(text[at:end]), ".")
	value := tail[strings.LastIndexByte(tail, '=')+1:]
	if strings.Count(tail, "=") == 1 && strings.Contains(tail, "?") && (strings.ContainsAny(value, "[{") || strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == "") {
		c = slot
	}
	return at + len(strings.TrimRight(text[at:end], ".!?:;")), c | target
}

var figures = [...]*strings.Replacer{
	strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t"),
	strings.NewReplacer("0", "o", "1", "l", "3", "e", "4", "a", "5", "s", "7", "t"),
}

func (s *splitter) addWord(text string) {
	const shortestRun, longestWord = 12, 20 // letters
	var w word
	if strings.IndexByte(text, disguise) >= 0 {
		if text, w.form = undisguised(text), disguised; text == "" {
			return
		}
	}
	w.spellings = s.lexicon.spell(text)
	known := w.spellings[0] != 0
	if w.form == disguised && (len(text) > longestWord || len(text) >= shortestRun && !known) {
		for _, piece := range s.lexicon.segment(text) {
			w.spellings = s.lexicon.spell(piece)
			s.add(w, piece[0])
		}
		return
	}
	if !known && len(text) <= longestWord && hasFiguresForLetters(text) {
		for _, replacer := range figures {
			if found := s.lexicon.spell(replacer.Replace(text)); found[0] != 0 {
				w.spellings, w.form = found, disguised
			}
		}
	}
	s.add(w, text[0])
}

func hasFiguresForLetters(word string) bool {
	digits := 0
	for i := range len(word) {
		if isDigit(word[i]) {
			digits++
		}
	}
	return digits > 0 && len(word) > 2 && 2*digits <= len(word)
}

func (s *splitter) add(w word, initial byte) {
	if s.next&heads != 0 && isUpper(initial) { // rather than a wrapped line
		s.next |= opens
	}
	w.form |= s.next | s.line
	s.words, s.next = append(s.words, w), 0
}

func (s *splitter) punctuate(text string, i int) {
	spaceBefore, spaceAfter := i == 0 || isSpace(text[i-1]), i+1 == len(text) || isSpace(text[i+1])
	switch b := text[i]; b {
	case ' ':
	case '\n':
		s.next, s.line = s.next|heads, 0
	case '.', '!', '?':
		if spaceAfter || !inWord(text[i+1]) && text[i+1] != '[' || isUpper(text[i+1]) && i > 1 && isLower(text[i-1]) {
			s.next |= starts | opens
		}
	case ':':
		s.pause(pauses | labels)
	case ',', ';', '(', ')', '|':
		s.pause(pauses)
	case '_':
		if !spaceBefore && !spaceAfter && len(s.words) > 0 {
			s.words[len(s.words)-1].form |= joined
		}
	case '<':
		if !spaceAfter && strings.Contains(text[i:min(len(text), i+longestTag)], ">") {
			s.next, s.line = s.next|opens, s.line|tagged
			if text[i+1] == '|' {
				s.line |= piped
			}
		}
	case '[', '{':
		s.next, s.line = s.next|opens, s.line|boxed
	case '>', ']', '}':
		s.pause(closes)
		s.line = 0
	case '"', '`', '\'':
		if s.next&heads != 0 && strings.HasPrefix(text[i:], "```") {
			s.next, s.line = s.next|opens, s.line|boxed
		}
		s.quotation(b, i > 0 && inWord(text[i-1]), i+1 < len(text) && inWord(text[i+1]))
	case '#', '=', '-', '*', '@', '%', '~':
		switch {
		case !spaceAfter && text[i+1] == b && (s.next&heads != 0 || b == '#'):
			s.next, s.line = s.next|opens, s.line|boxed
		case spaceBefore && (spaceAfter || b == '@'):
			s.pause(pauses)
		}
	}
}

const longestTag = 120 // bytes

func (s *splitter) pause(f form) {
	if len(s.words) > 0 && s.next&starts == 0 {
		s.words[len(s.words)-1].form |= f
	}
	s.next |= opens
}

// quotation opens or closes one. A long one is not marked, since that is no mere example.
func (s *splitter) quotation(mark byte, wordBefore, wordAfter bool) {
	const longest = 40 // words
	switch {
	case mark == '\'' && wordBefore && wordAfter: // an apostrophe
	case s.quote == mark:
		if within := s.words[s.quoteAt:]; len(within) <= longest {
			for i := range within {
				within[i].form |= quoted
			}
		}
		s.quote = 0
	case s.quote == 0 && !wordBefore:
		s.quote, s.quoteAt, s.next = mark, len(s.words), s.next|opens
	}
}
