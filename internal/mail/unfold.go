package mail

import (
	"slices"
	"strings"
	"time"

	"brainsd/internal/message"
)

// maxQuoteDepth bounds the work of stripping quote marks. What lies deeper counts
// as one message by nobody.
const maxQuoteDepth = 200

// maxHistory bounds the stack in the same way, for history without marks.
const maxHistory = 5000

// unfolder takes a message apart into the messages that it carries.
type unfolder struct {
	letters []message.RawLetter // oldest first
}

// unfoldHistory returns the messages that l quotes or forwards, oldest first, and
// then l with only its author's text. l.Open passes to whichever of them ends the text.
func unfoldHistory(l message.RawLetter, lines []string) []message.RawLetter {
	var u unfolder
	u.read(quotation{letter: l, lines: lines})
	return u.letters
}

// quotation is the lines of one earlier message, with a level of marks removed.
type quotation struct {
	letter    message.RawLetter
	lines     []string
	depth     int
	within    int  // how many messages carry it
	announced bool // by a line that may be an attribution in a form that is not known
}

func (u *unfolder) read(whole quotation) {
	const mostQuoters = 100
	l := whole.letter
	if whole.within > maxHistory {
		u.letters = append(u.letters, unsplit(whole))
		return
	}
	own, quotations, endsQuoted := separate(whole.lines, whole.depth)
	l.Body = tidy(strings.Join(own, "\n"))
	l.Truncated = l.Truncated || len(l.Body) >= MaxText

	// A level that only wraps another message is nobody's.
	wrapper := l.Quoted() && l.Body == "" && l.From == "" && len(l.Names) == 0 && !whole.announced
	quoters := l.Quoters
	hand := l.Hands()[0]
	if len(quoters) >= mostQuoters {
		hand = ""
	}
	if !wrapper && !slices.Contains(quoters, hand) {
		quoters = append(slices.Clip(quoters), hand)
	}
	for i, q := range quotations {
		q.letter.Quoters, q.letter.Open = quoters, l.Open && endsQuoted && i == len(quotations)-1
		if q.letter.Carried = l.Carried; !l.Quoted() {
			q.letter.Carried = l.Date
		}
		if t := q.letter.Date; q.letter.Clock && q.letter.Zone == nil && l.Zone != nil { // its quoter's program wrote it
			q.letter.Date = time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, l.Zone).UTC()
		}
		q.within = whole.within + 1
		u.read(q)
	}
	if l.Open = l.Open && !endsQuoted; l.Body != "" || !l.Quoted() {
		u.letters = append(u.letters, l)
	}
}

// unsplit returns all of a quotation as one message by nobody.
func unsplit(q quotation) (l message.RawLetter) {
	l.Quoters, l.Carried, l.Open, l.Body = q.letter.Quoters, q.letter.Carried, q.letter.Open, tidy(strings.Join(q.lines, "\n"))
	l.Truncated = len(l.Body) >= MaxText
	return l
}

// separate tells an author's lines from the earlier messages among them.
func separate(lines []string, depth int) (own []string, quotations []quotation, endsQuoted bool) {
	for i := 0; i < len(lines); i++ {
		if text, quoted := unquote(lines[i]); quoted && depth >= maxQuoteDepth {
			own = append(own, strings.TrimLeft(text, "> "))
			continue
		} else if quoted {
			if len(quotations) == 0 {
				quotations = append(quotations, quotation{depth: depth + 1, announced: endsInColon(own)})
			}
			q := &quotations[len(quotations)-1]
			q.lines, endsQuoted = append(q.lines, text), true
			if len(own) > 0 && own[len(own)-1] != "" {
				own = append(own, "")
			}
			continue
		}
		h := headingAt(lines[i:])
		switch rest := lines[i+h.lines:]; {
		case h.lines > 0 && (!quoteFollows(rest) || h.layout != attribution && slices.ContainsFunc(rest, isOwnLine)):
			// History without marks takes all that is left.
			return own, append(quotations, quotation{letter: h.letter, lines: rest, depth: depth}), true
		case h.lines > 0:
			quotations = append(quotations, quotation{letter: h.letter, depth: depth + 1})
			i += h.lines - 1
		case endsQuoted && strayTail(lines, i):
			q := &quotations[len(quotations)-1]
			q.lines = append(q.lines, lines[i])
		default:
			if last := len(quotations) - 1; last >= 0 && endsQuoted {
				quotations[last].lines = append(quotations[last].lines, "")
			}
			own, endsQuoted = append(own, lines[i]), endsQuoted && strings.TrimSpace(lines[i]) == ""
		}
	}
	return own, quotations, endsQuoted
}

func endsInColon(lines []string) bool {
	for _, line := range slices.Backward(lines) {
		if line = strings.TrimSpace(line); line != "" {
			return strings.HasSuffix(line, ":")
		}
	}
	return false
}

func isOwnLine(line string) bool {
	text, quoted := unquote(line)
	return !quoted && text != ""
}

func unquote(line string) (text string, quoted bool) {
	text, quoted = strings.CutPrefix(strings.TrimLeft(line, " \t"), ">")
	if at := strings.Index(text, "> "); !quoted && at > 0 && initialledQuote.MatchString(text) {
		return text[at+len("> "):], true // "Ana> yes"
	}
	if quoted && strings.HasPrefix(text, ">> ") && strings.HasSuffix(text, " >>>") {
		return line, false // GroupWise's heading
	}
	return strings.TrimPrefix(text, " "), quoted
}

// strayTail reports whether lines[i] is the end of a full quoted line that was
// wrapped again, and so lost its mark.
func strayTail(lines []string, i int) bool {
	const fullLine, longestTail = 60, 80
	if i == 0 || i+1 == len(lines) || len(lines[i]) > longestTail || strings.TrimSpace(lines[i]) == "" {
		return false
	}
	above, quotedAbove := unquote(lines[i-1])
	_, quotedBelow := unquote(lines[i+1])
	return quotedAbove && quotedBelow && len(above) >= fullLine && !strings.ContainsAny(above[len(above)-1:], ".?!:")
}
