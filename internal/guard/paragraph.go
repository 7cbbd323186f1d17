package guard

import "strings"

const quoteMarks = "> \t"

// paragraph is a stretch of a field's text.
type paragraph struct {
	start, end int
	depth      int // of quotation
}

// paragraphs cuts text at empty lines and where the depth of quotation changes,
// except in the middle of a sentence.
func paragraphs(text string) []paragraph {
	var all []paragraph
	at, apart, lastDepth := 0, true, 0
	for line := range strings.Lines(text) {
		start := at
		at += len(line)
		line = strings.TrimRight(line, " \t\n")
		words := strings.TrimLeft(line, quoteMarks)
		if words == "" {
			apart = true
			continue
		}
		depth := strings.Count(line[:len(line)-len(words)], ">")
		midSentence := len(all) > 0 && isLetter(text[all[len(all)-1].end-1]) && isLower(words[0])
		if (apart || depth != lastDepth) && !midSentence {
			all = append(all, paragraph{start: start, depth: depth})
		}
		all[len(all)-1].end, apart, lastDepth = start+len(line), false, depth
	}
	return all
}
