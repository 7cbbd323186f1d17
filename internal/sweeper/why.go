package sweeper

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Explanation says why a message is listed, or is not.
type Explanation struct {
	Source     string          `json:"source"`
	From       message.Cleared `json:"from"`
	Subject    message.Cleared `json:"subject"`
	ReceivedAt time.Time       `json:"receivedAt"`
	Listed     bool            `json:"listed"`
	Verdict    string          `json:"verdict"`  // one sentence, in our own words
	Ask        message.Cleared `json:"ask"`      // the sentence that asks, if one does
	Evidence   []string        `json:"evidence"` // what counts beside its words, in our own
	Sentences  []Sentence      `json:"sentences"`
	Items      []Listing       `json:"items"`
}

// Sentence is what the classifier made of one.
type Sentence struct {
	Text   message.Cleared   `json:"text"`
	Act    string            `json:"act"`
	Asking float32           `json:"asking"` // from 0 to 1
	To     string            `json:"to,omitempty"`
	Words  []message.Cleared `json:"words"` // those that weigh most
	Signs  []string          `json:"signs"`
}

// Listing is an item that holds the message.
type Listing struct {
	ID    store.ItemID `json:"id"`
	Kind  store.Kind   `json:"kind"`
	State store.State  `json:"state"`
	Note  string       `json:"note"` // why it last changed
}

// Explain judges stored messages as a sweep would now, and changes nothing.
func Explain(ctx context.Context, s *store.Store, settings *config.Config, now time.Time, messages []store.Message) ([]Explanation, error) {
	j := newJudge(s, settings, now)
	return store.Get(ctx, s, func(tx *store.Tx) ([]Explanation, error) {
		all := []Explanation{}
		for _, m := range messages {
			e, err := j.explain(tx, m)
			if all = append(all, e); err != nil {
				return nil, err
			}
		}
		return all, nil
	})
}

func (j *judge) explain(tx *store.Tx, m store.Message) (Explanation, error) {
	e := Explanation{Source: m.Origin.Channel, From: m.Sender(), Subject: m.Subject, ReceivedAt: m.Time, Sentences: []Sentence{}, Items: []Listing{}}
	id, err := tx.ConversationOf(m.ID)
	if err != nil {
		return e, err
	}
	c, err := j.load(tx, id)
	if err != nil {
		return e, err
	}
	kind, decide := store.Reply, j.planReply
	if m.By(j.rules.me) {
		kind, decide, e.From = store.Waiting, j.planWaiting, message.Compose("You, to %s", j.rules.otherSide(c, m).name)
	}
	p, t, err := decide(tx, c.of(kind))
	if err != nil {
		return e, err
	}
	var listing Listing
	for _, item := range c.items {
		if !item.Holds(m.ID) || item.State == store.Merged {
			continue
		}
		events, err := tx.Events(item.ID)
		if err != nil {
			return e, err
		}
		e.Items, e.Listed = append(e.Items, Listing{item.ID, item.Kind, item.State, events[0].Note}), e.Listed || item.State.Live()
		if item.Kind == kind && !listing.State.Live() {
			listing = e.Items[len(e.Items)-1]
		}
	}
	var asking ask
	if i := slices.IndexFunc(t.asks, func(a ask) bool { return a.ID == m.ID }); i >= 0 {
		asking, e.Ask = t.asks[i], t.asks[i].quote()
	}
	e.Verdict = j.rules.verdict(c, m, asking, listing, p, t)
	if i := slices.IndexFunc(e.Items, func(l Listing) bool { return l.Kind == store.Promise && l.State.Live() }); i >= 0 {
		e.Verdict = fmt.Sprintf("Listed as a promise in %s. %s", e.Items[i].ID, strings.Replace(e.Verdict, "Not listed", "Not listed as awaiting a reply", 1))
	}

	read, judged := t.read[m.ID]
	if !judged {
		read = language.Message{Words: c.wordsOf(m), Chat: c.chat != ""}
	}
	e.Evidence = j.rules.evidence(c, m, read, judged)
	for _, r := range language.Explain(t.names, read) {
		s := Sentence{Text: cmp.Or(m.Body.Excerpt(r.Sentence), m.Subject), Act: r.Act, Asking: r.Asking, To: r.To, Words: []message.Cleared{}, Signs: append([]string{}, r.Signs...)}
		if kind == store.Waiting && s.To == "you" {
			s.To = "them"
		}
		for _, words := range r.Words {
			s.Words = append(s.Words, s.Text.Excerpt(words))
		}
		e.Sentences = append(e.Sentences, s)
	}
	return e, nil
}

// verdict says where a message stands. a is zero unless it wants an answer, and l unless an item holds it.
func (r rules) verdict(c conversation, m store.Message, a ask, l Listing, p plan, t turn) string {
	as := map[store.State]string{store.Owed: "owed", store.Unsure: "unsure", store.Snoozed: "snoozed"}[l.State]
	if l.Kind == store.Waiting && l.State == store.Owed {
		as = "waiting"
	}
	switch {
	case l.State.Live() && a.Confidence != language.None:
		return fmt.Sprintf("Listed as %s in %s: it %s.", as, l.ID, a.Reason)
	case l.State.Live() && a.ID != 0:
		return fmt.Sprintf("Listed as %s in %s: it asked when it was listed, and nothing has closed it.", as, l.ID)
	case l.State.Live():
		return fmt.Sprintf("Listed as %s in %s, which a sweep has yet to close: %s.", as, l.ID, r.whyNot(c, m, t))
	case a.ID == 0 && l.ID != 0:
		return fmt.Sprintf("No longer listed: %s is %s, because %s.", l.ID, l.State, l.Note)
	case a.ID == 0:
		return "Not listed: " + r.whyNot(c, m, t) + "."
	case !p.asked.IsZero():
		return fmt.Sprintf("Not listed yet: it %s, and is listed as waiting if no answer has come by %s.", a.Reason, r.clock(language.AfterWorkingDays(p.asked.In(r.now.Location()), r.waitDays)))
	case !slices.ContainsFunc(p.changes, func(c board.Change) bool { return c.Item.Holds(m.ID) }) && !p.deferred:
		return fmt.Sprintf("Not listed: it %s, but was older than the lookback when it was first read.", a.Reason)
	}
	return fmt.Sprintf("Not listed yet: it %s, and awaits a sweep or your approval.", a.Reason)
}

func (r rules) whyNot(c conversation, m store.Message, t turn) string {
	switch why := t.ended[m.ID]; why {
	case "":
		return "it is older than the stretch of a chat that is judged"
	case answered:
		return "you replied on " + r.clock(t.replies[m.ID].Time).String()
	case theyReplied:
		return "they replied on " + r.clock(t.replies[m.ID].Time).String()
	case notPersonal:
		return cmp.Or(madeBy[m.Kind], "it is a mailing to you alone, with a list's headers")
	case muted:
		if c.muted {
			return "you muted its conversation"
		}
		return "you muted its sender"
	default:
		return cmp.Or(inFull[why], why)
	}
}

var madeBy = map[message.Kind]string{
	message.Bulk:      "its headers or its footer show that it was sent in bulk",
	message.Robot:     "its address or its footer shows that a program sent it",
	message.Bounce:    "it is a delivery or read report",
	message.Automatic: "it says that it was sent automatically",
	message.Calendar:  "it is a calendar's invitation or response",
}

var inFull = map[string]string{
	held:                 "the guard holds it",
	closed:               "you closed it, or a later ask of theirs",
	takenBack:            "a later message took it back",
	colleague:            "someone else has answered it",
	deleted:              "it was deleted, or moved to a folder that is not read",
	unsettled:            "its source has not been read to the end",
	modelSaysNo:          "its wording was in doubt, and the model finds that it asks nothing",
	toNobody:             "it is not addressed to anyone else, and mentions or quotes nobody",
	language.AsksNothing: "no sentence of its writer's own wants an answer",
	language.ForOthers:   "it asks someone else",
	language.NotForMe:    "it is in a group, and not plainly for you",
	language.FormLetter:  "it reads like a form letter",
}

// evidence returns what counts about a message beside its words.
func (r rules) evidence(c conversation, m store.Message, read language.Message, judged bool) []string {
	facts := []string{}
	note := func(holds bool, fact string) {
		if holds {
			facts = append(facts, fact)
		}
	}
	switch {
	case m.By(r.me), !judged:
	case m.Room == store.NoChat:
		direct := slices.ContainsFunc(m.To, r.me.Owns)
		note(direct && len(m.Recipients()) == 1, "It is to you alone.")
		note(direct && len(m.To) == 1 && len(m.Recipients()) > 1, "You are the only one in To.")
		note(direct && len(m.To) > 1, fmt.Sprintf("You are one of %d in To.", len(m.To)))
		note(!direct && slices.ContainsFunc(m.Cc, r.me.Owns), "You are only in Cc.")
		note(m.Kind == message.List, "It came through a list.")
		note(m.Kind != message.List && read.Audience == language.Unlisted, "No address of yours is in To or Cc.")
		note(read.Impersonal, "It is from a shared mailbox.")
		note(read.Trusted, "You have written to its sender.")
		note(!read.Trusted, "No mail of yours to its sender was found.")
	case m.Room == store.Group:
		note(read.Audience == language.Addressed, "It mentions you, or quotes a message of yours.")
	}
	note(read.Follows != language.Nothing && !m.By(r.me), "It comes straight after a message of yours.")
	note(m.Room == store.NoChat && message.OneLine(c.wordsOf(m)) != message.OneLine(m.Body.String()), "Quoted text, a signature or a footer was left out.")
	return facts
}
