package mail

import (
	"strings"
	"time"
	"unicode"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// Fingerprint tells copies of a message from other messages, though each program
// that quotes, prints or exports it wraps, trims and restyles it.
type Fingerprint struct {
	message.Origin
	Words string // in lower case, each followed by a space
}

// restyled is what programs add or rewrite when they turn a page into text.
var restyled = pattern.New(`(?im)https?://\S+|<mailto:\S+|\[(?:image|cid):[^\]]*\]|^[ \t]*\d\d?[.)] `)

// FingerprintOf takes a message's own text, without the history that it carries.
func FingerprintOf(o message.Origin, body string) Fingerprint {
	if strings.ContainsAny(body, ":12") {
		body = restyled.Regexp().ReplaceAllString(body, " ")
	}
	var words strings.Builder
	for word := range strings.FieldsFuncSeq(strings.ToLower(body), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		words.WriteString(word + " ")
	}
	return Fingerprint{o, words.String()}
}

// telling is how many words two messages are unlikely to share by chance.
const telling = 8

// Telling reports whether the message is long enough to be known by its words alone.
func (f Fingerprint) Telling() bool { return f.Length() >= telling }

// Length returns how many words the message has.
func (f Fingerprint) Length() int { return strings.Count(f.Words, " ") }

// Opening returns the message's first n words.
func (f Fingerprint) Opening(n int) string {
	words := strings.SplitN(f.Words, " ", n+1)
	return strings.Join(words[:len(words)-1], " ")
}

// Same reports whether two fingerprints are of one message.
func (f Fingerprint) Same(g Fingerprint) bool {
	switch {
	case f.From != "" && g.From != "" && f.From != g.From:
		return false
	case f.MessageID != "" && g.MessageID != "" && f.MessageID != g.MessageID:
		return false
	case f.Words == g.Words: // a program may show when it came, not when it was sent
		return f.sameTime(g) || f.Clock && g.Clock && f.Date.Sub(g.Date).Abs() < 15*time.Hour && f.Telling()
	case !f.sameTime(g):
		return false
	}
	if len(f.Words) > len(g.Words) {
		f, g = g, f
	}
	stamped := f.MessageID != "" && g.MessageID != "" || f.From != "" && f.From == g.From && f.Clock && g.Clock
	at := strings.Index(g.Words, f.Words)
	within := at == 0 || at > 0 && g.Words[at-1] == ' '
	share := 85 // in a hundred, of its pairs of words
	if stamped {
		share = 65
	}
	switch {
	case f.Open && strings.HasPrefix(g.Words, f.Opening(max(0, f.Length()-1))): // its last word may be cut
		return stamped || f.Length() > 1 || f.From == g.From && f.Date.Equal(g.Date)
	case f.Words == "":
		return stamped
	case f.Quoted(): // a quotation may be trimmed
		return within || mostlyWithin(f.Words, g.Words, share)
	case g.Quoted(): // or gain a footer
		return stamped && within || 2*len(f.Words) > len(g.Words) && mostlyWithin(f.Words, g.Words, share)
	}
	return within && (stamped || f.Telling()) || stamped && f.Telling() && 2*len(f.Words) > len(g.Words) && mostlyWithin(f.Words, g.Words, share)
}

// sameTime allows for a quotation's giving the time in a zone of its own.
func (f Fingerprint) sameTime(g Fingerprint) bool {
	const widestZones, zoneStep, slack = 26 * time.Hour, 15 * time.Minute, 2 * time.Minute
	if f.Date.IsZero() || g.Date.IsZero() {
		return true
	}
	apart := f.Date.Sub(g.Date).Abs()
	switch {
	case !f.Clock && !g.Clock && !f.Quoted() && !g.Quoted():
		return apart == 0
	case !f.Clock || !g.Clock:
		return apart <= widestZones+12*time.Hour
	}
	return apart < widestZones-2*time.Hour-slack && (apart+slack)%zoneStep <= 2*slack
}

// mostlyWithin reports whether a share of the pairs of neighbouring words in part is
// also in whole. A figure must be the same, since form letters differ in little else.
func mostlyWithin(part, whole string, share int) bool {
	const mostTried = 200 // spread over a long text
	pairs := strings.Count(part, " ") - 1
	step := pairs/mostTried + 1
	missable := pairs / step * (100 - share) / 100
	start, middle := 0, strings.IndexByte(part, ' ')+1
	for i := range pairs {
		end := middle + strings.IndexByte(part[middle:], ' ') + 1
		if i%step == 0 && !strings.Contains(whole, part[start:end]) {
			if missable--; missable < 0 || strings.ContainsFunc(part[middle:end], unicode.IsDigit) && !strings.Contains(whole, part[middle-1:end]) {
				return false
			}
		}
		start, middle = middle, end
	}
	return pairs > 0
}

// Better reports whether f is the better copy to keep: the one that has passed
// through fewer hands, or else says more.
func (f Fingerprint) Better(g Fingerprint) bool {
	switch {
	case f.Relayed != g.Relayed:
		return g.Relayed
	case len(f.Quoters) != len(g.Quoters):
		return len(f.Quoters) < len(g.Quoters)
	case (f.From == "") != (g.From == ""):
		return g.From == ""
	case f.Forged != g.Forged:
		return f.Forged
	case g.Open && len(f.Words) >= len(g.Words):
		return !f.Open || len(f.Words) > len(g.Words)
	}
	return !f.Open && (g.Date.IsZero() && !f.Date.IsZero() || f.Quoted() && len(f.Words) > len(g.Words))
}

// Distinct keeps one copy of each message of a thread, in order. T is whatever
// holds a message.
type Distinct[T any] struct {
	Kept   []T
	Prints []Fingerprint // of each of Kept

	oneFile bool // so a message's own heading is the same each time that it appears
}

// Merge adds a run of messages, oldest first, of which no two are copies of each
// other. One that is new goes before the next that is known, or else last. It
// returns how many were new, and how many replaced a poorer copy.
func (d *Distinct[T]) Merge(run []T, fingerprint func(T) Fingerprint) (added, improved int) {
	var waiting Distinct[T]
	taken := make([]bool, len(d.Kept))
	before := map[int]Distinct[T]{}
	next := 0
	for _, item := range run {
		f := fingerprint(item)
		at := d.find(f, taken, next)
		if at < 0 {
			waiting.add(item, f)
			added++
			continue
		}
		if f.Better(d.Prints[at]) {
			d.Kept[at], d.Prints[at] = item, f
			improved++
		}
		if len(waiting.Kept) > 0 {
			before[at], waiting = waiting, Distinct[T]{}
		}
		taken[at], next = true, at+1
	}
	if len(before) > 0 {
		all := Distinct[T]{oneFile: d.oneFile}
		for i, item := range d.Kept {
			all.extend(before[i])
			all.add(item, d.Prints[i])
		}
		*d = all
	}
	d.extend(waiting)
	return added, improved
}

// find starts at from, since a run mostly follows the order of what is kept.
func (d *Distinct[T]) find(f Fingerprint, taken []bool, from int) int {
	for _, exact := range []bool{true, false} {
		for n := range d.Prints {
			i := (from + n) % len(d.Prints)
			g := d.Prints[i]
			apart := d.oneFile && !f.Quoted() && !g.Quoted() && (!exact || !f.Date.Equal(g.Date))
			if !taken[i] && !apart && (g.Words == f.Words) == exact && f.Same(g) {
				return i
			}
		}
	}
	return -1
}

func (d *Distinct[T]) add(item T, f Fingerprint) {
	d.Kept, d.Prints = append(d.Kept, item), append(d.Prints, f)
}

func (d *Distinct[T]) extend(other Distinct[T]) {
	d.Kept, d.Prints = append(d.Kept, other.Kept...), append(d.Prints, other.Prints...)
}
