//go:build linux

package bench

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"mime/quotedprintable"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
)

const me = "Sam Okafor <" + mailtest.User + ">"

// writer invents mail. Its sentences are real English, so that the guard and the judge do their
// real work, and each paragraph has a rare word, so that none repeats and the index keeps growing.
type writer struct {
	*rand.Rand
	sentences []string
}

func newWriter(b *testing.B) writer {
	w := writer{Rand: rand.New(rand.NewPCG(11, 0))}
	sentence := regexp.MustCompile(`[A-Z][^.?!\n]{20,160}[.?!]`)
	for _, name := range []string{"en-mail", "mail-1", "mail-2"} {
		data, err := os.ReadFile(filepath.Join("..", "sweeper", "testdata", "tuned", name+".jsonl"))
		mailtest.Must(b, err)
		for line := range bytes.Lines(data) {
			var c struct {
				Lang     string
				Messages []struct{ Text string }
			}
			mailtest.Must(b, json.Unmarshal(line, &c))
			for _, m := range c.Messages {
				if c.Lang == "en" {
					w.sentences = append(w.sentences, sentence.FindAllString(m.Text, -1)...)
				}
			}
		}
	}
	return w
}

func (w writer) word() (word string) {
	for range 2 + w.IntN(2) {
		word += string("bdfgklmnprstvz"[w.IntN(14)]) + string("aeiou"[w.IntN(5)])
	}
	return word
}

func (w writer) paragraph() string {
	parts := []string{fmt.Sprintf("This is about %s %d.", w.word(), w.IntN(1000))}
	for range 2 + w.IntN(3) {
		parts = append(parts, w.sentences[w.IntN(len(w.sentences))])
	}
	w.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return strings.Join(parts, " ")
}

var fullLine = regexp.MustCompile(`(.{1,72})(?: |$)`)

func wrap(text string) string { return strings.TrimSpace(fullLine.ReplaceAllString(text, "$1\n")) }

func (w writer) newsletter(id string, at time.Time) memmail.Letter {
	shop := fmt.Sprintf("shop%d.example", w.IntN(60))
	var page bytes.Buffer
	out := &bytes.Buffer{}
	fmt.Fprint(out, `<html><head><style>body{margin:0} td{font-family:Helvetica,Arial,sans-serif} @media (max-width:600px){.wide{width:100%}}</style></head><body>`)
	for range 18 + w.IntN(10) {
		fmt.Fprintf(out, `<table class="wide" width="600" cellpadding="0" cellspacing="0" border="0" align="center"><tr><td style="padding:16px 24px;font-size:15px;line-height:22px;color:#333333">
<img src="https://%[1]s/i/%[2]x.png" width="552" alt=""><h2 style="margin:0 0 8px;font-size:20px">On %[3]s</h2><p style="margin:0 0 12px">%[4]s</p>
<a href="https://%[1]s/c/%[2]x?utm_source=news&amp;utm_medium=email" style="color:#0055aa;text-decoration:none">Read more</a></td></tr></table>
`, shop, w.Uint64(), w.word(), w.paragraph())
	}
	fmt.Fprintf(out, `<p style="font-size:11px">You get this because you subscribed. <a href="https://%s/u">Unsubscribe</a></p></body></html>`, shop)
	encoder := quotedprintable.NewWriter(&page)
	_, _ = out.WriteTo(encoder) // a buffer takes any write
	_ = encoder.Close()
	return memmail.Letter{
		ID: id, From: "The Shop <news@" + shop + ">", To: me, Subject: "This week: " + w.word(), Date: at, Body: strings.ReplaceAll(page.String(), "\r\n", "\n"),
		Header: []string{"Content-Type: text/html; charset=utf-8", "Content-Transfer-Encoding: quoted-printable", "List-Unsubscribe: <https://" + shop + "/u>", "Precedence: bulk"},
	}
}

// thread returns one to eight mails between someone and me, each quoting all before it.
func (w writer) thread(id string, at time.Time) (letters []memmail.Letter) {
	n := w.IntN(800)
	l := memmail.Letter{From: me, To: fmt.Sprintf("Ana Ruiz%d <ana%[1]d@firm%d.example>", n, n%150), Subject: "The " + w.word() + " " + w.word(), Date: at}
	for i := range 1 + w.IntN(8) {
		body := "Hi,\n\n"
		for range 2 + w.IntN(3) {
			body += wrap(w.paragraph()) + "\n\n"
		}
		if body += "Best,\n" + l.To[:3]; i > 0 {
			body += fmt.Sprintf("\n\nOn %s, %s wrote:\n> %s", l.Date.Format("Mon, 2 Jan 2006 at 15:04"), l.From, strings.ReplaceAll(l.Body, "\n", "\n> "))
			l.Cites, l.Subject = append(l.Cites, l.ID), "Re: "+strings.TrimPrefix(l.Subject, "Re: ")
		}
		l.ID, l.From, l.To, l.Date, l.Body = fmt.Sprint(id, ".", i), l.To, l.From, l.Date.Add(time.Duration(10+w.IntN(200))*time.Minute), body
		letters = append(letters, l)
	}
	return letters
}

func (w writer) attach(l memmail.Letter) memmail.Letter {
	var file strings.Builder
	for line := make([]byte, 57); file.Len() < 150<<10; {
		for i := range line {
			line[i] = byte(w.Uint32())
		}
		file.WriteString(base64.StdEncoding.EncodeToString(line) + "\n")
	}
	l.Header = []string{"Content-Type: multipart/mixed; boundary=part"}
	l.Body = "--part\nContent-Type: text/plain; charset=utf-8\n\n" + l.Body + "\n--part\nContent-Type: application/pdf\n" +
		"Content-Disposition: attachment; filename=" + w.word() + ".pdf\nContent-Transfer-Encoding: base64\n\n" + file.String() + "--part--"
	return l
}

// mailbox yields n mails of the last 85 days: 40% newsletters, the rest threads, and 4% with 150 KB attached.
func mailbox(b *testing.B, n int) iter.Seq[memmail.Letter] {
	const span = 83 * 24 * time.Hour
	w, start := newWriter(b), time.Now().Add(-span-48*time.Hour)
	return func(yield func(memmail.Letter) bool) {
		var thread []memmail.Letter
		for i := range n {
			id, at := fmt.Sprint("m", i), start.Add(span/time.Duration(n)*time.Duration(i))
			var l memmail.Letter
			if kind := w.IntN(100); kind < 40 {
				l = w.newsletter(id, at)
			} else {
				if len(thread) == 0 {
					thread = w.thread(id, at)
				}
				if l, thread = thread[0], thread[1:]; kind < 44 {
					l = w.attach(l)
				}
			}
			for hop := range 4 {
				l.Header = append(l.Header, fmt.Sprintf("Received: from mx%d.relay.example (mx%[1]d.relay.example [192.0.2.%[1]d])\n\tby in.okafor.example with ESMTPS id %x;\n\t%s", hop, w.Uint64(), l.Date.Format(time.RFC1123Z)))
			}
			if !yield(l) {
				return
			}
		}
	}
}

// serve starts a Dovecot that holds n mails.
func serve(b *testing.B, n int) *mailtest.Dovecot {
	server := mailtest.NewDovecot(b)
	inbox, sent, size := server.Maildir(""), server.Maildir(".Outgoing"), 0
	for l := range mailbox(b, n) {
		folder, data := inbox, l.Bytes()
		if size += len(data); l.From == me {
			folder = sent
		}
		path := filepath.Join(folder, "cur", fmt.Sprintf("%d.%s,S=%d,W=%[3]d:2,S", l.Date.Unix(), l.ID, len(data)))
		mailtest.Must(b, os.WriteFile(path, data, 0o644))
		mailtest.Must(b, os.Chtimes(path, l.Date, l.Date))
	}
	b.Logf("%d messages of %.1f KB on average", n, float64(size)/float64(n)/1000)
	return server
}
