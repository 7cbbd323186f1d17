package language_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/mail"
)

type message struct {
	From, Text string
	chat       bool
}

// BenchmarkJudge isolates each message's own words, judges them, and finds their promises. Run it with -cpu 1.
func BenchmarkJudge(b *testing.B) {
	b.Run("the tuned conversations", func(b *testing.B) { judgeAll(b, tunedMessages(b)) })
	b.Run("a run of spaces", func(b *testing.B) {
		judgeAll(b, []message{{Text: "Well?" + strings.Repeat(" ", 20_000) + ".", chat: true}})
	})
	b.Run("a long mail", func(b *testing.B) {
		const paragraph = "The survey came back on Monday, and most of it is as we thought. The gutters need work before winter. "
		text := "Hi Sam,\n\n" + strings.Repeat(paragraph+paragraph+"\n\n", 3) + "Could you confirm the budget by Friday?\n\nBest,\nAna\n\n" +
			"On Mon, 2 Mar 2026 at 09:14, Sam Okafor <sam@okafor.example> wrote:\n" + strings.Repeat("> "+paragraph+"\n", 20)
		judgeAll(b, []message{{From: "Ana Ruiz", Text: text}})
	})
}

func tunedMessages(b *testing.B) (messages []message) {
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
	return messages
}

func judgeAll(b *testing.B, messages []message) {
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
