package mail

import (
	netmail "net/mail"
	"net/textproto"
	"regexp"
	"strings"
	"time"
)

// maxSkew is how far a Date header may stray from the time of delivery. Mail that
// sat in an outbox or a queue for longer cannot have been answered meanwhile.
const maxSkew = 10 * time.Minute

// believedTime returns when a message counts as received. The server's own time
// of arrival only bounds it from above, since moving a mailbox resets that time.
func believedTime(date, relayed, arrived time.Time) time.Time {
	if !relayed.IsZero() && date.Sub(relayed).Abs() > maxSkew {
		date = relayed
	}
	if !arrived.IsZero() && (date.IsZero() || date.Sub(arrived) > maxSkew) {
		return arrived
	}
	return date
}

// relayTime returns when the last relay, the user's own server, took the message.
func relayTime(header textproto.MIMEHeader) time.Time {
	received := header.Get("Received")
	return parseDate(received[strings.LastIndexByte(received, ';')+1:])
}

var (
	dateComment = regexp.MustCompile(`\([^)]*\)`)
	dateWeekday = regexp.MustCompile(`^(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? *`)
	gmtOffset   = regexp.MustCompile(` (?:GMT|UTC)([+-]\d\d:?\d\d)$`)

	// Go gives these names an offset only when they are the machine's own zone.
	zoneOffsets = map[string]string{
		"UT": "+0000", "UTC": "+0000", "GMT": "+0000", "Z": "+0000", "BST": "+0100", "CET": "+0100", "CEST": "+0200",
		"EST": "-0500", "EDT": "-0400", "CST": "-0600", "CDT": "-0500", "MST": "-0700", "MDT": "-0600",
		"PST": "-0800", "PDT": "-0700", "JST": "+0900", "MEZ": "+0100", "MESZ": "+0200", "EET": "+0200", "EEST": "+0300",
		"WET": "+0000", "WEST": "+0100", "BRT": "-0300", "AEST": "+1000", "AEDT": "+1100", "NZST": "+1200", "NZDT": "+1300",
	}

	dayLayouts   = []string{"2 Jan 2006", "2 January 2006", "2 Jan 06", "2-Jan-2006", "Jan 2 2006", "January 2 2006", "2006-01-02"}
	clockLayouts = []string{" 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", "T15:04:05", ""}
	zoneLayouts  = []string{" -0700", " -07:00", "Z07:00", ""}
)

var dateFillers = strings.NewReplacer(",", " ", " at ", " ")

// parseDate returns zero for a date that cannot be read without guessing. A date
// with no zone is taken as UTC.
func parseDate(value string) time.Time {
	const maxLength = 100
	value = dateComment.ReplaceAllString(truncate(value, maxLength), "")
	words := strings.Fields(dateFillers.Replace(value))
	if len(words) == 0 {
		return time.Time{}
	}
	if offset, ok := zoneOffsets[words[len(words)-1]]; ok {
		words[len(words)-1] = offset
	}
	value = gmtOffset.ReplaceAllString(dateWeekday.ReplaceAllString(strings.Join(words, " "), ""), " $1")
	t, err := netmail.ParseDate(value)
	if err != nil {
		t = parseLooseDate(value)
	}
	if t.Year() < 1980 { // an unset clock
		return time.Time{}
	}
	return t
}

func parseLooseDate(value string) time.Time {
	for _, layout := range []string{"Jan 2 15:04:05 2006", "Jan 2 15:04:05 -0700 2006", "Jan 2 15:04:05 2006 -0700"} {
		if t, err := time.Parse(layout, value); err == nil {
			return t
		}
	}
	for _, day := range dayLayouts {
		for _, clock := range clockLayouts {
			for _, zone := range zoneLayouts {
				if t, err := time.Parse(day+clock+zone, value); err == nil {
					return t
				}
			}
		}
	}
	return time.Time{}
}
