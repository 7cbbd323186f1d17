package chatfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Order is the order of day, month and year in a file's dates.
type Order string

// The orders, as they are typed.
const (
	DayFirst   Order = "dmy"
	MonthFirst Order = "mdy"
	YearFirst  Order = "ymd"
)

// ParseOrder reads an order, or "day" or "month" for the one that comes first.
func ParseOrder(text string) (Order, error) {
	switch strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "-first") {
	case "dmy", "day":
		return DayFirst, nil
	case "mdy", "month":
		return MonthFirst, nil
	case "ymd", "year":
		return YearFirst, nil
	}
	return "", fmt.Errorf("%q is not an order of dates; write dmy if the day comes first, or mdy if the month does", text)
}

// Unsettled is the error for a file whose dates can be read either way.
type Unsettled struct {
	Written    string // a date on which the two differ
	One, Other time.Time
}

func (u Unsettled) Error() string {
	return fmt.Sprintf("its date %s could be %s or %s", u.Written, u.One.Format("2 January 2006"), u.Other.Format("2 January 2006"))
}

// stamp is a line's date and time, as written.
type stamp struct {
	written   string
	date      [3]int
	clock     [3]int
	bracketed bool
}

var stamped = regexp.MustCompile(`^(\[)?((\d{1,4})[/.-] ?(\d\d?)[/.-] ?(\d{1,4}))\.?,? (?:(?:à|um|a las|às|alle) )?(\d\d?)[:.h](\d\d)(?:[:.](\d\d))?(?: ?(?i:([ap])\.? ?m\.?|(vorm\.|nachm\.|da (?:manhã|madrugada|tarde|noite))|uhr))?(\]| [-–]) ?`)

func readStamp(line string) (s stamp, rest string, ok bool) {
	if line == "" || line[0] != '[' && (line[0] < '0' || line[0] > '9') {
		return s, "", false
	}
	m := stamped.FindStringSubmatch(line)
	if m == nil || (m[1] == "[") != (m[11] == "]") {
		return s, "", false
	}
	s = stamp{written: m[2], bracketed: m[1] == "["}
	for i := range 3 {
		s.date[i], _ = strconv.Atoi(m[3+i])  // they are digits
		s.clock[i], _ = strconv.Atoi(m[6+i]) // and missing seconds are 0
	}
	switch strings.ToLower(m[9] + m[10]) {
	case "p", "nachm.", "da tarde", "da noite":
		s.clock[0] = s.clock[0]%12 + 12
	case "a", "vorm.", "da manhã", "da madrugada":
		s.clock[0] %= 12
	}
	return s, line[len(m[0]):], s.clock[0] < 24 && s.clock[1] < 60
}

// in returns zero if there is no such day in that order.
func (s stamp) in(order Order, zone *time.Location) time.Time {
	day, month, year := s.date[0], s.date[1], s.date[2]
	switch order {
	case MonthFirst:
		day, month = month, day
	case YearFirst:
		day, year = year, day
	}
	if year < 100 {
		year += 2000
	}
	if t := time.Date(year, time.Month(month), day, 12, 0, 0, 0, zone); t.Day() != day || int(t.Month()) != month {
		return time.Time{}
	}
	return time.Date(year, time.Month(month), day, s.clock[0], s.clock[1], s.clock[2], 0, zone)
}

// settle returns each entry's time. An order must give real days. Among those that
// do, it must give fewer that lie in the future or go backwards than the other.
func settle(entries []entry, given Order, now time.Time) ([]time.Time, error) {
	const slack = 26 * time.Hour // for zones and slow clocks
	type reading struct {
		times  []time.Time
		faults int
	}
	orders := []Order{DayFirst, MonthFirst, YearFirst}
	if given != "" && entries[0].stamp.date[0] <= 31 {
		orders = []Order{given}
	}
	var best []reading
	for _, order := range orders {
		var r reading
		for i, e := range entries {
			t := e.stamp.in(order, now.Location())
			if r.times = append(r.times, t); t.Sub(now) > slack || i > 0 && r.times[i-1].Sub(t) > slack {
				r.faults++
			}
		}
		switch {
		case slices.ContainsFunc(r.times, time.Time.IsZero):
		case len(best) == 0 || r.faults < best[0].faults:
			best = []reading{r}
		case r.faults > best[0].faults:
		case order != YearFirst, span(r.times) < span(best[0].times)/100: // a short year may come first only where days would otherwise be years
			best = append(best, r)
		}
	}
	if len(best) == 0 {
		return nil, fmt.Errorf("some of its dates do not exist when they are read as %s; check --date-order, or export the chat again", orders[0])
	}
	for i, t := range best[0].times {
		if t.Sub(now) > slack {
			return nil, fmt.Errorf("its date %s does not exist, or has not come yet; check this machine's clock and any --date-order, or export the chat again", entries[i].stamp.written)
		}
		if other := best[len(best)-1].times[i]; !t.Equal(other) {
			return nil, Unsettled{entries[i].stamp.written, t, other}
		}
	}
	return best[0].times, nil
}

func span(times []time.Time) time.Duration { return times[len(times)-1].Sub(times[0]) }
