package web

import (
	"net/http"
	"strconv"
	"strings"

	"brainsd/internal/board"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

type threadView struct {
	ID       store.ThreadID
	Subject  message.Cleared
	Channel  string
	Messages []letter
	Rows     []row
	Earlier  int
	Skipped  int // of the latest
}

// Back is how many to skip for the messages before these.
func (t threadView) Back() int { return t.Skipped + len(t.Messages) }

// letter is a message, with the history that it carries apart.
type letter struct {
	board.Message
	Words  string
	Whole  message.Cleared // empty if the words are all of it
	Pieces []piece         // of a snippet
}

// Channel names where the message is.
func (l letter) Channel() string { return originName(l.Source, l.Account) }

func (s *server) thread(r *http.Request, v *view) error {
	const most, longest = 50, 20_000                                // messages; characters
	skip, _ := strconv.ParseUint(r.URL.Query().Get("skip"), 10, 30) // anything else skips none
	t, err := s.board.Thread(r.Context(), r.PathValue("id"), most, int(skip))
	v.Thread = &threadView{ID: t.ID, Earlier: t.Earlier, Skipped: int(skip)}
	for _, m := range t.Messages {
		if v.Thread.Subject.Empty() || m.Chat && !m.Subject.Empty() {
			v.Thread.Subject, v.Thread.Channel = m.Subject, originName(m.Source, m.Account)
		}
		body := m.Body.Cut(longest)
		l := letter{Message: m, Words: body.String()}
		if own := mail.WithoutHistory(l.Words); !m.Chat && strings.TrimSpace(own) != "" && message.OneLine(own) != message.OneLine(l.Words) {
			l.Words, l.Whole = strings.TrimSpace(own), body
		}
		v.Thread.Messages = append(v.Thread.Messages, l)
	}
	for _, e := range t.Items {
		if e.Kind != store.Promise {
			v.Thread.Rows = append(v.Thread.Rows, rowOf(e, v.Now))
		}
	}
	return err
}
