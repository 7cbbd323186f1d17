// Package chatfile reads WhatsApp's "Export chat" text, as Android and iOS write it.
package chatfile

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"brainsd/internal/message"
)

const maxEntries = 1_000_000

// Chat is one export.
type Chat struct {
	Title    string // of a group, if its lines say
	Group    bool
	Authors  []string
	Messages []Message
	Deleted  []Message // without text
	Host     string    // who iOS gives its own first line to, if they never write: the group, or a silent contact
}

// Message is one that a person wrote.
type Message struct {
	Time   time.Time
	Author string
	Form   message.Form
	Text   string
	Edited bool
}

// entry is a stamped line, with any lines that continue it.
type entry struct {
	stamp  stamp
	author string // empty for a system line
	text   string
	marked bool // its text starts with U+200E, as that of iOS's own lines does
}

// marks is the invisible characters that programs put around parts of a line.
var marks = strings.NewReplacer("\ufeff", "", "\u200e", "", "\u200f", "", "\u202a", "", "\u202b", "", "\u202c", "", "\u2066", "", "\u2067", "", "\u2068", "", "\u2069", "",
	"\u202f", " ", "\u00a0", " ", "\r", "")

// Looks reports whether text starts as an export does, perhaps under a title.
func Looks(text string) bool {
	first, rest := cutLine(text)
	if isStamped(first) {
		return true
	}
	// Under a title, one stamp may be a meeting's time, and a colon or an address may be a mail's.
	if second, rest := cutLine(rest); !strings.ContainsAny(first, ":@") && isStamped(second) {
		for line := range strings.Lines(rest) {
			if isStamped(line) {
				return true
			}
		}
	}
	return false
}

func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(strings.TrimLeft(text, " \t\r\n\ufeff"), "\n")
	return line, rest
}

func isStamped(line string) bool {
	_, _, ok := readStamp(marks.Replace(line[:min(len(line), 200)]))
	return ok
}

// Parse reads an export whose times are in now's zone. With an empty order, the file
// must settle it, or the error is an [Unsettled].
func Parse(text string, order Order, now time.Time) (Chat, error) {
	entries := readEntries(text)
	if len(entries) > maxEntries {
		return Chat{}, errors.New("it is over the limit of a million messages; keep only its end, from the start of a line")
	} else if len(entries) == 0 {
		return Chat{}, errors.New("no line starts with a date and time as a chat export's do; use WhatsApp's Export chat")
	}
	times, err := settle(entries, order, now)
	if err != nil {
		return Chat{}, err
	}
	var chat Chat
	// iOS gives a group's own lines to the group, under its name.
	spoke, listed := map[string]bool{}, map[string]bool{}
	for _, e := range entries {
		spoke[e.author] = spoke[e.author] || !e.marked || isMedia(e.text)
	}
	for i, e := range entries {
		form, text, kept := readBody(e)
		switch system := e.author == "" || e.marked && (systemLine.MatchString(e.text) || !spoke[e.author] && e.author == entries[0].author); {
		case system && groupLine.MatchString(e.text):
			if chat.Group = true; e.author != "" && !spoke[e.author] {
				chat.Title = e.author
			} else if names := quoted.FindAllStringSubmatch(e.text, -1); names != nil && titleLine.MatchString(e.text) {
				chat.Title = names[len(names)-1][1]
			}
		case !system && deleted.MatchString(e.text):
			chat.Deleted = append(chat.Deleted, Message{Time: times[i], Author: e.author})
		case !system && kept:
			if chat.Messages = append(chat.Messages, Message{times[i], e.author, form, text, edited.MatchString(e.text[max(0, len(e.text)-60):])}); !listed[e.author] {
				chat.Authors, listed[e.author] = append(chat.Authors, e.author), true
			}
		}
	}
	if first := entries[0]; !spoke[first.author] && !deleted.MatchString(first.text) {
		chat.Host = first.author
	}
	chat.Group = chat.Group || len(chat.Authors) > 2
	return chat, nil
}

// authored stops at a quotation mark, since a colon after one is within a group's name.
var authored = regexp.MustCompile(`^([^:"“„«]{1,80}|[^:]{1,40}["“][^:"]{1,30}["”][^:"]{0,30}):(?: |$)`)

// readEntries stops at the first that is past the limit. An accent may be saved in two ways, so authors are given one.
func readEntries(text string) (entries []entry) {
	var body strings.Builder
	flush := func() {
		if last := len(entries) - 1; last >= 0 {
			entries[last].text = strings.TrimSpace(body.String())
		}
		body.Reset()
	}
	for written := range strings.Lines(text) {
		line := marks.Replace(written)
		s, rest, ok := readStamp(line)
		// A chat that is pasted into a message mostly has another platform's stamps.
		if !ok || len(entries) > 0 && s.bracketed != entries[0].stamp.bracketed {
			body.WriteString(line)
			continue
		}
		flush()
		e := entry{stamp: s}
		if m := authored.FindStringSubmatch(strings.TrimSuffix(rest, "\n")); m != nil && !titleLine.MatchString(m[1]) {
			e.author, rest = norm.NFC.String(strings.TrimSpace(strings.TrimPrefix(m[1], "~"))), rest[len(m[0]):]
			e.marked = strings.Contains(written, ": \u200e") && strings.HasPrefix(marks.Replace(written[strings.Index(written, ": \u200e")+2:]), strings.TrimSpace(rest))
		}
		if entries = append(entries, e); len(entries) > maxEntries {
			break
		}
		body.WriteString(rest)
	}
	flush()
	return entries
}
