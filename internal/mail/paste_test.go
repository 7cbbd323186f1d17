package mail

import (
	"os"
	"strings"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"brainsd/internal/message"
)

func dayOf(l message.RawLetter) string {
	if l.Date.IsZero() {
		return ""
	}
	return l.Date.Format(time.DateOnly)
}

func TestThreadsAsProgramsPrintAndPasteThem(t *testing.T) {
	var cases []struct {
		Name, Text, Subject string
		Never               []string
		Messages            []struct {
			From, Day, Has string
			Quoted         bool
		}
	}
	data, err := os.ReadFile("testdata/pastes.yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			letters := PastedThread(c.Text, Whole)
			defer func() {
				for _, l := range letters {
					t.Logf("%q %q quoted by %q, %q: %q", l.From, dayOf(l), l.Quoters, l.Subject, l.Body)
				}
			}()
			if len(letters) != len(c.Messages) || !IsPaste(c.Text) {
				t.Fatalf("%d messages, want %d", len(letters), len(c.Messages))
			}
			subject := ""
			for i, want := range c.Messages {
				l := letters[i]
				if l.From != want.From || dayOf(l) != want.Day || l.Quoted() != want.Quoted || !strings.Contains(l.Body, want.Has) {
					t.Errorf("message %d: want %+v", i+1, want)
				}
				for _, clutter := range c.Never {
					if strings.Contains(l.Body, clutter) {
						t.Errorf("message %d holds %q", i+1, clutter)
					}
				}
				if subject == "" {
					subject = SplitSubject(l.Subject).Base
				}
			}
			if subject != c.Subject {
				t.Errorf("subject %q, want %q", subject, c.Subject)
			}
		})
	}
}

func TestDatesAsProgramsShowThem(t *testing.T) {
	for text, want := range map[string]string{
		"Mon, Mar 2, 2026 at 9:14 PM":           "2026-03-02 21:14",
		"Monday, March 2, 2026 12:05 AM":        "2026-03-02 00:05",
		"2 March 2026 at 23:30:00 GMT-5":        "2026-03-03 04:30",
		"lundi 2 mars 2026 à 00:30:00 UTC+1":    "2026-03-01 23:30",
		"Montag, 2. März 2026 um 09:14:00 MEZ":  "2026-03-02 08:14",
		"lun, 2 de marzo de 2026 a las 9:14":    "2026-03-02 09:14",
		"2026-03-02T23:30:00-08:00":             "2026-03-03 07:30",
		"02.03.26, 09:14":                       "2026-03-02 09:14",
		"Thu 3/5/2026 9:14 a.m.":                "2026-03-05 09:14",
		"25/03/2026":                            "2026-03-25 00:00",
		"3/5/2026 9:14":                         "0001-01-01 00:00",
		"30 February 2026":                      "0001-01-01 00:00",
		"Mon, Jun 8, 6:02 PM (2 days ago)":      "0001-01-01 00:00",
		"Mon Mar  2 09:14:00 2026":              "2026-03-02 09:14",
		"Mon, 2 Mar 2026 09:14:00 +0530 (IST) ": "2026-03-02 03:44",
	} {
		if got := headerDate(text).time.Format("2006-01-02 15:04"); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func FuzzPaste(f *testing.F) {
	f.Add("**From:** Ana <ana@ruiz.example>\n**Date:** 2026-03-02\n\nYes.\n\nBest,\nAna\n\n> On 1 March 2026, Bo wrote:\n> When?\n\n---\nFrom: Bo\nSent: 3/3/26\n\n-- \nBo")
	f.Add("Plans\n2 messages\nAna <ana@ruiz.example>\tMon, Mar 2, 2026 at 9:14 AM\nTo: Bo\nYes. - Ana\n----- Forwarded Message ----- From: A To: B Sent: C")
	f.Fuzz(func(t *testing.T, text string) {
		letters := PastedThread(strings.ToValidUTF8(text, ""), MayGoOn)
		if len(letters) == 0 || letters[len(letters)-1].Quoted() {
			t.Fatalf("%d messages, and the last is not the file's own", len(letters))
		}
		for _, l := range letters {
			if prose, signature := SplitSignature(l.Body, l.Names[l.From]); len(strings.Fields(prose))+len(strings.Fields(signature)) > len(strings.Fields(l.Body)) {
				t.Fatalf("%q is split into more: %q and %q", l.Body, prose, signature)
			}
		}
	})
}

func TestAForwardInAnyLanguageIsNotItsForwardersWords(t *testing.T) {
	for _, heading := range []string{
		"Lähettäjä: Bo <bo@lind.example>\nPäivämäärä: 2. maaliskuuta 2026 klo 9.14\nAihe: Vuokra\n",
		"-------- Przekazana wiadomość --------\nTemat: Czynsz\nNadawca: Bo <bo@lind.example>\nWysłano: 2 mar 2026 09:14\n\n",
		"  ----- Message transmis ----- De : Bo <bo@lind.example>À : AnaEnvoyé : lundi 2 mars 2026, 09:14Objet : Loyer\n",
		"Op 02/03/2026 09:14 heeft Bo <bo@lind.example> geschreven:\n\n    ",
		"---------- Forwarded message ----------\nFrom: Bo <bo@lind.example>\nDate: March 2, 2026\n\n> ",
	} {
		letters := PastedThread("From: ana@ruiz.example\nSent: 2026-03-03\n\nSee this.\n\n"+heading+"The rent is due.\n", Whole)
		if l := letters[0]; len(letters) != 2 || l.From != "bo@lind.example" || !l.Quoted() || l.Body != "The rent is due." || letters[1].Body != "See this." {
			t.Errorf("%q gives %+v", heading, letters)
		}
	}
}

func TestWhatIsNoSignature(t *testing.T) {
	for _, body := range []string{
		"Hi Sam,\n\nThank you.\n\nAna Ruiz signed the lease today and will collect the keys.",
		"It is done.\n\nThanks to Ana, Bo and Oskar.",
		"These came:\n\nAna Ruiz\nBo Lind",
		"It went to the office of\nAna Ruiz.",
	} {
		if prose, signature := SplitSignature(body, "Ines Valk"); prose != body {
			t.Errorf("%q is taken for a signature", signature)
		}
	}
}
