package mail

import (
	"slices"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// layout is the way in which a heading is written.
type layout int

const (
	attribution layout = iota // "On Monday, Ana wrote:", or just a line that announces history
	plainFields               // "From: Ana"
	boldFields                // "**From:** Ana"
	card                      // the sender, a date and "to me", as webmail shows them
)

// heading is what introduces a message within text.
type heading struct {
	layout  layout
	lines   int  // how many it takes; 0 if there is no heading
	marked  bool // a line above it says that history follows
	outlook bool // its date is labelled "Sent"
	letter  message.RawLetter
}

// headingAt reads the heading of an earlier message at the start of lines.
func headingAt(lines []string) heading {
	first := strings.TrimSpace(lines[0])
	if first == "" {
		return heading{}
	}
	if historyMark.MatchString(strings.Trim(first, `\`)) || outlookRule.MatchString(first) {
		skip := 1 + blankLines(lines[1:])
		h := fieldsAt(lines[skip:])
		if other := foreignAt(lines); h.lines == 0 && other.lines > 0 {
			return other
		} else if h.lines == 0 && outlookRule.MatchString(first) {
			return heading{}
		} else if h.lines == 0 && strings.Contains(first, " wrote") {
			h.letter = readAttribution(strings.Trim(first, "-_=* "))
		}
		h.lines, h.marked = h.lines+skip, true
		return h
	}
	if h := fieldsAt(lines); h.lines > 0 && h.hasSender() {
		return h
	}
	if n := attributionLines(lines); n > 0 {
		return heading{lines: n, marked: true, letter: readAttribution(message.OneLine(strings.Join(lines[:n], " ")))}
	}
	if !strings.HasSuffix(first, ":") && !strings.HasSuffix(first, ">") {
		return foreignAt(lines)
	}
	if m := otherAttribution.Regexp().FindStringSubmatch(truncate(first, maxField)); m != nil && isTitled(bareAddress.Regexp().ReplaceAllString(m[1]+m[2]+m[3], "")) {
		h := heading{lines: 1, marked: true}
		setSender(&h.letter, m[1]+m[2]+m[3])
		date := readDate(bareAddress.Regexp().ReplaceAllString(first, ""))
		setDate(&h.letter, date, date.end > 0)
		return h
	}
	return foreignAt(lines)
}

func (h heading) hasSender() bool { return h.letter.From != "" || h.letter.Names[""] != "" }

func blankLines(lines []string) int {
	if n := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" }); n >= 0 {
		return n
	}
	return len(lines)
}

var (
	outlookRule = pattern.New(`^(?:_{20,}|(?:\\_){20,})$`)
	// As Horde, GroupWise and Notes write it, and people by hand.
	otherAttribution = pattern.New(`^(?:(?:Quoting|(?:Forwarded|Message|Mail|E-?mail) from|Zitat von) ([^:]{2,120}):|>>> ([^:]{2,120}>) .*>>>|([^:]{2,120}?) wrote(?: on .*)?:)$`)
	wroteVerb        = pattern.New(`(?i)\s*\b(?:wrote|writes|a écrit|escribió|escreveu|ha scritto|schrieb|schreef|skrev)(?:\s|:|$)`)
)

func readAttribution(line string) (l message.RawLetter) {
	before, _, _ := strings.Cut(line, "<")
	date := readDate(before)
	who := line[date.end:]
	if verb := wroteVerb.Regexp().FindStringIndex(line); verb != nil && verb[0] < date.end || date.end == 0 {
		who, date = line, readDate(line) // "Ana <ana@ruiz.example> wrote on 2 March 2026:"
		if verb != nil {
			who = line[:verb[0]]
		}
	}
	setDate(&l, date, date.end > 0)
	setSender(&l, strings.Trim(wroteVerb.Regexp().ReplaceAllString(who, " "), " ,:："))
	if namesSeveral(line) {
		l.From, l.Names = "", nil
	}
	return l
}

// namesSeveral reports whether text has two addresses, of which one may be a display name's.
func namesSeveral(text string) bool {
	all := bareAddress.Regexp().FindAllString(text, -1)
	return slices.ContainsFunc(all, func(address string) bool { return cleanAddress(address) != cleanAddress(all[0]) })
}

func setDate(l *message.RawLetter, d writtenDate, given bool) {
	l.Date, l.Clock, l.BadDate = d.time, d.clock, given && d.time.IsZero()
	l.Zone = d.zone
}

var markdownAddress = pattern.New(`\[([^\[\]]*)\]\(mailto:([^()\s]+)\)`)

func setSender(l *message.RawLetter, text string) {
	text = markdownAddress.Regexp().ReplaceAllString(text, "$1 <$2>")
	name, address := splitMailbox(text)
	if all := bareAddress.Regexp().FindAllString(text, -1); all == nil {
		name = text
	} else { // "ana@ruiz.example [mailto:rex@other.example]" is from the last
		address = cleanAddress(all[len(all)-1])
	}
	name, _, _ = strings.Cut(name, "<")
	l.From, l.Names = address, map[string]string{}
	if name = cleanName(strings.TrimRight(name, " [(")); name != "" && !strings.EqualFold(name, address) {
		l.Names[address] = name
	}
}

func addRecipients(l *message.RawLetter, list string) {
	for _, box := range parseMailboxes(list) {
		if !slices.Contains(l.To, box.address) {
			l.To, l.Recipients = append(l.To, box.address), append(l.Recipients, box.address)
		}
	}
	pieces := splitList(list)
	if strings.Contains(list, ";") || strings.Contains(list, "@") { // then a comma may be part of a name
		pieces = strings.Split(list, ";")
	}
	for _, piece := range pieces[:min(len(pieces), maxAddresses)] {
		if name := cleanName(piece); name != "" && !strings.Contains(name, "@") {
			l.Recipients = append(l.Recipients, name)
		}
	}
}
