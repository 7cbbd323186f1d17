package transcriptfile

import (
	"cmp"
	"strings"

	"brainsd/internal/pattern"
)

const stamp = `[\[(]?(?:(\d\d?):)?(\d\d?):(\d\d)(?:[.,]\d+)?[\])]?`

var (
	stampFirst = pattern.New(`^(?:#+ )?` + stamp + `(?: *\{#[\d:]+\})?(?: +(?:[-–] )?(.*)|$)`)
	nameFirst  = pattern.New(`^\[?([^:\[\]]{1,70}?)\]?( +)(?:[-–|] )?` + stamp + `(?::? *$|: +(.*))`)
	zoomChat   = pattern.New(`^From +(.+?)(?: +[Tt]o +.+?)? ?: *`)
	// granola is a change of speaker within a line.
	granola = pattern.New(`\s+((?:Me|Them): )`)
	escaped = pattern.New(`\\([-.!#+()\[\]_*])`)
	// boilerplate is what the programs add.
	boilerplate = pattern.New(`(?i)^(?:transcribed by https?://otter|this editable transcript was computer generated|(?:meeting|transcription) ended after|` +
		`you should review gemini|chat with meeting transcript|[-=_* ]+$)|^.{1,70} (?:started|stopped) transcription$`)
	noteMark = pattern.New(`^(?:#+|[-*•+]|\d\d?[.)]) `)
)

// plain takes the emphasis and escapes out of a line of markdown.
func plain(line string) string {
	return strings.TrimSpace(escaped.Regexp().ReplaceAllString(strings.ReplaceAll(line, "**", ""), "$1"))
}

// readText reads "Name: words", a name and a time above the words, and notes.
func readText(written []string) (turns []Turn) {
	var lines, spoken []string
	for _, line := range written {
		if line = plain(line); strings.HasPrefix(line, "Me: ") || strings.HasPrefix(line, "Them: ") {
			line = granola.Regexp().ReplaceAllString(line, "\n$1")
		}
		for part := range strings.SplitSeq(line, "\n") {
			_, rest := cutStamp(part)
			lines, spoken = append(lines, part), append(spoken, rest)
		}
	}
	cast := castOf(spoken)
	at, speaking := "", false
	for _, line := range lines {
		stamped, rest := cutStamp(line)
		speaker, text := cast.cut(rest)
		if m := nameFirst.Regexp().FindStringSubmatch(line); m != nil && (isName(m[1]) || cast[m[1]] || line[0] == '[' || len(m[2]) > 1) {
			speaker, stamped, text = m[1], clock(m[3], m[4], m[5]), m[6]
		}
		at = cmp.Or(stamped, at)
		switch {
		case speaker != "":
			turns, speaking = goOn(turns, Turn{Speaker: speaker, At: at, Text: text}), true
		case text == "" || boilerplate.MatchString(strings.TrimLeft(text, "# ")):
		case speaking && !noteMark.MatchString(text) && !heading.MatchString(strings.TrimSuffix(text, ":")):
			turns = goOn(turns, Turn{At: at, Text: text})
		default:
			turns, speaking = append(turns, Turn{Text: text}), false
		}
	}
	return turns
}

// cutStamp parts a line that opens with a time.
func cutStamp(line string) (at, rest string) {
	m := stampFirst.Regexp().FindStringSubmatch(line)
	if m == nil {
		return "", line
	}
	return clock(m[1], m[2], m[3]), zoomChat.Regexp().ReplaceAllString(m[4], "$1: ")
}
