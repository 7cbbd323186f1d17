package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

type whyResult struct {
	Messages []sweeper.Explanation `json:"messages"`
	More     bool                  `json:"more"` // the limit left some out
	Held     int                   `json:"held"` // messages in quarantine, which words cannot find
}

func (c *cli) whyCommand() *cobra.Command {
	var limit int
	command := &cobra.Command{
		Use:   "why ID-OR-WORDS",
		Short: "Say why a message is listed, or is not",
		Long: "Give the sentence and the evidence behind an item, or behind the newest messages that\n" +
			"hold some words, listed or not. Words are found as by `brainsd search`.",
		Example:    "  brainsd why M-12\n  brainsd why P-2\n  brainsd why roof quote",
		SuggestFor: []string{"explain"},
		Args:       takes("ID-OR-WORDS..."),
		RunE: c.withSession(func(ctx context.Context, s session, words []string) error {
			if err := checkLimit(limit); err != nil {
				return err
			}
			var result whyResult
			found, err := store.Get(ctx, s.store, func(tx *store.Tx) (found []store.Message, err error) {
				if result.Held, err = tx.CountHeld(); err != nil {
					return nil, err
				}
				return messagesMeant(tx, strings.Join(words, " "), limit+1)
			})
			if err != nil {
				return err
			}
			result.More = len(found) > limit
			if result.Messages, err = sweeper.Explain(ctx, s.store, s.settings, time.Now(), found[:min(len(found), limit)]); err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, result, func(p *page) { p.why(result) })
		}),
	}
	command.Flags().IntVar(&limit, "limit", 5, "explain at most `N` messages")
	return command
}

// messagesMeant returns an item's message, or those that hold some words. A bare number is an id only if there is such an item.
func messagesMeant(tx *store.Tx, text string, limit int) ([]store.Message, error) {
	dashed := strings.Contains(text, "-")
	if id, err := store.ParseItemID(text); err == nil {
		if item, err := board.Find(tx, id); err == nil {
			m, err := tx.Message(item.Message)
			return []store.Message{m}, err
		} else if dashed {
			return nil, err
		}
	} else if id, err := store.ParseHeldID(text); err == nil && dashed {
		return nil, fmt.Errorf("a held message is not judged; `brainsd guard show %s` says why it is held", id)
	}
	return tx.Search(text, limit)
}

func (p *page) why(result whyResult) {
	if len(result.Messages) == 0 {
		p.line(0, say(plain, "No stored message matches. Mail in Junk or Trash, or from a blocked sender, is not stored; `brainsd status` says what has been read."))
		if result.Held > 0 {
			p.line(0, say(warning, "! %s held by the guard, and not searched; see `brainsd guard held`", count(result.Held, "message is", "messages are")))
		}
	}
	for _, e := range result.Messages {
		p.explanation(e)
	}
	if result.More {
		p.gap()
		p.line(0, say(faint, moreMatch))
	}
}

func (p *page) explanation(e sweeper.Explanation) {
	from, subject := e.From.String(), e.Subject.String()
	if from == "You, to "+subject { // a chat's name
		subject = ""
	}
	p.gap()
	p.line(0, say(strong, "%s", titled(from, subject)), say(faint, "· %s", p.clock(e.ReceivedAt)))
	p.line(2, say(plain, "%s", e.Verdict))
	for _, item := range e.Items {
		if item.Kind == store.Promise && !item.State.Live() {
			p.line(2, say(plain, "Its promise %s is %s: %s.", item.ID, stateOf(item.Kind, item.State), item.Note))
		}
	}
	for _, s := range e.Sentences {
		p.line(entryIndent, say(plain, "“%s”", s.Text.Shorten(askLength)))
		reading := fmt.Sprintf("reads as %s (%.0f%% likely to want an answer)", s.Act, 100*s.Asking)
		if s.To != "" {
			reading += ", put to " + s.To
		}
		var signs []string
		for _, words := range s.Words {
			signs = append(signs, "“"+words.String()+"”")
		}
		if signs = append(signs, s.Signs...); len(signs) > 0 {
			reading += ", going by " + strings.Join(signs, ", ")
		}
		p.line(entryIndent+2, say(faint, "%s", reading))
	}
	if len(e.Evidence) > 0 {
		p.line(2, say(faint, "%s", strings.Join(e.Evidence, " ")))
	}
}
