package language

import (
	"strings"
	"testing"
	"time"
)

// What is quoted is the author's, and a day that is worked out is a whole day near the one of writing.
func FuzzDeadlines(f *testing.F) {
	for _, seed := range []string{
		"Can you sign by Friday 13 March at 5pm? I'll send it within 3 working days.", "Je t'envoie le devis d'ici le 31/12.",
		"Ich schicke es dir bis Ende nächster Woche.", "Sam, te lo envío el 2 de marzo de 2027. I will call in 99999 weeks.",
	} {
		f.Add(seed)
	}
	written, names := time.Date(2026, time.March, 2, 10, 0, 0, 0, time.UTC), []string{"Sam"}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		check := func(sentence string, due time.Time) {
			if !due.IsZero() && (!due.Equal(DayOf(due)) || due.Year() < 1900 || due.Year() > 9999) {
				t.Errorf("%q is due on %v", sentence, due)
			}
			for word := range strings.FieldsSeq(sentence) {
				if !strings.Contains(text, strings.Trim(word, "…")) {
					t.Errorf("%q is not in the text", word)
				}
			}
		}
		m := Message{Author: "ana", Words: text, Written: written}
		for _, p := range Promises(names, m) {
			check(p.Sentence, p.Due)
		}
		for _, found := range Judge(names, []Message{m}) {
			check(found.Sentence, found.Due)
		}
		for _, p := range Points(names, []Turn{{Speaker: "Sam", Mine: true, Words: text}}, DayOf(written)) {
			check(p.Sentence, p.Due)
		}
	})
}

func FuzzProse(f *testing.F) {
	f.Add("Dear Dr. O'Neil,\n\n- Ana's at ana@ruiz.example (see a.pdf).\n> 語。 Zoe\u0308’ll pay $4.5M")
	f.Add("Ana ❤\ufe0f Ruiz")
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range Prose(strings.ToValidUTF8(text, "")) {
			end := 0
			for _, w := range s.Words {
				if w.Start < end || w.End <= w.Start || w.End > len(s.Text) || w.Key == "" {
					t.Fatalf("%+v is no word of %q", w, s.Text)
				}
				end = w.End
			}
			Names(s.Words)
			FollowUpIn(s, time.Time{})
		}
	})
}
