package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

type hit struct {
	Source     string          `json:"source"`
	Account    string          `json:"account"`
	From       message.Cleared `json:"from"`
	Address    message.Cleared `json:"address"`
	Subject    message.Cleared `json:"subject"`
	ReceivedAt time.Time       `json:"receivedAt"`
	Body       message.Cleared `json:"body"`
	URL        string          `json:"url,omitempty"`
}

type searchResult struct {
	Messages []hit `json:"messages"`
	More     bool  `json:"more"` // the limit left some out
}

func (c *cli) searchCommand() *cobra.Command {
	var limit int
	command := &cobra.Command{
		Use:   "search WORDS",
		Short: "Search the stored messages",
		Long: "Find the newest messages that hold every word, in their people, subject, text or\n" +
			"attachment names. Case and accents do not matter. \"Quoted words\" must stand\n" +
			"together, and a word may end in *.",
		Example: "  brainsd search roof quote\n  brainsd search '\"next week\"' 'invoic*' --limit 5",
		Args:    takes("WORDS..."),
		RunE: c.withSession(func(ctx context.Context, s session, words []string) error {
			if err := checkLimit(limit); err != nil {
				return err
			}
			query := strings.Join(words, " ")
			found, err := store.Get(ctx, s.store, func(tx *store.Tx) ([]store.Message, error) { return tx.Search(query, limit+1) })
			if err != nil {
				return err
			}
			result := searchResult{Messages: []hit{}, More: len(found) > limit}
			for _, m := range found[:min(len(found), limit)] {
				result.Messages = append(result.Messages, hit{
					Source: m.Origin.Channel, Account: m.Origin.Source, From: m.Sender(), Address: m.Address,
					Subject: m.Subject, ReceivedAt: m.Time, Body: m.Body, URL: m.Origin.Link,
				})
			}
			return c.print(s.settings.Timezone.Location, result, func(p *page) { p.hits(result, query) })
		}),
	}
	command.Flags().IntVar(&limit, "limit", 20, "show at most `N` messages")
	return command
}

func checkLimit(limit int) error {
	const mostResults = 1_000_000
	if limit < 1 || limit > mostResults {
		return usageError{errors.New("--limit must be from 1 to 1000000")}
	}
	return nil
}

const moreMatch = "More messages match; add a word, or raise --limit."

func (p *page) hits(result searchResult, query string) {
	if len(result.Messages) == 0 {
		p.line(0, say(plain, "No stored message matches."))
	}
	for _, h := range result.Messages {
		p.gap()
		p.line(0, say(strong, "%s", titled(h.From.String(), h.Subject.String())), say(faint, "· %s", p.clock(h.ReceivedAt)))
		if !h.Body.Empty() {
			p.line(4, say(plain, "%s", snippet(h.Body.String(), query)))
		}
	}
	if result.More {
		p.gap()
		p.line(0, say(faint, moreMatch))
	}
}

// snippet returns the words around the first that matches the query.
func snippet(body, query string) string {
	const before, length, longest = 6, 24, 200
	words, terms := strings.Fields(body), strings.Fields(strings.NewReplacer(`"`, " ", "*", " ").Replace(strings.ToLower(query)))
	match := slices.IndexFunc(words, func(word string) bool {
		return slices.ContainsFunc(terms, func(term string) bool { return strings.Contains(strings.ToLower(word), term) })
	})
	start := max(0, match-before)
	end := min(len(words), start+length)
	runes := []rune(strings.Join(words[start:end], " "))
	text := string(runes[:min(len(runes), longest)])
	if start > 0 {
		text = "…" + text
	}
	if end < len(words) || len(runes) > longest {
		text += "…"
	}
	return text
}
