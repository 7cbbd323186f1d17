package transcriptfile

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/pattern"
)

var (
	field = pattern.New(`(?i)^(?:(title|meeting(?: title| name)?|subject|topic)|(date|created(?:_at)?|recorded|when)|` +
		`(?:meeting )?(?:participants|attendees|invited|speakers|duration|time|location|attachments|summary keywords|transcript))(?:: *(.*)|$)`)
	length = pattern.New(`^(?:\d+ ?(?:h|m|s|min) ?)+$`)
)

// readHeader takes the title and the day from the lines above the first words, and returns the rest.
func (t *Transcript) readHeader(lines []string) (rest []string) {
	const longestHeader, longestTitle = 15, 120 // lines; bytes
	lines = t.readFrontmatter(lines)
	seen, list := 0, false
	for i, written := range lines {
		line := strings.TrimLeft(plain(written), "#📝📖 ")
		m, day := field.Regexp().FindStringSubmatch(line), dayIn(line)
		speaker, _ := castOf([]string{line}).cut(line)
		short := len(line) <= longestTitle && speaker == "" && !noteMark.MatchString(line) && !heading.MatchString(strings.TrimSuffix(line, ":"))
		switch {
		case line == "":
			continue
		case m != nil:
			t.take(m)
		case seen > longestHeader, !short, nameFirst.MatchString(line) && day.IsZero(), stampFirst.MatchString(line):
			return lines[i:]
		case list, length.MatchString(line), boilerplate.MatchString(line):
		case !day.IsZero() && !strings.HasSuffix(line, "."):
			t.Title, t.Day = cmp.Or(t.Title, titleIn(line)), cmp.Or(t.Day, day)
		case t.Title == "" && !strings.ContainsAny(line[len(line)-1:], ".?!:") && !labelled.MatchString(line):
			t.Title = titleIn(line)
		default:
			return lines[i:]
		}
		seen, list = seen+1, m != nil && m[3] == "" && !strings.HasPrefix(strings.ToLower(line), "transcript")
	}
	return nil
}

func (t *Transcript) take(field []string) {
	if value := strings.Trim(field[3], `"' `); field[1] != "" {
		t.Title = cmp.Or(titleIn(value), t.Title)
	} else if field[2] != "" {
		t.Day = cmp.Or(dayIn(value), t.Day)
	}
}

func (t *Transcript) readFrontmatter(lines []string) (rest []string) {
	isRule := func(line string) bool { return strings.TrimSpace(line) == "---" }
	end := 1 + slices.IndexFunc(lines[1:], isRule)
	if !isRule(lines[0]) || end == 0 {
		return lines
	}
	for _, line := range lines[1:end] {
		if m := field.Regexp().FindStringSubmatch(line); m != nil {
			t.take(m)
		}
	}
	return lines[end+1:]
}

var (
	zoomCloud   = pattern.New(`GMT(\d{8}-\d{6})`)
	numberedDay = pattern.New(`(?:^|\D)(20\d\d)[-_/. ]?(\d\d)[-_/. ]?(\d\d)(?:\D|$)`)
	// notTitle is what programs put around a meeting's name.
	notTitle = pattern.New(`(?i)GMT\d{8}-\d{6}|20\d\d[-_/. ]?\d\d[-_/. ]?\d\d(?:(?:T|[-_ ]+(?:at )?)\d\d[.:_ ]?\d\d(?:[.:_]?\d\d)?(?: ?[ap]m)?)?(?: ?(?:GMT|UTC)(?:[+-][\d:_]+)?| (?-i:[A-Z]{2,3}T))?|` +
		`\b\d\d?[-/.]\d\d?[-/.]\d{2,4}\b|\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|\b\d{9,11}\b|\(\d*\)|•|otter[._]ai|notes by gemini|meeting[ _]saved[ _](?:closed[ _]caption|chat)|closed[ _]caption|` +
		`(?:audio[ _]|meeting[ _])?(?:transcript(?:ion)?|recording)s?\b|\.cc$`)
	writtenDay = pattern.New(`(?i)(?:\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? )?(?:\b\d\d?(?:st|nd|rd|th|\.)? \pL+\.?,?|\pL+\.? \d\d?(?:st|nd|rd|th)?,?) 20\d\d`)
	emptied    = pattern.New(`\( *\)`)
)

// shortYear is a date as Granola writes it, such as "Tue, 29 Dec 26".
var shortYear = pattern.New(`\b(\p{Lu}\pL\pL, \d\d? \p{Lu}\pL\pL) (\d\d)( *(?:$|[·•|,]))`)

func withCentury(text string) string { return shortYear.Regexp().ReplaceAllString(text, "$1 20$2$3") }

func dayIn(text string) time.Time { return mail.DayIn(withCentury(text)) }

// titleIn returns a meeting's name without its date and the program's own words.
func titleIn(text string) string {
	text = notTitle.Regexp().ReplaceAllString(writtenDay.Regexp().ReplaceAllString(withCentury(text), ""), "")
	text = strings.Join(strings.Fields(strings.ReplaceAll(emptied.Regexp().ReplaceAllString(text, ""), "_", " ")), " ")
	return strings.Trim(text, " -–—.,:|")
}

// readName fills in from the file's name, or else its folder's, what its text did not say.
func (t *Transcript) readName(name string, zone *time.Location) {
	for _, part := range []string{strings.TrimSuffix(path.Base(name), path.Ext(name)), path.Base(path.Dir(name))} {
		title := titleIn(part)
		if !strings.Contains(title, " ") {
			title = strings.ReplaceAll(title, "-", " ")
		}
		t.Title, t.Day = cmp.Or(t.Title, title), cmp.Or(t.Day, dayInName(part, zone))
	}
	t.Title = cmp.Or(t.Title, "Meeting")
}

func dayInName(name string, zone *time.Location) time.Time {
	if m := zoomCloud.Regexp().FindStringSubmatch(name); m != nil {
		if start, err := time.Parse("20060102-150405", m[1]); err == nil {
			return language.DayOf(start.In(zone))
		}
	}
	if m := numberedDay.Regexp().FindStringSubmatch(name); m != nil {
		if day, err := time.Parse("20060102", m[1]+m[2]+m[3]); err == nil {
			return day
		}
	}
	return mail.DayIn(strings.ReplaceAll(name, "_", " "))
}
