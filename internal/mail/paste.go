package mail

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// pasted is a message of a text, with the history that it carries.
type pasted struct {
	heading
	body []string
}

// readPaste splits a thread that was printed, pasted or saved as text. It returns
// its messages oldest first, each with the history that it carries before it.
func readPaste(text string, open bool) [][]message.RawLetter {
	all := splitPaste(pasteLines(text))
	if lead := all[0].body; len(all) > 1 && isTitle(lead, all[1].layout) {
		all = all[1:]
		subject := titleOf(lead, all[0].layout)
		for i := range all {
			all[i].letter.Subject = cmp.Or(all[i].letter.Subject, subject)
		}
		all[0].letter.Hidden = tidy(strings.Join(lead, "\n")) // it grounds nothing, but is scanned
	}
	all[len(all)-1].letter.Open = open
	if newestFirst(all) {
		slices.Reverse(all)
	}
	var messages [][]message.RawLetter
	for _, p := range all {
		lines := p.withoutClutter() // it notes attachments, so it goes first
		messages = append(messages, unfoldHistory(p.letter, lines))
	}
	return messages
}

func pasteLines(text string) []string {
	lines := strings.Split(strings.ReplaceAll(text, "\f", "\n"), "\n")
	for i, line := range lines {
		// Webmail's icons are copied as private characters, with zero-width spaces among them.
		lines[i] = strings.TrimRight(strings.Map(func(r rune) rune {
			switch {
			case r == '\u00a0', r == '\u202f':
				return ' '
			case r == '\ufeff', '\ue000' <= r && r <= '\uf8ff':
				return -1
			}
			return r
		}, strings.Trim(line, "\u200b")), " \t\r")
	}
	restoreColons(lines)
	return unjoinFields(lines)
}

// IsPaste reports whether text holds the heading of at least one mail message.
func IsPaste(text string) bool {
	lines := pasteLines(text)
	for i := range lines {
		for _, h := range []heading{headingAt(lines[i:]), cardAt(lines[i:]), fieldsAt(lines[i:])} {
			// A name and a time alone may be a speaker's, and a date and a subject an agenda's.
			if h.letter.From != "" || len(h.letter.Recipients) > 0 || h.layout != card && h.hasSender() && !h.letter.Date.IsZero() {
				return true
			}
		}
	}
	return false
}

// splitPaste cuts at each heading that starts a message of the thread itself,
// rather than history within one. The first part is whatever has no heading.
func splitPaste(lines []string) []pasted {
	all := []pasted{{}}
	inHistory := false
	for i := 0; i < len(lines); {
		last := &all[len(all)-1]
		h := headingAt(lines[i:])
		if h.lines == 0 {
			h = cardAt(lines[i:])
		}
		if h.lines == 0 && lines[i] != "" && (len(all) == 1 || ruledOff(last.body)) {
			h = fieldsAt(lines[i:]) // one with no sender is too like an agenda to count anywhere else
		}
		if h.lines > 0 && startsMessage(all, h, inHistory) {
			all, inHistory = append(all, pasted{heading: h}), false
		} else {
			inHistory = inHistory || h.lines > 0 && !quoteFollows(lines[i+h.lines:])
			last.body = append(last.body, lines[i:i+max(1, h.lines)]...)
		}
		i += max(1, h.lines)
	}
	return all
}

// startsMessage tells the next message of a thread from history that the last one carries.
func startsMessage(all []pasted, h heading, inHistory bool) bool {
	last := all[len(all)-1]
	if len(all) == 1 {
		return !h.marked && !inHistory && (!h.outlook || isTitle(last.body, h.layout))
	}
	known := !h.letter.Date.IsZero() && !last.letter.Date.IsZero()
	switch {
	case h.marked || h.layout != last.layout:
		return false
	case h.layout == card:
		return true
	case known && h.letter.Date.After(last.letter.Date) && h.outlook == last.outlook:
		return true
	case h.outlook:
		return false
	case ruledOff(last.body):
		return true
	case !known || h.letter.Date.Equal(last.letter.Date):
		return !inHistory
	}
	// It is dated earlier, which history is too. But a thread's first message has no history.
	subject := SplitSubject(last.letter.Subject)
	return !inHistory && (len(all) > 2 || !subject.Reply && !subject.Forward && SplitSubject(h.letter.Subject).Reply)
}

var divider = pattern.New(`^\s*(?:(?:[-*=_─━—] ?){3,}|#{1,6} .*|[-=*_\[ ]*(?:Message|Email) \d+(?: of \d+)?[-=*_\]: ]*)$`)

// ruledOff reports whether lines end in something that divides two messages.
func ruledOff(lines []string) bool {
	for _, line := range slices.Backward(lines) {
		if line != "" {
			return divider.MatchString(line)
		}
	}
	return false
}

// isTitle reports whether what stands above the first heading is no message.
func isTitle(lines []string, below layout) bool {
	prose := 0
	for _, line := range withoutFrontmatter(lines) {
		line = strings.TrimSpace(line)
		meaning, _, _ := readField(line)
		switch {
		case line == "", meaning != noLabel, divider.MatchString(line), clutter.MatchString(line):
		case strings.ContainsAny(line[len(line)-1:], ".?!"):
			prose++
		}
	}
	return prose == 0 || prose == 1 && below == card // a subject may end so
}

func withoutFrontmatter(lines []string) []string {
	if len(lines) > 0 && lines[0] == "---" {
		return lines[slices.Index(lines[1:], "---")+2:]
	}
	return lines
}

var (
	initials = pattern.New(`^\p{Lu}{1,2}$`)
	fileSize = pattern.New(`(?i)^\(?[\d.,]+ ?[kmg][bo]?\)?$`)
	fileLine = pattern.New(`(?i)^([^/:<>]{1,100}\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|csv|zip|png|jpe?g|ics|txt))(?:\s+\(?[\d.,]+ ?[kmg]b?\)?)?;?$`)
)

// titleOf returns the subject that stands above a thread. Webmail puts much else above that.
func titleOf(lines []string, below layout) (title string) {
	for _, line := range withoutFrontmatter(lines) {
		line = strings.TrimSpace(line)
		meaning, value, _ := readField(line)
		switch words := strings.Trim(line, "#*_-= "); {
		case meaning == subjectLabel:
			return tidyField(value)
		case (title == "" || below == card && words != "") && meaning == noLabel && !clutter.MatchString(line) && !initials.MatchString(line) && !strings.Contains(line, "@"):
			title = tidyField(words)
		}
	}
	return title
}

// newestFirst reports whether the dates run backwards, and the subjects do not say otherwise.
func newestFirst(all []pasted) bool {
	var dates []time.Time
	for _, p := range slices.Backward(all) {
		if !p.letter.Date.IsZero() {
			dates = append(dates, p.letter.Date)
		}
	}
	if len(dates) < 2 || !slices.IsSortedFunc(dates, time.Time.Compare) || dates[0].Equal(dates[len(dates)-1]) {
		return false
	}
	top, bottom := SplitSubject(all[0].letter.Subject).Reply, SplitSubject(all[len(all)-1].letter.Subject).Reply
	return top && !bottom || top == bottom && (len(dates) > 2 || all[0].layout == card)
}

// withoutClutter returns a message's lines without what the program put around them.
func (p *pasted) withoutClutter() (lines []string) {
	for _, line := range p.body {
		text := strings.TrimSpace(line)
		if file := fileLine.Regexp().FindStringSubmatch(text); file != nil && !isSentence(text) && (p.layout == card || !strings.HasSuffix(text, file[1])) {
			p.letter.Attachments = append(p.letter.Attachments, tidyField(file[1]))
		} else if !clutter.MatchString(text) && (p.layout != card || !fileSize.MatchString(text)) {
			lines = append(lines, line)
		}
	}
	for len(lines) > 0 {
		last := strings.TrimSpace(lines[len(lines)-1])
		avatar := p.layout == card && initials.MatchString(last)
		if last != "" && !avatar && !divider.MatchString(last) {
			break
		}
		lines = lines[:len(lines)-1]
	}
	return lines
}

// StartsMessage reports whether text begins with a whole heading: a sender, and a date or subject.
func StartsMessage(text string) bool {
	all := splitPaste(pasteLines(text))
	if len(all) > 1 && isTitle(all[0].body, all[1].layout) && all[1].hasSender() {
		return true
	}
	_, sender := Identify([]byte(text))
	return sender != ""
}
