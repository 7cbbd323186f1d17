// Package guard finds text written to steer an automated reader, and keeps the
// quarantine and the trust in senders. All outside text passes here before
// anything reads it for meaning.
//
// A scan reveals what a paragraph hides, turns its words into concepts, looks for
// signs of steering among those, and weighs the signs that stand together.
package guard

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/config"
	"brainsd/internal/mail"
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
		highest, err := s.classifier.review(ctx, fields)
		verdict.Score = max(verdict.Score, highest)
		if err != nil {
			verdict.Outage = err.Error()
		}
	}
	verdict.Faults = faults(raw, fields)
	return message.Seal(raw, verdict)
}

func fieldsOf(raw message.Raw) []field {
	var fields []field
	add := func(name message.Field, texts ...string) {
		if text := strings.Join(texts, ".\n\n"); text != "" {
			fields = append(fields, field{name: name, text: text})
		}
	}
	add(message.InSubject, raw.Subject)
	add(message.InName, slices.Sorted(maps.Values(raw.Names))...)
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

// faults describes the paragraphs that steer.
func faults(raw message.Raw, fields []field) []message.Fault {
	var all []message.Fault
	var quoting *history
	for _, f := range fields {
		for i, found := range f.findings {
			if found.reasons == nil {
				continue
			}
			if quoting == nil {
				quoting = historyOf(raw.Body)
			}
			text := f.paragraph(i)
			fault := message.Fault{Field: f.name, Paragraph: i + 1, Start: f.paragraphs[i].start, End: f.paragraphs[i].end, Reasons: found.reasons}
			switch f.name {
			case message.InSubject:
				subject := mail.SplitSubject(text)
				text, fault.Quoted = subject.Base, subject.Reply || subject.Forward
			case message.InBody:
				fault.Quoted = quoting.holds(text)
			case message.InHidden, message.InAlternative:
				fault.Quoted = quoting.exists // these are never stored, so they need not be told apart
			}
			fault.Sentences = digests(text)
			all = append(all, fault)
		}
	}
	return all
}

// history tells the earlier messages in a body from its author's own lines.
type history struct {
	exists bool
	own    map[string]bool
}

func historyOf(body string) *history {
	own := mail.WithoutHistory(body)
	h := &history{exists: own != body, own: map[string]bool{}}
	for line := range strings.Lines(own) {
		h.own[strings.TrimSpace(line)] = true
	}
	return h
}

func (h *history) holds(paragraph string) bool {
	for line := range strings.Lines(paragraph) {
		if line = strings.TrimSpace(line); line != "" && h.own[line] {
			return false
		}
	}
	return true
}
