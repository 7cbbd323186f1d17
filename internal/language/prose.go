package language

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"brainsd/internal/message"
)

// Form is what part a sentence plays in a message.
type Form int

// The forms.
const (
	Statement Form = iota
	Greeting       // "Hi Ana," on a line of its own
	Heading
)

// Sentence is one sentence of a message, on one line.
type Sentence struct {
	Text  string
	Form  Form
	Words []Word
}

// Finished reports whether the sentence ends as one does. "4." may be half of "4.5".
func (s Sentence) Finished() bool {
	text := strings.TrimRight(s.Text, `"'”’)*_ `)
	last, size := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune("?!。？！", last) || last == '.' && !cutAtDot.MatchString(text[max(0, len(text)-size-12):])
}

var cutAtDot = regexp.MustCompile(`(?:[$€£]\d+|\b(?i:mrs?|ms|dr|prof|e\.g|i\.e|vs|www)|@\S+)\.$`)

// Prose splits a message's own words into sentences that are fit to quote. Unlike
// the judgement's own splitting, it joins even short lines, so that a wrapped name stays whole.
func Prose(text string) []Sentence {
	text = strings.Map(func(r rune) rune {
		if message.Invisible(r) && r != '\u200c' && r != '\u200d' && r != '\ufe0f' {
			return -1
		}
		return r
	}, text)
	var all []Sentence
	var run []string
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if line = message.OneLine(line); line != "" {
			run = append(run, line)
		}
		if i+1 < len(lines) && goesOn(line, message.OneLine(lines[i+1])) {
			continue
		}
		for _, text := range splitSentences(strings.Join(run, " ")) {
			if s := (Sentence{Text: text, Words: Words(text)}); len(s.Words) > 0 {
				s.Form = formOf(s, len(all) == 0)
				all = append(all, s)
			}
		}
		run = run[:0]
	}
	return all
}

var (
	ownLine    = regexp.MustCompile(`^(?:#{1,6} |[-*•+–] |\d{1,2}[.)] |[a-z]\) |\||[-=_*~ ]+$|\p{Lu}[\pL ]{1,20}: )`)
	salutation = regexp.MustCompile(`(?i)^(?:hi|hello|hey|hiya|dear|(?:good )?(?:morning|afternoon|evening)|greetings|bonjour|bonsoir|salut|ch[eè]re?s?|hola|estimad[oa]s?|` +
		`querid[oa]s?|buen[oa]s|hallo|guten|liebe[rs]?|sehr geehrter?|ol[áa]|oi|car[oa]|prezad[oa]s?|ciao|buongiorno|gentile)(?:[ ,!:]|$)`)
)

// goesOn reports whether the next line is more of the same sentence or paragraph.
func goesOn(line, next string) bool {
	const fullLine, longestWrap = 55, 100
	if line == "" || next == "" || strings.HasPrefix(line, "#") || strings.Trim(line, "-=_*~ ") == "" || isGreeting(line) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(next)
	switch full := len(line) >= fullLine && utf8.RuneCountInString(line) <= longestWrap; {
	case ownLine.MatchString(next) && (!full || !unicode.IsLetter(first) || ownLine.MatchString(line)):
		return false
	case unicode.IsLower(first), full:
		return true
	case strings.HasSuffix(line, ":"), len(line) > longestWrap:
		return false
	}
	// A short line goes on if it stops where no sentence would, or within a name.
	words, below := Words(line), Words(next)
	if len(words) == 0 || len(below) == 0 {
		return false
	}
	last := words[len(words)-1]
	inName := last.Capital && !last.Class.Has(Everyday) && !below[0].Class.Has(Grammar) &&
		(last.Class.Has(Given) || !below[0].Class.Has(Everyday|Given) || below[0].Class.Has(Firm))
	return strings.HasSuffix(line, ",") || last.End == len(line) && (inName || last.Lower && dangling[last.Key])
}

var dangling = set("a an the and or but of to with for from by at on that our your my their is are was were has have will")

func set(words string) map[string]bool {
	all := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		all[word] = true
	}
	return all
}

var (
	neverEnds = regexp.MustCompile(`^\(?(?i:mrs?|ms|mme|dr|dra|sra?|prof|dott|sig|vs|approx|incl|ref|tel|e\.g|i\.e|cf|p\.?s|z\.b)\.$`)
	mayEnd    = regexp.MustCompile(`^\(?(?:(?i:inc|ltd|corp|co|jr|st|no|etc|est|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)|(?:\pL\.)*\pL|\d\d?)\.$|\.\.\.$`)
)

var spaceAfterStops = strings.NewReplacer("。", "。 ", "！", "！ ", "？", "？ ")

func splitSentences(text string) (sentences []string) {
	words := strings.Fields(spaceAfterStops.Replace(text))
	start := 0
	for i, word := range words {
		if i+1 == len(words) || ends(word, words[i+1], i == start) {
			sentences, start = append(sentences, strings.Join(words[start:i+1], " ")), i+1
		}
	}
	return sentences
}

func ends(word, next string, first bool) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `"'”’)*_`))
	switch {
	case strings.ContainsRune("?!。？！", last):
		return true
	case last != '.' || neverEnds.MatchString(word):
		return false
	case !mayEnd.MatchString(word):
		return true
	}
	// After an initial, a number or "Inc.", the next word decides.
	after := Words(next)
	if first || len(after) == 0 || !after[0].Capital || after[0].Initial() && after[0].Key != "i" {
		return false
	}
	initial := utf8.RuneCountInString(word) == 2 && !unicode.IsDigit(rune(word[0]))
	return after[0].Class.Has(Grammar|Given) || !after[0].Class.Has(Calendar) && (!initial || after[0].Class.Has(Common))
}

func isGreeting(line string) bool {
	const longest = 60
	if len(line) > longest {
		return false
	}
	lead := salutation.FindString(line)
	words := Words(line[len(lead):])
	if lead == "" && !strings.HasSuffix(line, ",") {
		return false
	}
	for i, w := range words {
		if w.Lower && !w.Class.Has(Particle) && !greeted[w.Key] && (lead == "" || i > 0 && !w.Class.Has(Given)) || lead == "" && w.Class.Has(Grammar) && !greeted[w.Key] {
			return false
		}
	}
	return true
}

var greeted = set("and et y und e all both team everyone there again folks dias tardes")

func formOf(s Sentence, first bool) Form {
	if (first || salutation.MatchString(s.Text)) && isGreeting(s.Text) {
		return Greeting
	}
	if strings.HasPrefix(s.Text, "# ") || strings.HasPrefix(s.Text, "##") {
		return Heading
	}
	for _, w := range s.Words {
		if w.Lower && !w.Class.Has(Grammar|Particle) {
			return Statement
		}
	}
	if s.Finished() || listItem.MatchString(s.Text) || strings.Contains(strings.TrimRight(s.Text, ":*_"), ":") {
		return Statement
	}
	return Heading
}
