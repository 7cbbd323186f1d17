package mail

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Names in English, French, Spanish, German, Portuguese and Italian, whole or shortened.
var (
	monthNames = []string{
		`jan(?:uary|uar|vier|v|eiro)?|jän(?:ner)?|ene(?:ro)?|gen(?:naio)?`,
		`feb(?:ruary|ruar|rero|braio)?|f[ée]v(?:rier|r|ereiro)?`,
		`mar(?:ch|s|zo|ço)?|mär(?:z)?|mrz`,
		`apr(?:il|ile)?|avr(?:il)?|abr(?:il)?`,
		`may(?:o)?|mai(?:o)?|mag(?:gio)?`,
		`jun(?:e|i|io|ho)?|juin|giu(?:gno)?`,
		`jul(?:y|i|io|ho)?|juil(?:let)?|lug(?:lio)?`,
		`aug(?:ust)?|août|ago(?:sto)?`,
		`sep(?:t|tember|tembre|tiembre)?|set(?:embro|tembre)?`,
		`oct(?:ober|obre|ubre)?|okt(?:ober)?|out(?:ubro)?|ott(?:obre)?`,
		`nov(?:ember|embre|iembre|embro)?`,
		`d[ée]c(?:ember|embre)?|dez(?:ember|embro)?|dic(?:iembre|embre)?`,
	}
	anyMonth = `(` + strings.Join(monthNames, "|") + `)`
)

type datePatterns struct {
	months                                                                       []*regexp.Regexp
	dayFirst, monthFirst, yearFirst, shortYear, iso, numeric, clock, zone, hints *regexp.Regexp
}

var dates = sync.OnceValue(func() (p datePatterns) {
	for _, names := range monthNames {
		p.months = append(p.months, regexp.MustCompile(`(?i)^(?:`+names+`)$`))
	}
	p.dayFirst = regexp.MustCompile(`(?i)\b(\d\d?)(?:st|nd|rd|th|er|º|\.)?[ /-]*(?:de |of )?` + anyMonth + `\.?,?[ /-]*(?:del? )?(\d{4})\b`)
	p.shortYear = regexp.MustCompile(`(?i)\b(\d\d?)-` + anyMonth + `-(\d\d)\b`)
	p.monthFirst = regexp.MustCompile(`(?i)\b` + anyMonth + `\.?[ -]+(\d\d?)(?:st|nd|rd|th)?,?[ -]+(\d{4})\b`)
	p.yearFirst = regexp.MustCompile(`(?i)\b(\d{4})[-/]` + anyMonth + `[-/](\d\d?)\b`)
	p.iso = regexp.MustCompile(`\b(\d{4})(?:[-/.]|[年년] ?)(\d\d?)(?:[-/.]|[月월] ?)(\d\d?)(?:[T日일]|\b)`)
	p.numeric = regexp.MustCompile(`\b(\d\d?)([-/.])(\d\d?)[-/.](\d{4}|\d\d)\b|\b(\d\d?)(\.) (\d\d?)\. (\d{4})\b`)
	p.clock = regexp.MustCompile(`(?i)(?:^|\D)(\d\d?)[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?([ap])\.? ?m\b\.?| uhr\b)?`)
	p.zone = regexp.MustCompile(`^ ?\(?(?:(?:GMT|UTC)? ?([+-])(\d\d?):?(\d\d)?\b|([A-Z]{1,4})\b)\)?`)
	p.hints = regexp.MustCompile(`(?i)^\s*(?:le|el|em|il|am)\b|\b(?:lun|mer|mié|jeu|jue|gio|ven|vie|sam|sáb|sab|dim|dom|seg|ter|qua|qui|sex)`)
	return p
})

// maxDateLine is how far into a text a date is looked for.
const maxDateLine = 400

// writtenDate is a date as a mail program shows it to people.
type writtenDate struct {
	time  time.Time // zero if it cannot be read without guessing
	clock bool
	zone  *time.Location // nil if none is named
	end   int            // where in the text it ends; 0 if there is nothing like a date
}

// readDate finds the first date in text. One with no zone is taken as UTC, so its
// day is the one written.
func readDate(text string) (d writtenDate) {
	text = truncate(text, maxDateLine)
	day, end := findDay(text)
	d.time, d.end = day, end
	m := dates().clock.FindStringSubmatchIndex(text)
	if m == nil {
		return d
	}
	part := groups(text, m)
	hour := number(part[1])
	if part[4] != "" {
		if hour %= 12; strings.EqualFold(part[4], "p") {
			hour += 12
		}
	}
	offset, length := findZone(text[m[1]:])
	d.end = max(d.end, m[1]+length)
	if !day.IsZero() && hour < 24 {
		seconds := hour*3600 + number(part[2])*60 + number(part[3]) - offset
		d.time, d.clock = day.Add(time.Duration(seconds)*time.Second), true
		if length > 0 {
			d.zone = time.FixedZone("", offset)
		}
	}
	return d
}

// DayIn returns the first day that a line names, as midnight UTC, or zero if none can be read without guessing.
func DayIn(line string) time.Time {
	day, _ := findDay(truncate(line, maxDateLine))
	return day
}

func findDay(text string) (day time.Time, end int) {
	p := dates()
	if m := p.dayFirst.FindStringSubmatchIndex(text); m != nil {
		part := groups(text, m)
		return calendarDay(number(part[3]), monthOf(part[2]), number(part[1])), m[1]
	}
	if m := p.yearFirst.FindStringSubmatchIndex(text); m != nil {
		part := groups(text, m)
		return calendarDay(number(part[1]), monthOf(part[2]), number(part[3])), m[1]
	}
	if m := p.monthFirst.FindStringSubmatchIndex(text); m != nil {
		part := groups(text, m)
		return calendarDay(number(part[3]), monthOf(part[1]), number(part[2])), m[1]
	}
	if m := p.iso.FindStringSubmatchIndex(text); m != nil {
		part := groups(text, m)
		return calendarDay(number(part[1]), number(part[2]), number(part[3])), m[1]
	}
	if m := p.shortYear.FindStringSubmatchIndex(text); m != nil {
		part := groups(text, m)
		return calendarDay(2000+number(part[3]), monthOf(part[2]), number(part[1])), m[1]
	}
	if m := p.numeric.FindStringSubmatchIndex(text); m != nil {
		part := groups(text, m)
		if part[1] == "" { // "23. 11. 2026"
			part = part[4:]
		}
		return numericDay(text[:m[0]], part), m[1]
	}
	return time.Time{}, 0
}

// numericDay reads 3/4/2026 only if something settles which number is the month:
// a number over 12, dots, a language that puts the day first, or the weekday.
func numericDay(before string, part []string) time.Time {
	first, second, year := number(part[1]), number(part[3]), number(part[4])
	if year < 100 {
		year += 2000
	}
	dayFirst, monthFirst := calendarDay(year, second, first), calendarDay(year, first, second)
	switch {
	case dayFirst.IsZero() || monthFirst.IsZero() || first == second:
		return cmp.Or(dayFirst, monthFirst)
	case part[2] == "." || dates().hints.MatchString(before):
		return dayFirst
	}
	fits := func(t time.Time) bool { return strings.Contains(before, t.Format("Mon")) }
	switch {
	case fits(dayFirst) == fits(monthFirst):
		return time.Time{}
	case fits(dayFirst):
		return dayFirst
	}
	return monthFirst
}

// findZone reads the zone at the start of text, as seconds east of UTC.
func findZone(text string) (offset, length int) {
	m := dates().zone.FindStringSubmatch(text)
	if m == nil {
		return 0, 0
	}
	length = len(m[0])
	if m[4] != "" {
		if m = dates().zone.FindStringSubmatch(zoneOffsets[m[4]]); m == nil {
			return 0, 0
		}
	}
	if offset = number(m[2])*3600 + number(m[3])*60; m[1] == "-" {
		offset = -offset
	}
	return offset, length
}

// calendarDay returns zero for a day that does not exist.
func calendarDay(year, month, day int) time.Time {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if t.Day() != day || int(t.Month()) != month {
		return time.Time{}
	}
	return t
}

func monthOf(name string) int {
	for i, month := range dates().months {
		if month.MatchString(name) {
			return i + 1
		}
	}
	return 0
}

func groups(text string, at []int) []string {
	parts := make([]string, len(at)/2)
	for i := range parts {
		if at[2*i] >= 0 {
			parts[i] = text[at[2*i]:at[2*i+1]]
		}
	}
	return parts
}

// number returns 0 for no digits.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
