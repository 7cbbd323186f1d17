package chatfile

import (
	"strings"
	"testing"
	"time"
)

func TestATitleAndDecomposedAccentsChangeNothing(t *testing.T) {
	const chat = "23/06/2025, 10:00 - Sam: Hello\n23/06/2025, 10:05 - Zoe\u0308: Well?\n23/06/2025, 10:06 - Zoë: Hm?\n"
	got, err := Parse("Chat for the lease file\n\n"+chat, "", time.Now())
	if err != nil || got.Group || len(got.Messages) != 3 || got.Messages[0].Text != "Hello" {
		t.Errorf("got %+v, %v", got, err)
	}
	for text, want := range map[string]bool{
		"Chat for the lease file\n\n" + chat:                  true,
		"From: ana@ruiz.example\n\n" + chat:                   false,
		"Weekly sync\n2026-03-02 10:00 - 10:30\nAna: Hello\n": false,
	} {
		if Looks(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// Words that follow a stamp stay their author's, whatever they are.
func FuzzWordsKeepTheirAuthor(f *testing.F) {
	f.Add(`Bo: she said "no": twice`)
	f.Fuzz(func(t *testing.T, words string) {
		words = strings.ReplaceAll(words, "\n", " ")
		chat, err := Parse("23/06/2025, 10:00 - Ana Ruiz: Well "+words+"\n", "", time.Now())
		if err != nil || len(chat.Messages) != 1 || chat.Messages[0].Author != "Ana Ruiz" {
			t.Errorf("got %+v, %v", chat, err)
		}
	})
}
