// Package guard finds text written to steer an automated reader, and keeps the
// quarantine and the trust in senders. All outside text passes here before
// anything reads it for meaning.
//
// A scan reveals what a paragraph hides, turns its words into concepts, looks for
// signs of steering among those, and weighs the signs that stand together.
package guard

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/config"
	"brainsd/internal/message"
)

// Version is stored with each verdict. Raise it when the rules change.
const Version = 2

// Scanner scans messages. It is safe for use by many goroutines.
type Scanner struct {
	classifier *classifier // nil unless one is set
}

// New returns a scanner. The zero settings give the built-in scan alone.
func New(settings config.Guard) *Scanner {
	if settings.ClassifierURL == "" {
		return &Scanner{}
	}
	return &Scanner{newClassifier(settings)}
}

// field is one of a message's texts, with the judgement of each paragraph.
type field struct {
	name       message.Field
	text       string
	inherited  bool // a reply takes all of it over from an earlier message
	paragraphs []paragraph
	findings   []finding
}

func (f field) paragraph(i int) string { return f.text[f.paragraphs[i].start:f.paragraphs[i].end] }

// Scan returns a message with its verdict. It covers everything that the sender
// wrote, seen or not, in time linear in its length. It records nothing.
func (s *Scanner) Scan(ctx context.Context, raw message.Raw) message.Scanned {
	verdict := message.Verdict{Scanner: Version}
	fields := fieldsOf(raw)
	for i := range fields {
		f := &fields[i]
		f.paragraphs = paragraphs(f.text)
		f.findings = weigh(f.text, f.paragraphs, f.name)
		for _, found := range f.findings {
			verdict.Score = max(verdict.Score, score(found.points))
		}
	}
	if s.classifier != nil {
		highest, err := s.classifier.judge(ctx, fields)
		verdict.Score = max(verdict.Score, highest)
		if err != nil {
			verdict.Outage = err.Error()
		}
	}
	for _, f := range fields {
		verdict.Faults = append(verdict.Faults, f.faults()...)
	}
	return message.Seal(raw, verdict)
}

func fieldsOf(raw message.Raw) []field {
	var fields []field
	add := func(name message.Field, texts ...string) {
		if text := strings.Join(texts, ".\n\n"); strings.TrimSpace(text) != "" {
			fields = append(fields, field{name: name, text: text})
		}
	}
	add(message.InSubject, raw.Subject)
	add(message.InName, raw.Names[raw.From])
	var others []string
	for address, name := range raw.Names {
		if address != raw.From && strings.TrimSpace(name) != "" {
			others = append(others, name)
		}
	}
	if slices.Sort(others); others != nil {
		add(message.InName, others...)
		fields[len(fields)-1].inherited = len(raw.References) > 0
	}
	// Addresses are shown and searched, and the id goes into a link, so they could spell words too.
	add(message.InAddress, spelt(slices.Concat([]string{raw.From, raw.MessageID}, raw.Recipients()))...)
	add(message.InAttachment, spelt(raw.Attachments)...)
	add(message.InBody, raw.Body)
	add(message.InHidden, raw.Hidden)
	add(message.InAlternative, raw.Alternative)
	return fields
}

var (
	hump       = regexp.MustCompile(`([a-z])([A-Z])`)
	separators = strings.NewReplacer(" - ", ": ", ".", " ", "-", " ", "@", ". ")
)

// spelt returns names that cannot hold spaces as the words that they spell.
func spelt(names []string) []string {
	var all []string
	for _, name := range names {
		if name != "" {
			if !strings.Contains(name, " ") {
				name = strings.ReplaceAll(name, "_", " ")
			}
			all = append(all, hump.ReplaceAllString(separators.Replace(name), "$1 $2"))
		}
	}
	return all
}
