package msgfile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"brainsd/internal/mail"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/message"
	"brainsd/internal/msgfile"
)

var letter = memmail.Letter{
	ID: "two", Cites: []string{"one"}, From: "Zoë Müller <zoe@ruiz.example>", To: mailtest.Me, Subject: "Re: Café", Body: "Sam, can you come at 5 € a head?",
	Date: time.Date(2026, 3, 2, 9, 14, 0, 0, time.UTC),
}

const attachment = "__attach_version1.0_#00000000/"

func read(t *testing.T, m mailtest.Msg) message.Raw {
	t.Helper()
	eml, err := msgfile.ToMail(m.Bytes())
	mailtest.Must(t, err)
	return mail.Parse(eml, time.Time{})
}

// withRTF has no other body. Its RTF is packed as literals, with the mark that ends them.
func withRTF(rtf string) mailtest.Msg {
	const primerSize = 207
	packed, end := []byte("........LZFu...."), (primerSize+len(rtf))%4096<<4
	for ; len(rtf) >= 8; rtf = rtf[8:] {
		packed = append(append(packed, 0), rtf[:8]...)
	}
	m := mailtest.MsgOf(letter)
	m.Text("", 0x1000, "")
	m.Raw("", 0x1009, 0x102, slices.Concat(packed, []byte{1 << len(rtf)}, []byte(rtf), []byte{byte(end >> 8), byte(end)}))
	return m
}

func TestEveryFormOfAMailReadsAsItsEml(t *testing.T) {
	arrived := mailtest.MsgOf(letter)
	head, _, _ := strings.Cut(string(letter.Bytes()), "\r\n\r\n")
	arrived.Text("", 0x007D, "Microsoft Mail Internet Headers Version 2.0\r\n"+head+"\r\nContent-Transfer-Encoding: base64\r\n\r\n--part\r\nTo: other@ruiz.example\r\n")
	arrived.Text("", 0x5D01, "")

	narrow := mailtest.MsgOf(letter)
	delete(narrow, "__substg1.0_1000001F")
	narrow.Raw("", 0x1000, 0x1E, []byte("Sam, can you come at 5 \x88 a head?\x00"))
	narrow.Number("", 0x3FFD, 3, 0xBAD<<32|1251)

	html := mailtest.MsgOf(letter)
	html.Text("", 0x1000, "")
	html.Raw("", 0x1013, 0x102, []byte("<meta charset=iso-8859-15><p>Sam, can you come at 5 \xa4 a head?</p>"))
	html.Number("", 0x3FDE, 3, 28605)

	sentCopy := mailtest.MsgOf(letter)
	sentCopy.Text("", 0x5D01, "")
	sentCopy.Text("", 0x8002, "zoe@ruiz.example")
	sentCopy.Raw("__nameid_version1.0/", 3, 0x102, []byte{0x80, 0x85, 0, 0, 6, 0, 2, 0})

	want := mail.Parse(letter.Bytes(), time.Time{})
	for name, m := range map[string]mailtest.Msg{
		"properties": mailtest.MsgOf(letter), "header": arrived, "8-bit": narrow, "HTML": html, "sent copy": sentCopy,
		"RTF":         withRTF(`{\rtf1\ansi\ansicpg1252{\fonttbl{\f1\fcharset204 Arial;}}{\*\generator x;}\pard Sam, can {\b you} come at 5 {\f1\'88} a\u32? head?\par}`),
		"HTML in RTF": withRTF(`{\rtf1\ansicpg1252\fromhtml1{\*\htmltag64 <p>}\htmlrtf {junk\htmlrtf0 Sam, can you come at 5 {\*\htmltag84 &euro;}\htmlrtf \'80\htmlrtf0  a head?\htmlrtf }\htmlrtf0{\*\htmltag72 </p>}}`),
	} {
		if diff := cmp.Diff(want, read(t, m)); diff != "" {
			t.Errorf("%s: (-eml +msg)\n%s", name, diff)
		}
	}
	sentCopy.Text("", 0x0040, "Sam Okafor")
	if got := read(t, sentCopy); got.From != "" {
		t.Errorf("a mail that was received is taken to be from its account, %s", got.From)
	}
}

func TestRTFKeepsHiddenTextApartAndMarkupAsText(t *testing.T) {
	got := read(t, withRTF(`{\rtf1 a <b> \{c\} \u-10179?\u-8704?{\v secret}\par\bin3 }}}d}`))
	if got.Body != "a <b> {c} 😀\nd" || got.Hidden != "secret" {
		t.Errorf("the body is %q, and %q is hidden", got.Body, got.Hidden)
	}
}

func TestAnEnclosedMailIsQuotedAndAFileIsNamed(t *testing.T) {
	m := mailtest.MsgOf(letter)
	m.Text(attachment, 0x3001, "Kickoff")
	for path, data := range mailtest.MsgOf(mailtest.Question("Kickoff", time.Hour)) {
		if path == "__properties_version1.0" {
			data = data[8:]
		}
		m[attachment+"__substg1.0_3701000D/"+path] = data
	}
	m.Text("__attach_version1.0_#00000001/", 0x3707, `plan "é".pdf`)
	got := read(t, m)
	if !strings.Contains(got.Body, "> From: Ana Ruiz <ana@ruiz.example>\n> Date: ") || !strings.Contains(got.Body, "> Can you confirm") || !slices.Equal(got.Attachments, []string{"Kickoff", `plan "é".pdf`}) {
		t.Errorf("attachments %q, and body:\n%s", got.Attachments, got.Body)
	}
}

func TestTheClassSaysWhatNoPersonWroteAndASubjectAddsNoField(t *testing.T) {
	for class, kind := range map[string]message.Kind{
		"IPM.Schedule.Meeting.Request": message.Calendar, "REPORT.IPM.Note.NDR": message.Bounce, "IPM.Note.Rules.OofTemplate.Microsoft": message.Automatic, "IPM.Note.Custom": message.Personal,
	} {
		m := mailtest.MsgOf(letter)
		m.Text("", 0x001A, class)
		m.Text("", 0x0037, "Café\r\nCc: other@ruiz.example")
		m.Text("", 0x1039, "<one@mail.example>\r\nCc: other@ruiz.example")
		if got := read(t, m); got.Kind != kind || got.Cc != nil {
			t.Errorf("%s is %q, with a copy to %q", class, got.Kind, got.Cc)
		}
	}
}

func TestWhatCannotBeReadIsRefusedWithTheReason(t *testing.T) {
	encrypted, protected, contact, cutRTF := mailtest.MsgOf(letter), mailtest.MsgOf(letter), mailtest.MsgOf(letter), withRTF(`{\rtf1 some words}`)
	encrypted.Text("", 0x001A, "IPM.Note.SMIME")
	encrypted.Text("", 0x1000, "")
	protected.Text(attachment, 0x3707, "message_v2.rpmsg")
	contact.Text("", 0x001A, "IPM.Contact")
	cutRTF["__substg1.0_10090102"] = cutRTF["__substg1.0_10090102"][:24]
	whole := mailtest.MsgOf(letter).Bytes()
	for i, c := range []struct {
		data []byte
		want error
	}{
		{encrypted.Bytes(), msgfile.ErrEncrypted}, {protected.Bytes(), msgfile.ErrEncrypted}, {contact.Bytes(), msgfile.ErrNotMail},
		{mailtest.Msg{"WordDocument": []byte("x")}.Bytes(), msgfile.ErrNotMail}, {cutRTF.Bytes(), msgfile.ErrDamaged}, {whole[:len(whole)/2], msgfile.ErrDamaged},
	} {
		if _, err := msgfile.ToMail(c.data); !errors.Is(err, c.want) {
			t.Errorf("case %d: %v, want %v", i, err, c.want)
		}
	}
}

func FuzzToMail(f *testing.F) {
	f.Add(mailtest.MsgOf(letter).Bytes())
	f.Add(withRTF(`{\rtf1\fromhtml1{\*\htmltag1 <p>}\u233?\'e9\bin1 x}`).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if eml, err := msgfile.ToMail(data); err == nil && !mail.IsSource(eml) {
			t.Errorf("this is no mail: %q", eml)
		}
	})
}
