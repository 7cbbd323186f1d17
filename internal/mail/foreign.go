package mail

import (
	"slices"
	"strings"

	"brainsd/internal/pattern"
)

var (
	banner   = pattern.New(`^-{4,} ?\pL[^-]{3,60}-{4,}|^_{20,}$`)
	labelled = pattern.New(`^\s*\pL[\pL ()-]{0,24}[:：]\s*(.*)$`)
	stamp    = pattern.New(`\b20\d\d\D.*\d[:.]\d\d|\d[:.]\d\d.*\b20\d\d\b`)
	bracket  = pattern.New(`<[^<>\s]+@[^<>\s]+>`)
)

// foreignAt knows a heading in any other language by its shape: labelled lines, or
// one line, with an address and a time. Missing it would give a stranger's words
// to whoever forwards them.
func foreignAt(lines []string) heading {
	const fewestFields, reach = 3, 12
	first := strings.TrimSpace(truncate(lines[0], maxField))
	if !strings.ContainsAny(first, ":：") && !strings.HasPrefix(first, "----") && !strings.HasPrefix(first, "____") {
		return heading{}
	}
	mark := banner.Regexp().FindString(first)
	if stamp.MatchString(first) && (mark != "" && bracket.MatchString(first) ||
		strings.HasSuffix(first, ":") && (bracket.MatchString(first) || quoteFollows(lines[1:]))) {
		return foreignHeading(attribution, 1, first[len(mark):])
	}
	start := 0
	if mark == first {
		start = 1 + blankLines(lines[1:])
	}
	fields := lines[start:min(len(lines), start+reach)]
	if end := slices.IndexFunc(fields, func(line string) bool { return !labelled.MatchString(truncate(line, maxField)) }); end >= 0 {
		fields = fields[:end]
	}
	known := mark == "" && len(fields) > 0 && slices.ContainsFunc(fields[1:], fromField.MatchString) // a title stands above it
	opening := fields[:min(len(fields), fewestFields)]
	announced := start > 0 && len(fields) > 1 && slices.ContainsFunc(opening, bareAddress.MatchString)
	if !announced && (known || len(fields) < fewestFields || !slices.ContainsFunc(opening, bracket.MatchString) || !slices.ContainsFunc(fields, stamp.MatchString)) {
		return heading{}
	}
	return foreignHeading(plainFields, start+len(fields), strings.Join(fields, "\n"))
}

// foreignHeading takes the first address for the sender's, if its line has no other.
func foreignHeading(as layout, lines int, text string) heading {
	h := heading{layout: as, lines: lines, marked: true}
	for line := range strings.Lines(text) {
		if address := bracket.Regexp().FindString(line); address != "" && !namesSeveral(line) {
			setSender(&h.letter, address)
		}
		if strings.Contains(line, "@") {
			break
		}
	}
	setDate(&h.letter, readDate(bracket.Regexp().ReplaceAllString(text, "")), true)
	return h
}
