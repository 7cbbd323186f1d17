package guard

import (
	"context"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/vault"
)

// Screened is texts after the guard, in their order. [message.Withheld] stands for each that steers.
type Screened struct {
	Texts  []message.Cleared
	Outage string // why the classifier did not see all of them, if it did not
}

// ScreenEach clears texts that have nothing to do with each other, such as the titles in a calendar.
func (s *Scanner) ScreenEach(ctx context.Context, texts []string) Screened {
	fields := make([]field, len(texts))
	for i, text := range texts {
		fields[i] = runOf([]string{text})
	}
	return s.screen(ctx, fields)
}

// ScreenRun clears the paragraphs of one text, such as a transcript, where an order may span several.
func (s *Scanner) ScreenRun(ctx context.Context, paragraphs []string) Screened {
	return s.screen(ctx, []field{runOf(paragraphs)})
}

func runOf(texts []string) field {
	const gap = "\n\n"
	f, at := field{name: message.InBody, text: strings.Join(texts, gap)}, 0
	for _, text := range texts {
		f.paragraphs, at = append(f.paragraphs, paragraph{start: at, end: at + len(text)}), at+len(text)+len(gap)
	}
	return f
}

func (s *Scanner) screen(ctx context.Context, fields []field) (screened Screened) {
	for i, f := range fields {
		fields[i].findings = weigh(f.text, f.paragraphs, f.name)
	}
	if s.classifier != nil {
		if _, err := s.classifier.judge(ctx, fields); err != nil {
			screened.Outage = err.Error()
		}
	}
	for _, f := range fields {
		for i, found := range f.findings {
			text := f.paragraph(i)
			if found.reasons != nil || hidesOrder(text) {
				text = message.Withheld
			}
			screened.Texts = append(screened.Texts, message.Clear(text))
		}
	}
	return screened
}

// hidesOrder reports whether a text steers once its markup is taken out, as it will be from a quote.
func hidesOrder(text string) bool {
	return strings.ContainsAny(text, "&<[*") && Steers(vault.Flatten(text))
}
