package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
)

func (c *cli) searchCommand() *cobra.Command {
	var limit int
	command := &cobra.Command{
		Use:   "search WORDS",
		Short: "Search the stored messages",
		Long: "Find the newest messages that hold every word, in their people, subject, text or\n" +
			"attachment names. Case and accents do not matter. \"Quoted words\" must stand\n" +
			"together, and a word may end in *. Held and deleted messages are left out.",
		Example: "  brainsd search roof quote\n  brainsd search '\"next week\"' 'invoic*' --limit 5",
		Args:    takes("WORDS..."),
		RunE: c.withSession(func(ctx context.Context, s session, words []string) error {
			if err := checkLimit(limit); err != nil {
				return err
			}
			query := strings.Join(words, " ")
			result, err := s.board.Search(ctx, query, limit)
			if err != nil {
				return err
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

func (p *page) hits(result board.Found, query string) {
	if len(result.Messages) == 0 {
		p.line(0, say(plain, "No stored message matches."))
	}
	for _, h := range result.Messages {
		p.gap()
		p.line(0, say(strong, "%s", titled(h.From.String(), h.Subject.String())), say(faint, "· %s", p.clock(h.ReceivedAt)))
		if !h.Body.Empty() {
			p.line(4, say(plain, "%s", h.Snippet(query)))
		}
	}
	if result.More {
		p.gap()
		p.line(0, say(faint, moreMatch))
	}
}
