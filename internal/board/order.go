package board

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/store"
)

const (
	day = 24 * time.Hour
	// foldAfter is how long an item goes without a word, and past any deadline, before it is folded away.
	foldAfter = 30 * day
)

// rank says how pressing an entry is, and why. Only its state counts, and never
// its tone: "URGENT" costs a sender nothing. now is in the user's zone.
func (e *Entry) rank(item store.Item, now time.Time) {
	const (
		forDeadline, forNearDeadline, forChaser, mostForAge, forTracked = 10, 5, 4, 3.5, 1.5
		mostChasers                                                     = 3
		unknownUsual, leastUsual                                        = 2 * day, 4 * time.Hour
	)
	add := func(weight float64, why string) { e.urgency, e.Pressing = e.urgency+weight, append(e.Pressing, why) }
	if left := daysUntil(item.Due, now); !item.Due.IsZero() {
		switch {
		case left < 0:
			add(forDeadline, "was wanted by "+item.Due.Format("Mon 2 Jan"))
		case left <= 1:
			add(forDeadline, "wanted "+[]string{"today", "by tomorrow"}[left])
		default:
			add(forNearDeadline*min(1, 7/float64(left)), "wanted by "+item.Due.Format("Mon 2 Jan"))
		}
	}
	if item.Chasers == 1 {
		add(forChaser, "chased once")
	} else if item.Chasers > 1 {
		add(float64(forChaser-1+min(item.Chasers, mostChasers)), fmt.Sprintf("chased %d times", item.Chasers))
	}
	// The curve flattens, so that age alone never passes a chaser, and never stops rising, so that the older of two comes first.
	lateness := max(0, float64(now.Sub(item.Since))/float64(max(cmp.Or(item.Usual, unknownUsual), leastUsual)))
	e.urgency += mostForAge * lateness / (lateness + 2)
	if item.Usual > 0 && lateness > 1 {
		e.Pressing = append(e.Pressing, "you usually answer them within "+roughly(item.Usual))
	}
	if item.Tracked {
		add(forTracked, "you keep a file on them")
	}
	e.Older = folded(e.written, item.Due, now)
}

func folded(written, due, now time.Time) bool {
	return now.Sub(written) > foldAfter && now.Sub(due) > foldAfter
}

// daysUntil counts from the day of now, in its own zone, to a day that is given as midnight UTC.
func daysUntil(due, now time.Time) int {
	return int(due.Sub(language.DayOf(now)) / day)
}

func roughly(d time.Duration) string {
	switch {
	case d <= time.Hour:
		return "the hour"
	case d <= 2*day:
		return fmt.Sprintf("%.0f hours", math.Ceil(d.Hours()))
	}
	return fmt.Sprintf("%.0f days", math.Ceil(d.Hours()/24))
}

// order puts the most pressing first, and the older ones last.
func order(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Or(falseFirst(a.Older, b.Older), cmp.Compare(b.urgency, a.urgency)) })
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// Fold parts an ordered list where its older entries begin.
func Fold[E interface{ folded() bool }](all []E) (recent, older []E) {
	at := slices.IndexFunc(all, E.folded)
	if at < 0 {
		return all, nil
	}
	return all[:at], all[at:]
}

func (e Entry) folded() bool { return e.Older }
