package web_test

import (
	"fmt"
	"testing"
	"time"

	"brainsd/internal/daemon"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/store"
)

// BenchmarkList fetches the list over HTTP with 100,000 messages stored: a year's, of which a fifth are asks
// with my replies. The last 14 days leave 190 or so open.
func BenchmarkList(b *testing.B) {
	const messages, batch = 100_000, 1000
	w := newWorld(b)
	must(b, w.store.Update(b.Context(), func(tx *store.Tx) error {
		return tx.Register(store.Source{Name: "work", Address: mailtest.User, Channel: "mail", Domain: "work"})
	}))
	scanner := guard.New(w.settings.Guard)
	for start := 0; start < messages; start += batch {
		must(b, w.store.Update(b.Context(), func(tx *store.Tx) error {
			gate, err := guard.NewGate(tx, w.settings.Identity())
			must(b, err)
			for i := start; i < start+batch; i++ {
				l := nth(i, time.Duration(messages-i)*315*time.Second)
				_, err := gate.Admit(store.Arrival{Message: scanner.Scan(b.Context(), mail.Parse(l.Bytes(), l.Date)), Source: "work", Anchor: time.Now(), Sent: l.From == mailtest.Me})
				must(b, err)
			}
			return tx.Settle("work", time.Now(), false)
		}))
	}
	w.run(daemon.Sweep)
	has(b, w.page("/status"), "100000 messages stored")
	has(b, w.page("/"), "messages await your reply", "Show all 1")
	for b.Loop() {
		w.source("/")
	}
}

func nth(i int, age time.Duration) (l memmail.Letter) {
	from := fmt.Sprintf("Person %d <p%[1]d@ruiz.example>", i/10%900)
	switch {
	case i%10 == 1:
		question := mailtest.Question(fmt.Sprint("m", i-1), age)
		question.From = from
		return mailtest.Reply(question)
	case i%10 == 0 || i%20 == 2:
		l = mailtest.Question(fmt.Sprint("m", i), age)
	default:
		l = mailtest.Note(fmt.Sprint("m", i), age)
	}
	l.From = from
	return l
}
