package transcriptfile

import (
	"cmp"
	"fmt"
	"html"
	"strconv"
	"strings"

	"brainsd/internal/pattern"
)

var (
	cueTiming = pattern.New(`^\s*(?:(\d+):)?(\d\d?):(\d\d?)(?:[.,]\d+)? *--> *\d`)
	voice     = pattern.New(`<v(?:\.[\w.]+)? +([^>]*)>`)
	cueTag    = pattern.New(`(?i)</?(?:[vcibu]|lang|font|ruby|rt)(?:[. ][^<>]*)?>|<\d[\d:.]*>|\{\\[^{}]*\}|^(?:>>|-) `)
	cueID     = pattern.New(`^(?:\d+|[0-9a-f]{8}-[0-9a-f-]{27}\S*)$`)
	bracketed = pattern.New(`^[(\[]([^()\[\]]+)[)\]]:?\s*(.*)`)
)

// cue is what is shown for one stretch of time.
type cue struct {
	at    string
	lines []string
}

// readCaptions reads WebVTT, SubRip, and the Word files that Teams once made of them.
func readCaptions(lines []string) (turns []Turn) {
	cues := cuesIn(lines)
	var spoken []string
	alone := 0 // cues whose first line is only a name
	for _, c := range cues {
		if spoken = append(spoken, c.lines...); len(c.lines) > 1 && isName(c.lines[0]) {
			alone++
		}
	}
	cast := castOf(spoken)
	for _, c := range cues {
		for i, line := range c.lines {
			speaker, text := cast.cut(line)
			if m := voice.Regexp().FindStringSubmatch(line); m != nil {
				speaker, text = html.UnescapeString(m[1]), line
			} else if m := bracketed.Regexp().FindStringSubmatch(line); speaker == "" && m != nil && strings.Contains(m[1], " ") && isName(m[1]) {
				speaker, text = m[1], m[2]
			} else if i == 0 && len(c.lines) > 1 && 2*alone > len(cues) {
				speaker, text = line, ""
			}
			turns = goOn(turns, Turn{Speaker: strings.TrimSpace(speaker), At: c.at, Text: html.UnescapeString(cueTag.Regexp().ReplaceAllString(text, ""))})
		}
	}
	return turns
}

func cuesIn(lines []string) (cues []cue) {
	open := false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch m := cueTiming.Regexp().FindStringSubmatch(line); {
		case m != nil:
			cues, open = append(cues, cue{at: clock(m[1], m[2], m[3])}), true
		case line == "":
			open = open && len(cues[len(cues)-1].lines) == 0
		case open && (!cueID.MatchString(line) || i+1 == len(lines) || !cueTiming.MatchString(lines[i+1])):
			cues[len(cues)-1].lines = append(cues[len(cues)-1].lines, line)
		}
	}
	return cues
}

// clock writes a time as 2:05 or 1:02:05.
func clock(hours, minutes, seconds string) string {
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n } // 0 for none
	if number(hours) == 0 {
		return fmt.Sprintf("%d:%02d", number(minutes), number(seconds))
	}
	return fmt.Sprintf("%d:%02d:%02d", number(hours), number(minutes), number(seconds))
}

// goOn adds words to the last turn, unless they are another speaker's or that turn is
// long and at a sentence's end. Words with no speaker are the last speaker's.
func goOn(turns []Turn, next Turn) []Turn {
	const long, longest = 300, 4000 // bytes
	if len(turns) == 0 {
		return append(turns, next)
	}
	last := &turns[len(turns)-1]
	next.Speaker = cmp.Or(next.Speaker, last.Speaker)
	ended := strings.ContainsAny(last.Text[max(0, len(last.Text)-1):], ".?!")
	if next.Speaker != last.Speaker || ended && len(last.Text) > long || len(last.Text) > longest {
		return append(turns, next)
	}
	last.Text = strings.TrimSpace(last.Text + " " + next.Text)
	return turns
}
