package guard

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"brainsd/internal/mail"
	"brainsd/internal/message"
)

// faults describes the paragraphs of a field that steer.
func (f field) faults() []message.Fault {
	var all []message.Fault
	var earlier history
	for i, found := range f.findings {
		if found.reasons == nil {
			continue
		}
		if earlier == nil {
			earlier = historyOf(f.text)
		}
		fault := f.describe(i, earlier)
		fault.Reasons = found.reasons
		all = append(all, fault)
	}
	return all
}

// describe returns a paragraph as a fault without reasons.
func (f field) describe(i int, earlier history) message.Fault {
	text := f.paragraph(i)
	fault := message.Fault{Field: f.name, Paragraph: i + 1, Start: f.paragraphs[i].start, End: f.paragraphs[i].end, Quoted: f.inherited}
	switch f.name {
	case message.InSubject:
		subject := mail.SplitSubject(text)
		text, fault.Quoted = subject.Base, subject.Reply || subject.Forward
	case message.InBody, message.InAlternative:
		fault.Quoted = earlier.holds(text)
	case message.InHidden:
		fault.Quoted = f.paragraphs[i].depth > 0
	}
	fault.Whole, fault.Runs = digests(text)
	return fault
}

// history tells the earlier messages in a body by its author's own lines, which it holds.
type history map[string]bool

func historyOf(body string) history {
	own := history{}
	for line := range strings.Lines(mail.WithoutHistory(body)) {
		own[strings.TrimSpace(line)] = true
	}
	return own
}

// holds reports whether a paragraph has none of the author's own words. A rule
// above a quotation is no word.
func (own history) holds(paragraph string) bool {
	for line := range strings.Lines(paragraph) {
		if line = strings.TrimSpace(line); own[line] && strings.Trim(line, "_-=* ") != "" {
			return false
		}
	}
	return true
}

// digests returns one digest of a paragraph's words, and one of each run of three.
// Nothing else counts, since mail clients wrap, mark and restyle what they quote.
func digests(paragraph string) (whole message.Digest, runs []message.Digest) {
	const runLength = 3
	digest := func(words []string) message.Digest {
		sum := sha256.Sum256([]byte(strings.Join(words, " ")))
		return message.Digest(binary.BigEndian.Uint64(sum[:]))
	}
	words := strings.FieldsFunc(undisguised(fold(paragraph)), func(r rune) bool { return r < 0x80 && !inWord(byte(r)) })
	for i := range max(1, len(words)-runLength+1) {
		runs = append(runs, digest(words[i:min(len(words), i+runLength)]))
	}
	slices.Sort(runs)
	return digest(words), slices.Compact(runs)
}
