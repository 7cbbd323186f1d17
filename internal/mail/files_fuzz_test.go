package mail

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
	"time"
)

// A body comes back as it was written, whatever it holds, if "From " is escaped as mboxrd does.
func FuzzMbox(f *testing.F) {
	f.Add("From ana Mon Mar  2 10:00:00 2026\nSubject: quoted\n\n>From here\r\n")
	const separator, header = "From ana Mon Mar  2 10:00:00 2026\n", "Subject: a\n\n"
	from := regexp.MustCompile(`(?m)^(>*From )`)
	f.Fuzz(func(t *testing.T, body string) {
		found := 0
		for entry, err := range Mbox(strings.NewReader(strings.Repeat(separator+header+from.ReplaceAllString(body, ">$1")+"\n", 2))) {
			if found++; err != nil || string(entry.Data) != header+body+"\n" || entry.Arrived.IsZero() {
				t.Errorf("got %q, %v", entry, err)
			}
		}
		if found != 2 {
			t.Errorf("got %d messages", found)
		}
	})
}

func FuzzArchive(f *testing.F) {
	f.Add([]byte("From a Mon Mar  2 10:00:00 2026\nMessage-ID: <1@a.example>\nReferences: <2@a.example>\nSubject: Re: x\n\nYes\n> Well?\n" +
		"From b Mon Mar  2 11:00:00 2026\nMessage-ID: <2@a.example>\nIn-Reply-To: <1@a.example>\n\nWell?"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var a Archive
		for entry := range Mbox(bytes.NewReader(data)) {
			a.Add(entry.Data, entry.Arrived, MayGoOn)
		}
		if threads := a.Threads(); len(threads) != a.Count() {
			t.Errorf("%d threads were counted as %d", len(threads), a.Count())
		}
	})
}

func FuzzEmlx(f *testing.F) {
	f.Add([]byte("14\nSubject: a\n\nb\n<?xml?><plist><key>flags</key><integer>64</integer></plist>"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if !IsEmlx(file) {
			t.Skip()
		}
		_, rest, _ := bytes.Cut(file, []byte("\n"))
		if data, _ := Emlx(file); !bytes.HasPrefix(rest, data) || len(data) < len(rest) && !bytes.Contains(rest[len(data):], []byte("<plist")) {
			t.Errorf("got %q", data)
		}
	})
}

func FuzzWrittenDate(f *testing.F) {
	for _, seed := range []string{"On Mon, 2 Mar 2026 at 1:05 PM (GMT+1), Ana", "le 2/3/26 à 13h05", "2026-03-02T10:00:00.5Z"} {
		f.Add(seed, uint16(20000))
	}
	f.Fuzz(func(t *testing.T, text string, days uint16) {
		if d := readDate(text); d.end > len(text) || d.clock && d.time.IsZero() || !d.time.IsZero() && d.end == 0 {
			t.Errorf("got %+v", d)
		}
		day := time.Date(2000, time.January, 1+int(days)%36500, 0, 0, 0, 0, time.UTC)
		for _, layout := range []string{
			"2 January 2006", "Jan 2, 2006", "2006-01-02", "02.01.06", "2-Jan-06", "02/Jan/2006", "02Jan2006", "10:15 Jan-02-2006", "2006-Jan-02", "2. 1. 2006", "2006年1月2日",
		} {
			written := strings.ReplaceAll(day.Format(strings.ReplaceAll(layout, "10:15", "@")), "@", "10:15")
			if got := DayIn(written); !got.Equal(day) {
				t.Errorf("%q is read as %v", written, got)
			}
		}
	})
}
