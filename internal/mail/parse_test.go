package mail

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"brainsd/internal/message"
)

func read(text string) message.Raw { return Parse([]byte(text), time.Time{}) }

const from = "From: ana@ruiz.example\n"

var bodies = map[string]struct{ mail, want string }{
	"UTF-8 with no label":        {from + "\nÇa va, José?", "Ça va, José?"},
	"UTF-8 labelled as Latin-1":  {from + "Content-Type: text/plain; charset=iso-8859-1\n\nÇa va?", "Ça va?"},
	"Latin-1 labelled as UTF-8":  {from + "Content-Type: text/plain; charset=utf-8\n\nUn caf\xe9?", "Un café?"},
	"Windows-1252 with no label": {from + "\n\x93Un caf\xe9\x94 for \x805?", "“Un café” for €5?"},
	"an unknown label":           {from + "Content-Type: text/plain; charset=x-made-up\n\nUn café?", "Un café?"},
	"KOI8-R":                     {from + "Content-Type: text/plain; charset=koi8-r\n\n\xf0\xd2\xc9\xd7\xc5\xd4", "Привет"},
	"GB2312":                     {from + "Content-Type: text/plain; charset=gb2312\n\n\xc4\xe3\xba\xc3", "你好"},
	"ISO-2022-JP with no label":  {from + "\n\x1b$B$O$$\x1b(B", "はい"},
	"UTF-7":                      {from + "Content-Type: text/plain; charset=utf-7\n\ncaf+AOk-", "café"},
	"a byte-order mark":          {"\xef\xbb\xbf" + from + "\nHello", "Hello"},
	"control characters":         {from + "Subject: a\x00b\n\nRed\x1b[31m\x00 text", "Red text"},
	"no empty line":              {from + "Subject: Hi\nCan you come?", "Can you come?"},
	"damaged quoted-printable":   {from + "Content-Transfer-Encoding: Quoted-Printable\n\n1 = 1 caf=C3=A9 so=\nft =Z", "1 = 1 café soft =Z"},
	"base64 that is cut off":     {from + "Content-Transfer-Encoding: base64\n\nQ2FuIHlv\ndSBjb21lP", "Can you come"},
	"base64 and a list's footer": {from + "Content-Transfer-Encoding: base64\n\nSGk=\n-- the list", "Hi\n-- the list"},
	"flowed text":                {from + "Content-Type: text/plain; format=flowed\n\nCan you \ncome?\n> Old \n> words\n", "Can you come?\n> Old words"},
	"no boundary at all":         {from + "Content-Type: multipart/mixed\n\nJust text", "Just text"},
	"the wrong boundary":         {from + "Content-Type: multipart/mixed; boundary=a\n\n--b\nContent-Type: text/plain\n\nInside\n--b--", "Inside"},
	"no closing boundary":        {from + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nInside", "Inside"},
	"a stub for the plain part": {from + "Content-Type: multipart/alternative; boundary=b\n\n--b\n\nPlease view this in an HTML client.\n" +
		"--b\nContent-Type: text/html\n\n<p>The words</p>\n--b--", "The words"},
	"an attached text file": {from + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nSee file\n" +
		"--b\nContent-Disposition: attachment; filename=a.txt\n\nAny questions?\n--b--", "See file"},
	"an attached message": {from + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nFYI\n" +
		"--b\nContent-Type: message/rfc822\n\nFrom: Bo <bo@x.example>\nSubject: Q\n\nWhen?\n--b--", "FYI\n\n> From: Bo <bo@x.example>\n> Subject: Q\n> \n> When?"},
	"HTML blocks and cells": {from + "Content-Type: text/html\n\n<style>p{}</style><div>One</div><div>T<b>w</b>o &amp;<br>three</div><table><tr><td>a<td>b</table>",
		"One\nTwo &\nthree\n\na b"},
	"HTML quotes and signature": {from + "Content-Type: text/html\n\nYes.<div class=gmail_signature>Ana</div><blockquote><p>Coming?</blockquote>",
		"Yes.\n--\nAna\n\n> Coming?"},
	"HTML with its own charset":  {from + "Content-Type: text/html\n\n<meta charset=koi8-r>\xe4\xc1", "Да"},
	"HTML nested very deeply":    {from + "Content-Type: text/html\n\n" + strings.Repeat("<div>", 5000) + "Deep", "Deep"},
	"a layout with no font size": {from + "Content-Type: text/html\n\n<td style='font-size:0px'><div style='font-size:14px'>Seen</div></td>", "Seen"},
}

func TestTheTextThatCanBeReadIsKept(t *testing.T) {
	for name, test := range bodies {
		for _, ending := range []string{"\n", "\r\n"} {
			if got := read(strings.ReplaceAll(test.mail, "\n", ending)); got.Body != test.want || got.From != "ana@ruiz.example" {
				t.Errorf("%s, with %q: from %q, body %q, want %q", name, ending, got.From, got.Body, test.want)
			}
		}
	}
}

func TestHiddenHTMLIsKeptApart(t *testing.T) {
	got := read(from + "Content-Type: text/html\n\n<p>Seen<span style='DISPLAY: none'>one</span><!-- two --><p style='font-size:0'>three<p hidden>four<p>too")
	if got.Body != "Seen\n\ntoo" || message.OneLine(got.Hidden) != "one two three four" {
		t.Errorf("body %q, hidden %q", got.Body, got.Hidden)
	}
}

func TestTextPastTheLimitIsDropped(t *testing.T) {
	if got := read(from + "\n" + strings.Repeat("é", MaxText)).Body; len(got) != MaxText || !utf8.ValidString(got) {
		t.Errorf("%d bytes were kept", len(got))
	}
}

func TestPartsNestedPastTheLimitAreKeptAsRawText(t *testing.T) {
	for depth, raw := range map[int]bool{maxDepth: false, 400: true} {
		text := from
		for i := range depth {
			text += fmt.Sprintf("Content-Type: multipart/mixed; boundary=b%dx\n\n--b%[1]dx\n", i)
		}
		if got := read(text + "\nInside").Body; !strings.HasSuffix(got, "Inside") || (got != "Inside") != raw {
			t.Errorf("at depth %d the body is %.60q", depth, got)
		}
	}
}

func TestAddressLists(t *testing.T) {
	for list, want := range map[string]string{
		`Doe, John <J@X.example>; k@x.example`:        "[{Doe, John j@x.example} { k@x.example}]",
		`"Ruiz, Ana" <a@x.example>, b@x.example (Bo)`: "[{Ruiz, Ana a@x.example} {Bo b@x.example}]",
		`"Open quote <a@x.example>, <b@x.example>`:    "[{Open quote a@x.example} { b@x.example}]",
		`Team: a@x.example, b@x.example;`:             "[{ a@x.example} { b@x.example}]",
		`undisclosed-recipients:;`:                    "[]",
		`=?windows-1252?Q?Ren=E9e?= <r@x.example>`:    "[{Renée r@x.example}]",
		"Ren\xe9e <r@x.example>":                      "[{Renée r@x.example}]",
		`"sam@okafor.example" <other@evil.example>`:   "[{sam@okafor.example other@evil.example}]",
		`Ana Ruiz [mailto:a@x.example]`:               "[{Ana Ruiz a@x.example}]",
	} {
		if got := fmt.Sprint(parseMailboxes(list)); got != want {
			t.Errorf("%s gives %s, want %s", list, got, want)
		}
	}
}

func TestDates(t *testing.T) {
	want := time.Date(2026, time.March, 2, 14, 5, 0, 0, time.UTC)
	for _, date := range []string{
		"Mon, 2 Mar 2026 15:05:00 +0100 (CET)", "2 Mar 26 09:05 EST", "Tue, 02 Mar 2026 14:05:00", "Mon Mar  2 14:05:00 2026",
		"2026-03-02T15:05:00+01:00", "Monday, March 2, 2026 at 2:05 PM", "Mon, 2 Mar 2026 15:05:00 GMT+01:00",
	} {
		if got := parseDate(date); !got.Equal(want) {
			t.Errorf("%q gives %s", date, got)
		}
	}
	for _, date := range []string{"", "soon", "03/02/2026", "Thu, 1 Jan 1970 00:00:00 +0000"} {
		if got := parseDate(date); !got.IsZero() {
			t.Errorf("%q gives %s", date, got)
		}
	}
}

func TestAnUnbelievableDateGivesWayToTheArrival(t *testing.T) {
	arrived := time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Time{
		"Date: 1 Jan 2020 00:00 +0000\n": time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC), // a mailbox that was moved
		"Date: 1 Jan 2040 00:00 +0000\n": arrived,
		"":                               arrived,
		"Received: by mx; 2 Mar 2026 11:00 +0000\nDate: 1 Jan 2020 00:00 +0000\n": arrived.Add(-time.Hour),
	} {
		if got := Parse([]byte(header+from+"\nHi"), arrived).Time; !got.Equal(want) {
			t.Errorf("%q gives %s, want %s", header, got, want)
		}
	}
}

func TestThreadHeaders(t *testing.T) {
	got := read(from + "Message-ID: <c@x>\nReferences: <a@x>\n <c@x>\nIn-Reply-To: Message from Bo <bo@x.example> of Monday <b@x>\nSubject: [EXT] AW: Re[2]: Plans\n\n")
	if got.MessageID != "c@x" || !slices.Equal(got.References, []string{"a@x", "b@x"}) || !got.Reply || got.Topic != read("Subject: plans\n\n").Topic {
		t.Errorf("envelope: %+v", got.Envelope)
	}
	if diff := cmp.Diff(Subject{Base: "[Case 41] Table", Forward: true}, SplitSubject("Fwd: Re: [Case 41] Table")); diff != "" {
		t.Error(diff)
	}
}

func TestKinds(t *testing.T) {
	for text, want := range map[string]message.Kind{
		from + "Subject: Out of office next week, can you cover?\n\n":                message.Personal,
		from + "Subject: Invitation: speak at our conference\n\n":                    message.Personal,
		from + "Auto-Submitted: no\n\nThanks\n\n> Do not reply to this email.":       message.Personal,
		from + "Content-Type: text/calendar\n\nBEGIN:VCALENDAR\nMETHOD:PUBLISH":      message.Personal,
		"From: info@shop.example\n\nWhich colour?":                                   message.Role,
		"From: service@garage.example\n\nShall we go ahead?\n\nTina\nBassett Motors": message.Role,
		"From: service@bank.example\nSubject: Re: Card\nReferences: <a@x>\n\nWhich?": message.Role,
		"From: service@bank.example\n\nWas this you?\n\nCustomer Service":            message.Robot,
		"From: do_not_reply@shop.example\n\n":                                        message.Robot,
		from + "\nThis mailbox is not monitored.":                                    message.Robot,
		from + "List-Post: <mailto:l@x.example>\nPrecedence: bulk\n\n":               message.List,
		from + "List-Id: <n.x.example>\nList-Unsubscribe: <https://x.example>\n\n":   message.Bulk,
		from + "\nSale!\n\nClick here to unsubscribe.":                               message.Bulk,
		from + "X-Autoreply: yes\n\n":                                                message.Automatic,
		from + "Subject: Out of Office: Plans\n\n":                                   message.Automatic,
		from + "Subject: Accepted: Review\n\n":                                       message.Calendar,
		"From: MAILER-DAEMON\n\nDid you mean someone else?":                          message.Bounce,
		from + "Subject: Undeliverable: Plans\n\n":                                   message.Bounce,
		from + "Content-Type: multipart/report; boundary=b\n\n--b\n\nWhy?\n--b--":    message.Bounce,
	} {
		if got := read(text).Kind; got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range bodies {
		f.Add([]byte(truncate(test.mail, 1000)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		raw := Parse(data, time.Time{})
		text := strings.Join(slices.Concat([]string{raw.Subject, raw.Body, raw.From, raw.MessageID, OwnWords(raw.Body, "")}, raw.Attachments, raw.To), "")
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\x1b\r") {
			t.Errorf("unclean text: %q", text)
		}
	})
}

func TestTextThatAStyleOnlySeemsToHideIsKept(t *testing.T) {
	for _, style := range []string{"left:50%;margin-left:-600px", "height:0;padding-bottom:56%;overflow:hidden", "color:white"} {
		if text, hidden, _ := htmlText(`<p style="` + style + `">Can you come?</p>`); text != "Can you come?" || message.OneLine(hidden) != text {
			t.Errorf("%s gives %q, and hides %q", style, text, hidden)
		}
	}
}
