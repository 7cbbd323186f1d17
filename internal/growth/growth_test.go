// Package growth_test measures each parser on an input and on ten times as much of it.
// Time and memory that grow no faster than the input give the same cpu-ns/byte and B/byte for both.
package growth_test

import (
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"brainsd/internal/chatfile"
	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/ics"
	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/msgfile"
	"brainsd/internal/textfile"
	"brainsd/internal/transcriptfile"
	"brainsd/internal/vault"
)

var now = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// shape is an input that grows in one way.
type shape struct {
	name  string
	usual int
	make  func(n int) string
	parse func(text string) error
}

// repeat numbers each copy of a text at "#", and dates it at "‹layout›", an hour after the last.
func repeat(text string, n int) string {
	var all strings.Builder
	before, rest, _ := strings.Cut(text, "‹")
	layout, after, _ := strings.Cut(rest, "›")
	for i := range n {
		all.WriteString(strings.ReplaceAll(before+now.Add(time.Duration(i-n)*time.Hour).Format(layout)+after, "#", fmt.Sprint(i)))
	}
	return all.String()
}

func around(head, text, tail string) func(int) string {
	return func(n int) string { return head + repeat(text, n) + tail }
}

func of(text string) func(int) string { return around("", text, "") }

const (
	prose   = "Can you send the figures for room # by Friday? I will call the insurer tomorrow.\n"
	heading = "From: Ana Ruiz <ana@ruiz.example>\nDate: ‹Mon, 2 Jan 2006 15:04:05 -0700›\nTo: sam@okafor.example\nSubject: Re: Plans\n"
	header  = "From: ana@ruiz.example\nSubject: Plans\n"
	event   = "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:a\nDTSTART:20200302T100000Z\n"
	ending  = "END:VEVENT\nEND:VCALENDAR\n"
)

var shapes = []shape{
	{"text", 1000, of("Caf\xe9 #\r\n"), func(text string) error { _, err := textfile.Decode([]byte(text)); return err }},
	{"mail/plain", 100, around(header+"\n", prose, ""), parseMail},
	{"mail/html", 100, around(header+"Content-Type: text/html\n\n", "<div><p><a href=\"https://a.example/#\">"+prose+"</a></p></div>", ""), parseMail},
	{"mail/parts", 40, around(header+"Content-Type: multipart/mixed; boundary=b\n\n", "--b\n\n"+prose, "--b--\n"), parseMail},
	{"mbox", 500, of("From ana Mon Mar  2 10:00:00 2026\n" + heading + "Message-ID: <#@ruiz.example>\nReferences: <0@ruiz.example>\n\n" + prose + "\n"), parseArchive},
	{"paste/messages", 2000, of(heading + "\n" + prose + "\n"), parsePaste},
	{"paste/history", 200, of(prose + "\n-----Original Message-----\n" + heading + "\n"), parsePaste},
	{"paste/quotes", 200, around(header+"\n", "> "+prose+"\nYes, #.\n\n", ""), parsePaste},
	{"msg", 50, func(n int) string {
		m := mailtest.MsgOf(memmail.Letter{From: "ana@ruiz.example", To: "sam@okafor.example", Date: now})
		m.Raw("", 0x1009, 0x102, []byte("00000000MELA0000{\\rtf1 "+repeat("{\\b "+prose+"}\\par ", n)+"}"))
		return string(m.Bytes())
	}, func(text string) error { _, err := msgfile.ToMail([]byte(text)); return err }},
	{"chat/messages", 2000, of("‹02/01/2006, 15:04› - Ana Ruiz: " + prose), parseChat},
	{"chat/authors", 2000, of("‹02/01/2006, 15:04› - Guest #: ok\n"), parseChat},
	{"chat/import", 300, of("‹02/01/2006, 15:04› - Guest #: @Sam Okafor is room # free?\n"), importChat},
	{"slack/import", 300, slackDay, importSlack},
	{"transcript/captions", 500, around("WEBVTT\n\n", "#\n00:00:03.000 --> 00:00:04.000\nAna Ruiz: "+prose+"\n", ""), parseTranscript},
	{"transcript/text", 500, of("Ana Ruiz: " + prose + "Speaker #: Fine.\n"), parseTranscript},
	{"calendar/events", 500, around("BEGIN:VCALENDAR\n", "BEGIN:VEVENT\nUID:#\nSUMMARY:Sync\nDTSTART;TZID=Europe/Paris:‹20060102T150405›\nEND:VEVENT\n", "END:VCALENDAR\n"), parseCalendar},
	{"calendar/exceptions", 2000, func(n int) string {
		return event + repeat("RDATE:‹20060102T150405Z›\n", n) + repeat("EXDATE:‹20060102T150405Z›\n", n) + ending
	}, parseCalendar},
	{"calendar/overrides", 500, around(event+"RRULE:FREQ=DAILY\n", "END:VEVENT\nBEGIN:VEVENT\nUID:a\nRECURRENCE-ID:‹20060102T150405Z›\nDTSTART:20260301T100000Z\n", ending), parseCalendar},
	{"entity", 1000, around("---\ntype: person\nname: Ana Ruiz\n", "key#: value\n", "---\n"), func(text string) error {
		folder, err := entities.Load(fstest.MapFS{"people/ana.md": {Data: []byte(text)}}, entities.Options{MaxFiles: 1})
		if err == nil && len(folder.Entities) == 0 {
			err = fmt.Errorf("%v", folder.Problems)
		}
		return err
	}},
	{"settings", 500, around("me:\n  addresses:\n", "  - sam#@okafor.example\n", ""), func(text string) error {
		_, err := config.Parse("/brainsd.yaml", []byte(text))
		return err
	}},
	{"promises", 50, of(prose), func(text string) error {
		language.Promises([]string{"Sam"}, language.Message{Words: text, Written: now})
		return nil
	}},
	{"markdown", 200, of("See [the **deck**](https://a.example/#) or <b>ana@ruiz.example</b>. "), func(text string) error {
		vault.Inert(vault.Flatten(text))
		return nil
	}},
}

func parseMail(text string) error {
	mail.OwnWords(mail.Parse([]byte(text), now).Body, "Ana")
	return nil
}

func parseArchive(text string) error {
	var archive mail.Archive
	for entry, err := range mail.Mbox(strings.NewReader(text)) {
		if err != nil {
			return err
		}
		archive.Add(entry.Data, entry.Arrived, mail.Whole)
	}
	archive.Threads()
	return nil
}

func parsePaste(text string) error {
	mail.PastedThread(text, mail.Whole)
	return nil
}

func parseChat(text string) error {
	_, err := chatfile.Parse(text, chatfile.DayFirst, now)
	return err
}

func parseTranscript(text string) error {
	_, err := transcriptfile.Read(strings.NewReader(text), "call.txt", time.UTC)
	return err
}

func parseCalendar(text string) error {
	events, err := ics.Parse([]byte(text), time.UTC)
	for _, e := range events {
		e.Timing.Between(now.AddDate(-3, 0, 0), now, time.UTC)
	}
	return err
}

// cpuTime does not count the time that a busy machine gives to others.
func cpuTime(b *testing.B) int64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func BenchmarkGrowth(b *testing.B) {
	for _, s := range shapes {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%dx", s.name, times), func(b *testing.B) {
				text := s.make(times * s.usual)
				if err := s.parse(text); err != nil { // which also loads the word lists
					b.Fatal(err)
				}
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				began := cpuTime(b)
				for b.Loop() {
					_ = s.parse(text) // it was checked above
				}
				b.ReportMetric(float64(cpuTime(b)-began)/float64(b.N*len(text)), "cpu-ns/byte")
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*len(text)), "B/byte")
			})
		}
	}
}
