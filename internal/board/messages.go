package board

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Message is a stored message as it is shown.
type Message struct {
	Thread     store.ThreadID  `json:"thread"`
	Source     string          `json:"source"`
	Account    string          `json:"account"`
	From       message.Cleared `json:"from"`
	Address    message.Cleared `json:"address"`
	Subject    message.Cleared `json:"subject"`
	ReceivedAt time.Time       `json:"receivedAt"`
	Body       message.Cleared `json:"body"`
	URL        string          `json:"url,omitempty"`
	Mine       bool            `json:"mine,omitempty"`
	Held       bool            `json:"held,omitempty"` // by the guard, so that it has no text
	Chat       bool            `json:"-"`
}

func (b *Board) shown(m store.Message) Message {
	return Message{
		Thread: store.ThreadID(m.Conversation), Source: m.Origin.Channel, Account: m.Origin.Source, From: m.Sender(), Address: m.Address,
		Subject: m.Subject, ReceivedAt: m.Time, Body: m.Body, URL: m.Origin.Link, Held: m.Held, Chat: m.Room != store.NoChat,
		Mine: m.Sent && m.Room != store.NoChat || m.Room == store.NoChat && b.settings.Identity().Wrote(m.Message),
	}
}

// Found is the newest messages that match a search.
type Found struct {
	Messages []Message `json:"messages"`
	More     bool      `json:"more"` // the limit left some out
}

// Search takes a query as [store.Tx.Search] does.
func (b *Board) Search(ctx context.Context, query string, limit int) (Found, error) {
	all, err := store.Get(ctx, b.store, func(tx *store.Tx) ([]store.Message, error) { return tx.Search(query, limit+1) })
	found := Found{Messages: []Message{}, More: len(all) > limit}
	for _, m := range all[:min(len(all), limit)] {
		found.Messages = append(found.Messages, b.shown(m))
	}
	return found, err
}

// Snippet returns the words of the body around the first that matches a query.
func (m Message) Snippet(query string) string {
	const before, length, longest = 6, 24, 200
	words, terms := strings.Fields(m.Body.String()), strings.Fields(strings.NewReplacer(`"`, " ", "*", " ").Replace(strings.ToLower(query)))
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

// Thread is a conversation, or the end of a long one.
type Thread struct {
	ID       store.ThreadID `json:"id"`
	Messages []Message      `json:"messages"` // oldest first
	Earlier  int            `json:"earlier"`  // how many came before those
	Items    []Entry        `json:"items"`    // the open ones
}

// Thread returns so many of a conversation's messages, after skipping so many of its latest. id is the conversation's, or an item's.
func (b *Board) Thread(ctx context.Context, id string, limit, skip int) (Thread, error) {
	return store.Get(ctx, b.store, func(tx *store.Tx) (Thread, error) {
		conversation, err := conversationOf(tx, id)
		if err != nil {
			return Thread{}, err
		}
		t := Thread{ID: store.ThreadID(conversation), Messages: []Message{}}
		messages, total, err := tx.LatestMessages(conversation, limit, skip)
		if err != nil {
			return t, err
		} else if total == 0 {
			return t, NotFoundError{fmt.Errorf("there is no thread %s; a search gives the thread of each message", t.ID)}
		}
		for _, m := range messages {
			t.Messages = append(t.Messages, b.shown(m))
		}
		t.Earlier = max(0, total-skip-len(messages))
		items, err := tx.Items(conversation)
		if err == nil {
			t.Items, err = b.entries(tx, Live(items))
		}
		return t, err
	})
}

func conversationOf(tx *store.Tx, id string) (int64, error) {
	if itemID, err := store.ParseItemID(id); err == nil {
		item, err := Find(tx, itemID)
		return item.Conversation, err
	}
	thread, err := store.ParseThreadID(id)
	if err != nil {
		return 0, NotFoundError{errors.New("that is no id; a thread's looks like T-12, and an item's like M-12")} // nothing has scanned it
	}
	return tx.Surviving(int64(thread))
}
