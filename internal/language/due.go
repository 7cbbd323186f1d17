package language

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// term is what a phrase of time means. The values are the keys of the cue files.
type term string

const (
	today         term = "today"
	tomorrow      term = "tomorrow"
	overmorrow    term = "overmorrow"
	thisWeek      term = "this_week"
	nextWeek      term = "next_week"
	earlyNextWeek term = "early_next_week"
	weekend       term = "weekend"
	nextWeekend   term = "next_weekend"
	monthEnd      term = "month_end"
	nextMonth     term = "next_month"
	yearEnd       term = "year_end"

	next        term = "next"
	endOf       term = "end_of"
	within      term = "within"
	the         term = "the"
	of          term = "of"
	which       term = "which"
	meantFor    term = "for"
	clock       term = "clock"
	at          term = "at"
	hours       term = "hours"
	days        term = "days"
	workingDays term = "working_days"
	weeks       term = "weeks"
	fortnights  term = "fortnights"
	noTime      term = "none" // it only looks like one

	weekday term = "weekday"
	month   term = "month"
	number  term = "number"
)

var (
	dayTerms = []term{today, tomorrow, overmorrow, thisWeek, nextWeek, earlyNextWeek, weekend, nextWeekend, monthEnd, nextMonth, yearEnd}
	terms    = append([]term{next, endOf, within, the, of, which, meantFor, clock, at, hours, days, workingDays, weeks, fortnights, noTime}, dayTerms...)
)

func (t term) namesDay() bool { return slices.Contains(dayTerms, t) }

// moment is words that name a time.
type moment struct {
	from, to int       // its tokens, the last excluded
	day      time.Time // zero if the words do not settle it
	rank     int       // of two that stand together, the higher is the more exact
}

// The ranks of moments.
const (
	anHour = iota + 1
	aPeriod
	aDay
	aDate
)

// calendar reads the times in one sentence, as of the day on which it was written.
type calendar struct {
	*sentence
	tongue tongue
	today  time.Time
}

// DayOf returns the day of a time, as midnight UTC, so that no change of the clocks moves it. Zero stays zero.
func DayOf(t time.Time) time.Time {
	if t.IsZero() {
		return time.Time{}
	}
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// match returns how many tokens from a place on are a phrase of any of some terms, and the longest such phrase.
func (c calendar) match(i int, wanted ...term) (n int, found phrase) {
	if i >= 0 && i < len(c.tokens) {
		book().phrasesAt(c.tongue, c.tokens[i:], func(p phrase) {
			if slices.Contains(wanted, p.term) && len(p.rest) >= n {
				n, found = 1+len(p.rest), p
			}
		})
	}
	return n, found
}

func (c calendar) skip(i int, wanted ...term) int {
	n, _ := c.match(i, wanted...)
	return i + n
}

// digits returns the number that a token is, or -1.
func (c calendar) digits(i int) int {
	if i >= len(c.tokens) || c.tokens[i].key != aNumber {
		return -1
	}
	n, err := strconv.Atoi(c.text[c.tokens[i].start:c.tokens[i].end])
	if err != nil {
		return -1
	}
	return n
}

// joint returns what is written between a token and the next, or a space at the end.
func (c calendar) joint(i int) string {
	if i+1 >= len(c.tokens) {
		return " "
	}
	return c.text[c.tokens[i].end:c.tokens[i+1].start]
}

// moments returns the times that the sentence names. Those that stand together are one.
func (c calendar) moments() (all []moment) {
	for i := 0; i < len(c.tokens); i++ {
		if n, _ := c.match(i, noTime); n > 0 {
			i += n - 1
			continue
		}
		var m moment
		for _, read := range []func(int) moment{c.date, c.figures, c.span, c.named, c.hour} {
			if other := read(i); other.to > m.to {
				m = other
			}
		}
		if m.to == 0 {
			continue
		}
		m.from, i = i, m.to-1
		last := len(all) - 1
		if last < 0 || !c.adjacent(all[last].to, m.from) {
			if !c.describes(m) {
				all = append(all, m)
			}
		} else if all[last].to = m.to; m.rank > all[last].rank || m.rank == all[last].rank && m.day.After(all[last].day) && all[last].day.Equal(c.today) {
			all[last].day, all[last].rank = m.day, m.rank // "EOD tomorrow" is tomorrow
		}
	}
	return all
}

// describes reports whether a moment only says which thing is meant, as in "the notes from Tuesday" and "Monday's meeting".
func (c calendar) describes(m moment) bool {
	after := func(t term) bool {
		return c.skip(m.from-1, t) == m.from || c.skip(m.from-2, t) == m.from || c.skip(m.from-3, t) == m.from
	}
	switch {
	case !m.day.IsZero() && m.day.Before(c.today):
		return true
	case c.limits(m), after(endOf), m.rank == anHour:
		return false
	case after(meantFor):
		return slices.ContainsFunc(c.tokens[m.to:], func(t token) bool { return t.opens.has(when) })
	}
	return after(which) || m.to < len(c.tokens) && c.tokens[m.to].key == "s"
}

func (c calendar) adjacent(end, start int) bool {
	return end == start || c.skip(end, at, of, the) == start || end+1 == start && (c.tokens[end].key == "," || c.tokens[end].cues.has(by))
}

// named reads "tomorrow", "next week" and "Friday".
func (c calendar) named(i int) moment {
	if n, p := c.match(i, dayTerms...); n > 0 {
		m := moment{to: i + n, day: c.resolve(p.term), rank: aPeriod}
		if k, day := c.match(c.skip(m.to, at), weekday); k > 0 && p.term == nextWeek {
			return moment{to: c.skip(m.to, at) + k, day: c.inWeek(1, day.value), rank: aDay}
		} else if p.term == today || p.term == tomorrow || p.term == overmorrow {
			m.rank = aDay
		}
		if (p.term == today || p.term == tomorrow) && c.skip(c.skip(m.to, at), weekday) > c.skip(m.to, at) {
			m.rank = anHour // "EOD Friday", "first thing Monday"
		}
		return m
	}
	start := c.skip(i, next)
	n, p := c.match(start, weekday)
	if n == 0 {
		return moment{}
	}
	m := moment{to: start + n, day: c.inWeek(0, p.value), rank: aDay}
	// People disagree on "next Friday". The later day makes nothing overdue too soon.
	if end := max(c.skip(c.skip(m.to, of), nextWeek), c.skip(m.to, nextWeek)); end > c.skip(m.to, of) || start > i {
		m.day, m.to = c.inWeek(1, p.value), max(m.to, end)
	} else if m.to = c.skip(m.to, next); !m.day.After(c.today) {
		m.day = c.inWeek(1, p.value)
	}
	return m
}

const (
	tuesday = 1
	friday  = 4
	sunday  = 6
)

// inWeek returns a day, counted from Monday, of the week so many ahead.
func (c calendar) inWeek(ahead, day int) time.Time {
	return c.today.AddDate(0, 0, 7*ahead+day-(int(c.today.Weekday())+6)%7)
}

// resolve takes a period for its last day.
func (c calendar) resolve(t term) time.Time {
	year, month, _ := c.today.Date()
	switch t {
	case tomorrow:
		return c.today.AddDate(0, 0, 1)
	case overmorrow:
		return c.today.AddDate(0, 0, 2)
	case thisWeek:
		if day := c.inWeek(0, friday); !day.Before(c.today) {
			return day
		}
		return c.inWeek(1, friday)
	case nextWeek:
		return c.inWeek(1, friday)
	case earlyNextWeek:
		return c.inWeek(1, tuesday)
	case weekend:
		return c.inWeek(0, sunday)
	case nextWeekend:
		return c.inWeek(1, sunday)
	case monthEnd:
		return time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC)
	case nextMonth:
		return time.Date(year, month+2, 0, 0, 0, 0, 0, time.UTC)
	case yearEnd:
		return time.Date(year+1, 1, 0, 0, 0, 0, 0, time.UTC)
	}
	return c.today
}

// span reads "in three days".
func (c calendar) span(i int) moment {
	const longest = 400
	start := c.skip(i, within)
	count, end := c.digits(start), start+1
	if n, p := c.match(start, number); n > 0 {
		count, end = p.value, start+n
	}
	n, unit := c.match(end, hours, days, workingDays, weeks, fortnights)
	if count < 1 || count > longest || n == 0 {
		return moment{}
	}
	m := moment{to: end + n, rank: aDay}
	if from := c.named(c.skip(m.to, which)); from.rank == aDay && (unit.term == weeks || unit.term == fortnights) && c.tongue == english {
		c.today, m.to = from.day, from.to // "a week from Friday"
	} else if start == i {
		return moment{}
	}
	switch unit.term {
	case workingDays:
		m.day = AfterWorkingDays(c.today, count)
	case hours:
		if m.day = c.today; !strings.HasPrefix(c.tokens[end].key, "min") {
			m.day = c.today.AddDate(0, 0, count/24)
		}
	default:
		m.day = c.today.AddDate(0, 0, count*map[term]int{days: 1, weeks: 7, fortnights: 14}[unit.term])
	}
	return m
}

// AfterWorkingDays returns the time so many days later, not counting Saturdays and Sundays.
func AfterWorkingDays(t time.Time, n int) time.Time {
	for n > 0 {
		if t = t.AddDate(0, 0, 1); t.Weekday() != time.Saturday && t.Weekday() != time.Sunday {
			n--
		}
	}
	return t
}

// hour reads "at 5" and "5.30pm", which alone mean today.
func (c calendar) hour(i int) moment {
	start := c.skip(i, at)
	end := start
	if h := c.digits(start); h >= 0 && h <= 24 {
		if end++; end+1 < len(c.tokens) && c.joint(start) == "" && beforeMinutes[c.tokens[end].key] && c.joint(end) == "" && c.digits(end+1) >= 0 {
			end += 2
		}
	}
	marked := c.skip(end, clock)
	spelt := marked > end && (end > start || len(c.tokens[end].key) > len("uhr"))
	bare := end > start && (start > i || i > 0 && c.tokens[i-1].cues.has(by)) && (end == len(c.tokens) || !c.tokens[end].word || c.tokens[end].opens.has(when))
	if !spelt && !bare {
		return moment{}
	}
	return moment{to: marked, day: c.today, rank: anHour}
}

var (
	beforeMinutes = set(": . h")
	ordinals      = set("st nd rd th er o")
)

// date reads "the 3rd", "3 March 2027", "March 3" and "the end of March".
func (c calendar) date(i int) moment {
	if start := c.skip(i, endOf); start > i {
		if n, p := c.match(start, month); n > 0 {
			return moment{to: start + n, day: c.nextDate(1, p.value, 0).AddDate(0, 1, -1), rank: aDate}
		}
	}
	leading, named := c.match(i, month)
	start := c.skip(i+leading, the)
	if leading > 0 && start < len(c.tokens) && c.tokens[start].key == "." {
		start++
	}
	day, end := c.digits(start), start+1
	if day < 1 || day > 31 {
		return moment{}
	}
	ordinal := end < len(c.tokens) && c.joint(start) == "" && (ordinals[c.tokens[end].key] || tongues[c.tongue] == "de" && c.tokens[end].key == "." && c.joint(end) != "")
	if ordinal {
		end++
	}
	if n, p := c.match(c.skip(end, of), month); n > 0 && leading == 0 {
		named, end = p, c.skip(end, of)+n
	}
	if named.value == 0 {
		// "The 3rd" is a day, and "the 3rd draft" and "the 3 drafts" are not.
		alone := end == len(c.tokens) || c.joint(end-1) != "" && c.joint(end-1) != "/" && (!c.tokens[end].word || book().words[c.tokens[end].key] != nil && !c.tokens[end].cues.has(deed|send|input)) ||
			!c.tokens[end].word && c.joint(end) == " "
		introduced := start > i || c.skip(i-1, weekday) == i // "Monday 16th"
		if !alone || !introduced || start == i && !ordinal || c.tongue == english && !ordinal || c.skip(end, hours, days, weeks, clock) > end {
			return moment{}
		}
		return moment{to: end, day: c.nextDayOfMonth(day), rank: aDate}
	}
	year := 0
	for _, place := range []int{end, end + 1} {
		if y := c.digits(place); y >= c.today.Year() && y < c.today.Year()+10 {
			year, end = y, place+1
			break
		}
	}
	return moment{to: end, day: c.nextDate(day, named.value, year), rank: aDate}
}

// figures reads "2027-03-04", "4/3" and "4.3.". In English, which is the month must be plain.
func (c calendar) figures(i int) moment {
	if c.digits(i) < 0 {
		return moment{}
	}
	written := c.text[c.tokens[i].start:]
	written = written[:spanOf(written, func(r rune) bool { return strings.ContainsRune("0123456789-/.", r) })]
	end := i
	for end < len(c.tokens) && c.tokens[end].start < c.tokens[i].start+len(strings.TrimRight(written, ".")) {
		end++
	}
	if day, err := time.Parse(time.DateOnly, strings.TrimRight(written, ".")); err == nil {
		return moment{to: end, day: day, rank: aDate}
	}
	parts := strings.Split(strings.TrimRight(written, "."), "/")
	if len(parts) == 1 && tongues[c.tongue] == "de" && strings.HasSuffix(written, ".") == (strings.Count(strings.TrimRight(written, "."), ".") == 1) {
		parts = strings.Split(strings.TrimRight(written, "."), ".")
	}
	var n [3]int
	for k, part := range parts[:min(len(parts), len(n))] {
		n[k], _ = strconv.Atoi(part) // anything else is 0, which is no day and no month
	}
	if n[2] > 0 && n[2] < 100 {
		n[2] += 2000
	}
	if c.tongue == english && n[1] > 12 {
		n[0], n[1] = n[1], n[0]
	}
	m := moment{to: end, day: c.nextDate(n[0], n[1], n[2]), rank: aDate}
	if m.day.IsZero() {
		return moment{}
	} else if c.tongue == english && n[0] <= 12 && n[0] != n[1] {
		m.day, m.rank = time.Time{}, aPeriod
	}
	return m
}

// nextDate takes a date with no year for the one that is least far ahead. It is zero if there is no such day.
func (c calendar) nextDate(day, month, year int) time.Time {
	const lately = -31 // days; a date just past is not next year's
	for _, y := range []int{year, c.today.Year(), c.today.Year() + 1} {
		if t := time.Date(y, time.Month(month), day, 0, 0, 0, 0, time.UTC); t.Day() == day && int(t.Month()) == month && y != 0 && (y == year || t.After(c.today.AddDate(0, 0, lately))) {
			return t
		}
	}
	return time.Time{}
}

func (c calendar) nextDayOfMonth(day int) time.Time {
	t := c.today
	for t.Day() != day {
		t = t.AddDate(0, 0, 1)
	}
	return t
}
