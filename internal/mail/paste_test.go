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
