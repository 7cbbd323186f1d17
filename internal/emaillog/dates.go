package emaillog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
)

const (
	oldestYears = 10
	// leeway is how far zones and slow clocks may put two days out of order.
	leeway = 24 * time.Hour

	fromPerson = "given by you"
	fromFile   = "the file was saved today and holds no date; time zone "
)

func date(day time.Time) string { return day.Format(time.DateOnly) }

// ParseDay reads a date that the person gives for a thread.
func ParseDay(text string, now time.Time) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	switch {
	case err != nil || day.Year() <= 1970:
		return day, fmt.Errorf("%q is not a thread's date; write one such as %s", text, date(now))
	case day.After(today(now)):
		return day, fmt.Errorf("%s has not come yet; give the day on which the thread's last message was sent", date(day))
	}
	return day, nil
}

// today is the later of the local day and UTC's, since a date may be written in either.
func today(now time.Time) time.Time {
	return slices.MaxFunc([]time.Time{language.DayOf(now), language.DayOf(now.UTC())}, time.Time.Compare)
}

// implausible says what is wrong with a message's own date, if anything.
func implausible(m letter, today time.Time) string {
	switch day := language.DayOf(m.Date.UTC()); {
	case m.BadDate:
		return "cannot be read without guessing"
	case m.Date.IsZero():
		return "is missing"
	case day.After(today):
		return "is in the future"
	case day.Before(today.AddDate(-oldestYears, 0, 0)):
		return "is over ten years old"
	}
	return ""
}

// threadDay is what the messages say of the thread's date.
type threadDay struct {
	day   time.Time // zero if they give none
	from  string
	doubt string // why the person must be asked
}

func dayOfThread(letters []letter, today time.Time) (d threadDay) {
	var latest letter
	for _, m := range letters {
		if m.onlyFlagged() || implausible(m, today) != "" {
			continue
		}
		d = threadDay{day: language.DayOf(m.Date.UTC()), from: "the date of " + m.label + ", in UTC"}
		if m.Date.After(latest.Date) {
			latest = m
		}
		if before := language.DayOf(latest.Date.UTC()); before.Sub(d.day) > leeway {
			d.doubt = fmt.Sprintf("its dates are out of order: %s is dated %s, but follows %s of %s", m.label, date(d.day), latest.label, date(before))
		}
	}
	if last := letters[len(letters)-1]; d.day.IsZero() && last.onlyFlagged() {
		d.doubt = "it has no date to go by, since that of a message with only flagged text does not count"
	} else if d.day.IsZero() {
		d.doubt = "it has no date to go by: that of " + last.label + " " + implausible(last, today)
	}
	return d
}

// dateLetters gives each message its own day where that is plausible and in order,
// and otherwise the thread's.
func dateLetters(letters []letter, thread, today time.Time) {
	var shown []int
	for i := range letters {
		m := &letters[i]
		if m.day = language.DayOf(m.Date.UTC()); !m.Quoted() && !m.onlyFlagged() && implausible(*m, today) == "" {
			shown = append(shown, i)
		}
	}
	for _, i := range longestInOrder(letters, shown, thread) {
		letters[i].ownDay = true
	}
	// History may be of any age, but is never later than what carries it.
	carrier := today
	for i := range slices.Backward(letters) {
		m := &letters[i]
		if m.Quoted() {
			m.ownDay = implausible(*m, today) == "" && m.day.Sub(carrier) <= leeway
		} else if carrier = today; m.ownDay {
			carrier = m.day
		}
		if !m.ownDay {
			m.day = thread
		}
	}
}

// longestInOrder returns the most messages whose days do not go back. Of two such
// runs, it takes the one that ends nearer the thread's day.
func longestInOrder(letters []letter, among []int, thread time.Time) (run []int) {
	length, previous := make([]int, len(among)), make([]int, len(among))
	distance := func(i int) time.Duration { return letters[among[i]].day.Sub(thread).Abs() }
	best := -1
	for i, at := range among {
		length[i], previous[i] = 1, -1
		for j := range i {
			if letters[among[j]].day.Sub(letters[at].day) <= leeway && length[j] >= length[i] {
				length[i], previous[i] = length[j]+1, j
			}
		}
		if best < 0 || length[i] > length[best] || length[i] == length[best] && distance(i) < distance(best) {
			best = i
		}
	}
	for i := best; i >= 0; i = previous[i] {
		run = append(run, among[i])
	}
	return run
}
