package mail

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// OwnWords returns what the author of a body wrote for this message: no quoted history,
// forwarded text, signature or legal footer. sender is their display name, if there is one.
// Unlike [SplitSignature], in doubt it keeps a line, which may be the ask.
func OwnWords(body, sender string) string {
	lines := strings.Split(WithoutHistory(body), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	var own []string
	var signed, marked, spoken bool
	for i, line := range lines {
		apart := i > 0 && lines[i-1] == ""
		switch {
		case line == "":
		case postscript.MatchString(line), signed && !marked && apart && afterthought.MatchString(line):
			signed = false
			own = append(own, "")
		case len(line) <= len("—") && signatureMark.MatchString(line):
			signed, marked = true, true
		case signed, len(line) > longestSignOff:
		case spoken && (signsOff(line, lines[i+1:]) || apart && signsAs(line, sender) && !inList(lines[:i+1])):
			signed = true
		case deviceLine.MatchString(line), strings.Trim(line, "-_=*~") == "":
			line = ""
		}
		if !signed {
			own, spoken = append(own, line), spoken || strings.Contains(line, " ") && !strings.HasSuffix(line, ",") || strings.ContainsAny(line, ".?!")
		}
	}
	paragraphs := strings.Split(strings.Join(own, "\n"), "\n\n")
	for i := range paragraphs {
		paragraphs[i] = strings.TrimSpace(paragraphs[i])
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" || boilerplate.MatchString(p) }), "\n\n")
}

const longestSignOff = 120 // bytes

// WithoutEchoes removes from a reply the questions of the message that it answers.
// Outlook puts no mark on them when someone answers between the lines.
func WithoutEchoes(words, earlier string) string {
	const fewestWords, mostQuestions = 3, 50
	for range mostQuestions {
		before, rest, ok := strings.Cut(earlier, "?")
		if !ok {
			break
		}
		question := strings.TrimLeft(before[1+strings.LastIndexAny(before, ".!\n"):], " -*)") + "?"
		// With nothing after it, it is asked back.
		if _, answer, ok := strings.Cut(words, question); ok && strings.Count(question, " ") >= fewestWords-1 && strings.TrimSpace(answer) != "" {
			words = strings.Replace(words, question, "\n", 1)
		}
		earlier = rest
	}
	return words
}

// signsOff reports whether line closes the message, so that what follows is a
// signature. "Thanks!" may also open one, so the next line must be a name.
func signsOff(line string, rest []string) bool {
	const maxNameWords = 4
	if !isClosing(line) {
		return false
	}
	for _, next := range rest {
		words := strings.Fields(next)
		if len(words) == 0 {
			continue
		}
		if len(words) > maxNameWords || strings.ContainsAny(next, "?:") {
			return false
		}
		for _, word := range words {
			if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && len(words) > 1 && strings.Trim(word, "xo") != "" {
				return false
			}
		}
		return true
	}
	return false
}
