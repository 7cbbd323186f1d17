package language_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/mail"
)

// BenchmarkJudge isolates the own words of each message of the tuned conversations,
// judges it, and finds its promises. Run it with -cpu 1.
func BenchmarkJudge(b *testing.B) {
	type message struct {
		From, Text string
		chat       bool
	}
	var messages []message
	files, _ := filepath.Glob("../sweeper/testdata/tuned/*.jsonl") // the pattern is sound
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			b.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var c struct {
				Channel  string
				Messages []message
			}
			if err := json.Unmarshal(line, &c); err != nil {
				b.Fatal(err)
			}
			for _, m := range c.Messages {
				m.chat = c.Channel != "mail"
				messages = append(messages, m)
			}
		}
	}
	names, now := []string{"Sam Okafor"}, time.Now()
	language.Judge(names, []language.Message{{Words: "The weights are read once."}})
	var n, size int
	for ; b.Loop(); n++ {
		m := messages[n%len(messages)]
		read := language.Message{Words: m.Text, Chat: m.chat, Written: now}
		if size += len(m.Text); !m.chat {
			read.Words = mail.OwnWords(m.Text, m.From)
		}
		language.Judge(names, []language.Message{read})
		language.Promises(names, read)
	}
	b.ReportMetric(float64(n)/b.Elapsed().Seconds(), "messages/s")
	b.ReportMetric(float64(size)/float64(n), "bytes/message")
}
