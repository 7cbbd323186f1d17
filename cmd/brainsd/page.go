package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"brainsd/internal/board"
	"brainsd/internal/phrase"
	"brainsd/internal/terminal"
)

var (
	plain   = lipgloss.NewStyle()
	strong  = plain.Bold(true)
	faint   = plain.Faint(true)
	accent  = strong.Foreground(lipgloss.Cyan)
	warning = plain.Foreground(lipgloss.Yellow)
)

// page is a command's text output. All text enters it through [page.wrap], which
// makes it safe for a terminal.
type page struct {
	text  strings.Builder
	width int // 0 when the output is not a terminal
	now   time.Time
}

// span is a run of text in one style.
type span struct {
	style lipgloss.Style
	text  string
}

func say(style lipgloss.Style, format string, args ...any) span {
	return span{style, fmt.Sprintf(format, args...)}
}

// line adds spans, a space apart, wrapped to the terminal and indented.
func (p *page) line(indent int, spans ...span) { p.wrap(strings.Repeat(" ", indent), spans...) }

// item adds one of a list, so that its later rows hang below its first.
func (p *page) item(spans ...span) {
	const indent, hang = 2, 2
	inner := page{width: p.width}
	inner.line(indent+hang, spans...)
	p.text.WriteString(inner.text.String()[hang:])
}

// quote adds a sender's text behind a bar on every row, so that none can pass for ours.
func (p *page) quote(indent int, text string) {
	blank := false
	for line := range strings.Lines(text) {
		was := blank
		if blank = strings.TrimSpace(line) == ""; !blank || !was {
			p.wrap(strings.Repeat(" ", indent)+faint.Render("│")+" ", say(plain, "%s", line))
		}
	}
}

// verbatim adds the lines of a file, with their own indents.
func (p *page) verbatim(indent int, text string) {
	for line := range strings.Lines(text) {
		p.line(indent+len(line)-len(strings.TrimLeft(line, " ")), say(plain, "%s", line))
	}
}

func (p *page) wrap(margin string, spans ...span) {
	const narrowest = 20
	indent := lipgloss.Width(margin)
	var parts []string
	for _, s := range spans {
		if text := terminal.Line(s.text); text != "" {
			parts = append(parts, s.style.Render(text))
		}
	}
	text := strings.Join(parts, " ")
	// A broken link cannot be clicked. One in a quotation need not be.
	bareLink := strings.Contains(text, "https://") && strings.TrimSpace(margin) == ""
	if p.width-indent >= narrowest && !bareLink {
		text = lipgloss.Wrap(text, p.width-indent, "")
	}
	p.text.WriteString(margin + strings.ReplaceAll(text, "\n", "\n"+margin) + "\n")
}

// gap leaves an empty line, except at the top.
func (p *page) gap() {
	if p.text.Len() > 0 {
		p.text.WriteByte('\n')
	}
}

// print writes a command's result: value as JSON if that was asked for, else
// what render puts on a page.
func (c *cli) print(zone *time.Location, value any, render func(*page)) error {
	if c.json {
		var encoded strings.Builder
		encoder := json.NewEncoder(&encoded)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(value); err != nil {
			return err
		}
		_, err := io.WriteString(c.stdout, terminal.JSON(encoded.String()))
		return err
	}
	p := &page{width: terminal.Width(c.stdout), now: time.Now().In(zone)}
	render(p)
	_, err := lipgloss.Fprint(c.stdout, p.text.String())
	return err
}

// coverage says which sources were read and when, and what else limits the list.
func (p *page) coverage(c board.Coverage) {
	for _, s := range c.Sources {
		switch {
		case !s.OK && s.LastRead.IsZero():
			p.line(0, say(warning, "! %s: %s", s.Name, s.Error))
		case !s.OK:
			p.line(0, say(warning, "! %s: %s (last read %s)", s.Name, s.Error, p.ago(s.LastRead)))
		case s.Stale:
			p.line(0, say(warning, "! %s: stale, last read %s; run `brainsd sweep`, or start the daemon", s.Name, p.ago(s.LastRead)))
		case s.Unswept:
			p.line(0, say(plain, "%s: has messages that are not judged yet; run `brainsd sweep`", s.Name))
		case s.Snapshot:
			p.line(0, say(faint, "%s: counts only up to its last message, %s", s.Name, p.clock(s.LastRead)))
		default:
			p.line(0, say(faint, "%s: read %s", s.Name, p.ago(s.LastRead)))
		}
	}
	if len(c.Sources) == 0 {
		p.line(0, say(warning, "! Nothing has been read; add a mail account to the settings, or use `brainsd import`"))
	}
	if c.Held > 0 {
		p.line(0, say(warning, "! %s held by the guard, and not judged; see `brainsd guard held`", count(c.Held, "message", "messages")))
	}
	if c.Pending > 0 {
		p.line(0, say(warning, "! %s your approval; see `brainsd review`", count(c.Pending, "change awaits", "changes await")))
	}
	if c.Unscanned > 0 {
		p.line(0, say(warning, "! %s not fully scanned in the past day: %s", count(c.Unscanned, "message was", "messages were"),
			cmp.Or(c.ClassifierError, "the classifier was down")))
	}
	if c.ModelError != "" {
		p.line(0, say(warning, "! The built-in judgement stood in: %s", c.ModelError))
	}
}

// verdict returns errPartial unless every source is sound. JSON is for programs,
// so with it the person is told on standard error.
func (c *cli) verdict(coverage board.Coverage) error {
	if coverage.Sound() {
		return nil
	}
	for _, s := range coverage.Sources {
		if c.json && !s.OK {
			c.warn(s.Name + ": " + s.Error)
		}
	}
	return errPartial
}

func (p *page) clock(t time.Time) string { return phrase.Clock(t, p.now) }
func (p *page) day(t time.Time) string   { return phrase.Day(t, p.now) }
func (p *page) ago(t time.Time) string   { return phrase.Ago(t, p.now) }

var count = phrase.Count

// titled joins a sender and a subject.
func titled(from, subject string) string {
	if subject == "" || subject == from {
		return from
	}
	return from + " · " + subject
}
