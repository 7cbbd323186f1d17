package sweeper_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/memmail"
	"brainsd/internal/source/chatexport"
)

// labelled is one conversation, with whether I owe a reply, or one message, with whether it promises.
type labelled struct {
	ID, Channel, Lang, Kind, Subject string
	Owed                             bool
	Messages                         []said // oldest first

	said
	Promise *bool
	Due     string // its words
	Date    string // the day that they mean, if it is written on promiseDay
}

type said struct {
	From, Addr, Text string
	To, Cc           []string
	Headers          map[string]string
}

// readCases reads lines of JSON, or of "Yes" or "No", a tab and a sentence.
func readCases(t *testing.T, pattern string) (cases []labelled) {
	files, err := filepath.Glob(pattern)
	must(t, err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		for line := range bytes.Lines(data) {
			c := labelled{ID: fmt.Sprint("line", len(cases)+1), Channel: "mail", Lang: "en"}
			if label, text, _ := strings.Cut(strings.TrimSpace(string(line)), "\t"); label == "Yes" || label == "No" {
				c.Owed, c.Messages = label == "Yes", []said{{From: c.ID, Text: text}}
			} else if label == "" {
				continue
			} else if err := json.Unmarshal(line, &c); err != nil {
				t.Fatalf("%s, after %d cases: %v", file, len(cases), err)
			}
			c.ID = fmt.Sprint(c.ID, "-", len(cases))
			cases = append(cases, c)
		}
	}
	if len(cases) == 0 {
		t.Fatalf("%s holds no case; a relative path starts from internal/sweeper", pattern)
	}
	return cases
}

// senders returns the names and addresses of everyone else who writes in a conversation.
func (c labelled) senders() (all []string) {
	for _, m := range c.Messages {
		if m.From != "me" {
			all = append(all, m.From, cmp.Or(m.Addr, m.From))
		}
	}
	return all
}

// apart deals cases into rounds in which no two have a sender in common, so that none has a history with me.
func apart(cases []labelled) (rounds [][]labelled) {
	var taken []map[string]bool
	for _, c := range cases {
		n := slices.IndexFunc(taken, func(senders map[string]bool) bool {
			return !slices.ContainsFunc(c.senders(), func(sender string) bool { return senders[sender] })
		})
		if n < 0 {
			n, rounds, taken = len(rounds), append(rounds, nil), append(taken, map[string]bool{})
		}
		rounds[n] = append(rounds[n], c)
		for _, sender := range c.senders() {
			taken[n][sender] = true
		}
	}
	return rounds
}

func (c labelled) letters(now time.Time) []memmail.Letter {
	addresses, other := map[string]string{"me": me}, ""
	for _, m := range c.Messages {
		if m.Addr != "" && m.From != "me" {
			addresses[m.From] = fmt.Sprintf("%q <%s>", m.From, m.Addr)
			other = cmp.Or(other, m.From)
		}
	}
	list := func(names ...string) string {
		var boxes []string
		for _, name := range names {
			if addresses[name] == "" && strings.Contains(name, "@") {
				addresses[name] = name
			}
			boxes = append(boxes, cmp.Or(addresses[name], fmt.Sprintf("%q <%s@other.example>", name, strings.ReplaceAll(name, " ", "."))))
		}
		return strings.Join(boxes, ", ")
	}
	var letters []memmail.Letter
	var earlier []string
	for i, m := range c.Messages {
		l := memmail.Letter{
			ID: fmt.Sprint(c.ID, ".", i), Cites: slices.Clone(earlier), From: list(m.From), To: list(m.To...), Cc: list(m.Cc...),
			Subject: c.Subject, Body: m.Text, Date: now.Add(time.Duration(i-len(c.Messages)) * time.Hour),
		}
		if m.From == "me" {
			l.To = cmp.Or(l.To, list(other))
		} else {
			l.To, other = cmp.Or(l.To, me), m.From
		}
		if i > 0 && !strings.HasPrefix(strings.ToLower(l.Subject), "re:") {
			l.Subject = "Re: " + l.Subject
		}
		for name, value := range m.Headers {
			l.Header = append(l.Header, name+": "+value)
		}
		letters, earlier = append(letters, l), append(earlier, l.ID)
	}
	return letters
}

// importChat stores a conversation by way of an export, whose messages are five minutes apart.
func (w *world) importChat(c labelled, end time.Time) {
	w.t.Helper()
	const longAgo = 3000
	var text strings.Builder
	line := func(before int, words string) {
		fmt.Fprintf(&text, "%s - %s\n", end.UTC().Add(time.Duration(-5*before)*time.Minute).Format("2006-01-02, 15:04"), words)
	}
	title := cmp.Or(append(c.senders(), "Ana Ruiz")...)
	if c.Channel == "group" {
		line(longAgo, title+` created group "`+c.Subject+`"`)
		title = c.Subject
	}
	line(longAgo, "Sam Okafor: hello") // an export in which I never write is refused
	for i, m := range c.Messages {
		if m.From == "me" {
			m.From = "Sam Okafor"
		}
		line(len(c.Messages)-i, m.From+": "+m.Text)
	}
	path := filepath.Join(w.settings.State, "WhatsApp Chat with "+strings.ReplaceAll(title, "/", " ")+".txt")
	must(w.t, os.WriteFile(path, []byte(text.String()), 0o600))
	_, err := chatexport.Importer{Store: w.store, Settings: w.settings}.Import(w.t.Context(), path)
	must(w.t, err)
}
