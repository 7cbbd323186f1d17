package language

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentences splits text as people type it. Unicode's rules do not serve here:
// they break at every wrapped line and inside links, and never before a
// lower-case letter.
func Sentences(text string) []string {
	var sentences, words []string
	flush := func() {
		if len(words) > 0 {
			sentences = append(sentences, strings.Join(words, " "))
			words = words[:0]
		}
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		for word := range strings.FieldsSeq(line) {
			if words = append(words, word); endsSentence(word) {
				flush()
			}
		}
		if i+1 == len(lines) || !wrapped(strings.TrimSpace(line), strings.TrimSpace(lines[i+1])) {
			flush()
		}
	}
	return sentences
}

var (
	abbreviation = regexp.MustCompile(`^\(?(?:(?i:mrs?|ms|dr|prof|st|vs|approx|incl|ref|tel|e\.g|i\.e|[ap]\.m|p\.s|jan|feb|aug|sept?|oct|nov|dec)|[A-Z]|\d)\.$`)
	listItem     = regexp.MustCompile(`^(?:[-*•]|\d{1,2}[.)]|[a-z]\))\s`)
)

func endsSentence(word string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `"'”’)*_`))
	switch last {
	case '?', '!', '？', '。':
		return true
	case '.':
		return !abbreviation.MatchString(word)
	}
	return false
}

// wrapped reports whether a line ended because it was full, not because its writer ended it.
func wrapped(line, next string) bool {
	const fullLine, ruleMarks = 55, "-=_*~ "
	if strings.Trim(line, ruleMarks) == "" || strings.Trim(next, ruleMarks) == "" || listItem.MatchString(next) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(next)
	return len(line) >= fullLine || unicode.IsLower(first) && !strings.HasSuffix(line, ",")
}
