package language

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// split cuts a paragraph into sentences as people type them. Unicode's rules do not
// serve here: they break at every wrapped line and inside links, and never before a
// lower-case letter. In a chat, nothing is wrapped.
func split(text string, chat bool) (sentences []string) {
	const ending = 100 // bytes; looking further back makes a run of spaces quadratic
	start, line, quoted := 0, 0, 0
	cut := func(end int) {
		if s := strings.TrimSpace(text[start:end]); s != "" {
			sentences = append(sentences, s)
		}
		start = end
	}
	for at, r := range text {
		switch r {
		case '"', '“', '„', '«':
			if at >= quoted {
				quoted = at + quoteLength(text[at:])
			}
		case '？', '。':
			cut(at + utf8.RuneLen(r))
		case ' ', '\t', '\n':
			rest := text[at+1:]
			if at >= quoted && endsSentence(text[max(start, at-ending):at]) && !trails(rest) {
				cut(at)
			}
			if r == '\n' {
				if next, _, _ := strings.Cut(rest, "\n"); chat || !wrapped(strings.TrimSpace(text[line:at]), strings.TrimSpace(next)) {
					cut(at)
				}
				line = at + 1
			}
		}
	}
	cut(len(text))
	return sentences
}

var (
	abbreviations = set("mr mrs ms dr prof st vs approx incl ref tel e.g i.e a.m p.m p.s jan feb aug sep sept oct nov dec " +
		"mme sr sra dra dott sig avv ing eng z.b bzw ca ggf evtl inkl nr usw")
	// A German date has a dot of its own.
	germanDays = map[string]bool{"zum ": true, "am ": true, "den ": true, "dem ": true, "vom ": true}
	listItem   = regexp.MustCompile(`^(?:[-*•]|\d{1,2}[.)]|[a-z]\))\s`)
)

func endsSentence(text string) bool {
	if text == "" || 'a' <= text[len(text)-1] && text[len(text)-1] <= 'z' {
		return false
	}
	switch last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(text, func(r rune) bool { return decorates(r) || strings.ContainsRune(`"'”’)*_ `, r) })); last {
	case '?', '!':
		return true
	case '.':
		word := strings.Trim(text[1+strings.LastIndexAny(text, " \n"):], "(.")
		initial := len(word) == 1 && unicode.IsUpper(rune(word[0]))
		if before := strings.TrimRight(text, "0123456789."); len(before) < len(text)-1 && germanDays[strings.ToLower(before[1+strings.LastIndexAny(strings.TrimSpace(before), " \n"):])] {
			return false
		}
		return !initial && !abbreviations[strings.ToLower(word)] && (word != strings.TrimSuffix(strings.TrimSpace(text), ".") || strings.Trim(word, "0123456789") != "")
	}
	return false
}

// trails reports whether what follows a sentence's end still belongs to it: an emoji,
// or the month after a German day's dot.
func trails(rest string) bool {
	first, _ := utf8.DecodeRuneInString(rest)
	if decorates(first) && first != utf8.RuneError {
		return true
	}
	word := rest[:spanOf(rest, unicode.IsLetter)]
	return germanMonths[word]
}

var germanMonths = set("Januar Februar März April Mai Juni Juli August September Oktober November Dezember")

func decorates(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.So, unicode.Sk, unicode.Mn, unicode.Cf)
}

// wrapped reports whether a line ended because it was full, not because its writer ended it.
func wrapped(line, next string) bool {
	const fullLine, longestWrap, ruleMarks = 55, 100, "-=_*~ "
	if strings.Trim(line, ruleMarks) == "" || strings.Trim(next, ruleMarks) == "" || strings.ContainsAny(next[:min(len(next), 3)], "-*•.)") && listItem.MatchString(next) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(next)
	return len(line) >= fullLine && len(line) <= longestWrap || unicode.IsLower(first) && !strings.HasSuffix(line, ",")
}
