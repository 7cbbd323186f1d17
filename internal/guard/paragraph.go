package guard

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"

	"brainsd/internal/message"
)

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

// digests returns one digest for each sentence of a paragraph. Only letters and
// digits count, since mail clients wrap, mark and restyle what they quote. A
// short line, such as a greeting, ends a sentence too.
func digests(paragraph string) []message.Digest {
	const shortLine = 25 // bytes
	var all []message.Digest
	var letters []byte
	end := func() {
		if len(letters) > 0 {
			sum := sha256.Sum256(letters)
			all, letters = append(all, message.Digest(binary.BigEndian.Uint64(sum[:]))), letters[:0]
		}
	}
	short := false
	for line := range strings.Lines(undisguised(fold(unquote(paragraph)))) {
		if short && isUpper(line[0]) {
			end()
		}
		for _, b := range []byte(line) {
			if inWord(b) {
				letters = append(letters, b)
			} else if b == '.' || b == '!' || b == '?' {
				end()
			}
		}
		short = len(line) < shortLine
	}
	end()
	return all
}
