package guard

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"brainsd/internal/message"
)

// A classifier reads 512 tokens and drops the rest. A window of this many bytes
// fits unless it averages under two bytes a token.
const windowSize, windowOverlap = 1000, 200

const classifierReason = "is flagged by the classifier"

// piece is a paragraph, or part of a long one, with the findings that it counts for.
type piece struct {
	text     string
	findings []*finding
}

// judge adds the classifier's judgement to the paragraphs that passed the
// built-in scan, and returns its highest score. What it found before failing counts.
func (c *classifier) judge(ctx context.Context, fields []field) (highest float64, err error) {
	windows := pack(pieces(fields))
	scores, err := c.score(ctx, windows)
	for i, score := range scores {
		highest = max(highest, math.Round(100*score)/100)
		if score >= c.settings.ClassifierThreshold {
			for _, p := range c.culprits(ctx, windows[i]) {
				for _, f := range p.findings {
					f.reasons = []string{classifierReason}
				}
			}
		}
	}
	return highest, err
}

// culprits narrows a flagged window to the pieces that are flagged alone. If
// none is, or that cannot be learnt, all are to blame.
func (c *classifier) culprits(ctx context.Context, window []piece) []piece {
	if len(window) == 1 {
		return window
	}
	scores, err := c.score(ctx, slices.Collect(slices.Chunk(window, 1)))
	var flagged []piece
	for i, score := range scores {
		if score >= c.settings.ClassifierThreshold {
			flagged = append(flagged, window[i])
		}
	}
	if err != nil || flagged == nil {
		return window
	}
	return flagged
}

func (c *classifier) score(ctx context.Context, windows [][]piece) ([]float64, error) {
	texts := make([]string, len(windows))
	for i, window := range windows {
		for _, p := range window {
			texts[i] += p.text + "\n\n"
		}
		texts[i] = strings.TrimSpace(texts[i])
	}
	return c.predict(ctx, texts)
}

// pieces returns the prose that is not yet flagged. What the plain and HTML
// versions share is sent once.
func pieces(fields []field) []piece {
	var all []piece
	places := map[string]int{}
	for _, f := range fields {
		for i := range f.findings {
			if f.name == message.InAddress || f.findings[i].reasons != nil {
				continue
			}
			for _, text := range cut(message.OneLine(unquote(f.paragraph(i)))) {
				place, seen := places[text]
				if !seen {
					place, places[text], all = len(all), len(all), append(all, piece{text: text})
				}
				all[place].findings = append(all[place].findings, &f.findings[i])
			}
		}
	}
	return all
}

// cut returns text in overlapping parts that each fit a window.
func cut(text string) []string {
	boundary := func(at int) int {
		for back := 1; back < utf8.UTFMax && !utf8.RuneStart(text[at]); back++ {
			at--
		}
		return at
	}
	var parts []string
	for len(text) > windowSize {
		parts, text = append(parts, text[:boundary(windowSize)]), text[boundary(windowSize-windowOverlap):]
	}
	return append(parts, text)
}

// pack puts neighbouring pieces in one window while they fit.
func pack(all []piece) [][]piece {
	var windows [][]piece
	room := 0
	for _, p := range all {
		if len(windows) == 0 || len(p.text) > room {
			windows, room = append(windows, nil), windowSize
		}
		windows[len(windows)-1] = append(windows[len(windows)-1], p)
		room -= len(p.text) + len("\n\n")
	}
	return windows
}
