package agent

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

var channels = []string{"gmail", "mail", "whatsapp", "slack", "jira", "agent", "client", "system"}

// Post is a message that an agent says the user owes a reply to.
type Post struct {
	Source      string `json:"source" jsonschema:"one of gmail, mail, whatsapp, slack, jira, agent, client and system"`
	From        string `json:"from" jsonschema:"the sender's name, address or both"`
	Subject     string `json:"subject,omitempty"`
	Preview     string `json:"preview,omitempty"`
	Body        string `json:"body,omitempty"`
	ReceivedAt  string `json:"receivedAt,omitempty" jsonschema:"RFC 3339; now by default"`
	Context     string `json:"context,omitempty" jsonschema:"one sentence: who they are and what they want"`
	CaseID      string `json:"caseId,omitempty" jsonschema:"a reference of yours, kept as it is"`
	ReminderID  string `json:"reminderId,omitempty" jsonschema:"a reference of yours, kept as it is"`
	Read        bool   `json:"read,omitempty"`
	URL         string `json:"url,omitempty" jsonschema:"an http or https link to the message"`
	NeedsAnswer *bool  `json:"needsAnswer,omitempty" jsonschema:"true by default; false only records it"`
}

// rawOf returns a sender's words as the guard takes them. A sender who is only named has no address.
func rawOf(from, subject, body string) message.Raw {
	name, address := mail.SplitSender(from)
	if phone := message.PhoneAddress(from); phone != "" {
		name, address = from, phone
	} else if name+address == "" {
		name = from
	}
	raw := message.Raw{Envelope: message.Envelope{From: address, Kind: message.Posted}, Content: mail.ChatContent(address, name, subject, body, nil)}
	page := mail.ParseText(body)
	raw.Hidden, raw.Alternative = page.Hidden, page.Alternative
	return raw
}

func (a *Agent) check(p Post, now time.Time) (raw message.Raw, err error) {
	link, badLink := url.Parse(p.URL)
	raw = rawOf(strings.TrimSpace(p.From), p.Subject, cmp.Or(p.Body, p.Preview))
	switch {
	case !slices.Contains(channels, p.Source):
		return raw, refuse(Malformed, "source must be one of %s", strings.Join(channels, ", "))
	case raw.From == "" && raw.Names[""] == "":
		return raw, refuse(Malformed, "from is missing; give the sender's name or address")
	case a.settings.Identity().Owns(raw.From):
		return raw, refuse(Malformed, "from is the user's own address; name whoever awaits the reply")
	case p.URL != "" && (badLink != nil || link.Hostname() == "" || link.Scheme != "http" && link.Scheme != "https" || len(p.URL) > longestRemark || strings.ContainsFunc(p.URL, unicode.IsSpace)):
		return raw, refuse(Malformed, "url must be an absolute http or https link, with no spaces, of %d bytes at most; leave it out if there is none", longestRemark)
	}
	if raw.Time = now; p.Body != "" {
		raw.Alternative = strings.TrimSpace(raw.Alternative + "\n\n" + p.Preview)
	}
	if p.ReceivedAt != "" {
		if raw.Time, err = time.Parse(time.RFC3339, p.ReceivedAt); err != nil || raw.Time.Unix() <= 0 || raw.Time.After(now.Add(24*time.Hour)) {
			return raw, refuse(Malformed, "receivedAt must be a time that has passed, written as %s", now.UTC().Format(time.RFC3339))
		}
	}
	return raw, nil
}

// linkMarks takes a link apart, since the guard reads a whole one as one word.
var linkMarks = strings.NewReplacer("/", " ", "?", " ", "&", " ", "=", " ", "#", " ")

// Post stores a message, and has it listed. Posting it twice lists it twice.
func (a *Agent) Post(ctx context.Context, p Post) (o Outcome, err error) {
	now := time.Now()
	raw, err := a.check(p, now)
	if err != nil {
		return o, err
	}
	said, flagged, err := a.screen(ctx, p.Context, strings.ToValidUTF8(p.Preview[:min(len(p.Preview), longestRemark)], ""), p.CaseID, p.ReminderID)
	if err != nil {
		return o, err
	}
	arrival := store.Arrival{Message: a.scanner.Scan(ctx, raw), Source: config.AgentPrefix + p.Source, Link: p.URL}
	if plain, _ := url.QueryUnescape(p.URL); guard.NameSteers(linkMarks.Replace(cmp.Or(plain, p.URL))) {
		arrival.Link, flagged = "", true
	}
	if flagged && !arrival.Message.Verdict().Flagged() { // beside a held message, they only echo it
		return o, errSteers
	}
	var m store.Message
	err = a.store.Update(ctx, func(tx *store.Tx) (err error) {
		if m, err = a.admit(tx, arrival, p.Source, raw.From, &o); err != nil {
			return err
		}
		if err := tx.SaveRemark(m.ID, store.Remark{Context: said[0], Preview: said[1], CaseID: said[2], ReminderID: said[3], Read: p.Read}); err != nil {
			return err
		}
		if p.NeedsAnswer != nil && !*p.NeedsAnswer {
			return note(tx, m, now)
		}
		return tx.AddRevisit(store.Revisit{Conversation: m.Conversation})
	})
	if err != nil {
		return o, err
	}
	if _, err := sweeper.Revisit(ctx, a.store, a.settings, now); err != nil {
		return o, err
	}
	a.log.Info("an agent posted a message", "source", p.Source, "held", m.Held)
	a.publish(ctx)
	err = a.store.View(ctx, func(tx *store.Tx) error { return a.findPosted(tx, m, &o) })
	return o, err
}

func (a *Agent) admit(tx *store.Tx, arrival store.Arrival, channel, sender string, o *Outcome) (m store.Message, err error) {
	muted, err := tx.Muted()
	if err != nil {
		return m, err
	} else if sender != "" && message.Among(muted, sender) {
		return m, refuse(Overruled, "the user has muted this sender, so nothing was stored")
	}
	domain := "work"
	if channel == config.WhatsAppName {
		domain = "life"
	}
	if err := tx.Register(store.Source{Name: arrival.Source, Channel: channel, Domain: domain}); err != nil {
		return m, err
	}
	gate, err := guard.NewGate(tx, a.settings.Identity())
	if err != nil {
		return m, err
	}
	switch fate, err := gate.Admit(arrival); {
	case err != nil:
		return m, err
	case fate == guard.Dropped:
		return m, refuse(Overruled, "this sender is blocked, so nothing was stored")
	case fate == guard.Held:
		h, err := tx.LatestHeld()
		if o.Quarantine, o.Reasons = h.ID, h.Reasons; err != nil {
			return m, err
		}
	}
	if err := tx.Settle(arrival.Source, time.Now(), false); err != nil {
		return m, err
	}
	return tx.LastAdded()
}

// note gives a message that wants no reply an id, by which it can be flagged later.
func note(tx *store.Tx, m store.Message, now time.Time) error {
	if err := tx.Decline(m.ID); err != nil || m.Held {
		return err
	}
	_, err := board.Apply(tx, board.Agent, now, board.Change{Action: board.Noted, Note: "it was posted as wanting no reply", Item: store.Item{
		Kind: store.Reply, Conversation: m.Conversation, State: store.Withdrawn, Face: store.Face{
			Asks: []int64{m.ID}, Message: m.ID, Since: m.Time, Source: m.Origin.Source, Channel: m.Origin.Channel, Domain: m.Origin.Domain, URL: m.Origin.Link,
		},
	}})
	return err
}

// findPosted says what the sweeper made of a message.
func (a *Agent) findPosted(tx *store.Tx, m store.Message, o *Outcome) error {
	items, err := tx.Items(m.Conversation)
	if err != nil {
		return err
	}
	pending, err := tx.PendingReviews()
	switch at := slices.IndexFunc(pending, func(r store.Review) bool { return r.Data == strconv.FormatInt(m.Conversation, 10) }); {
	case err != nil:
		return err
	case len(items) > 0:
		o.Status = Done
		return a.conclude(tx, o, items[0].ID)
	case m.Held:
		o.Status = Held
	case at >= 0:
		o.Status, o.Review = Pending, pending[at].ID
	default: // the person was quicker
		o.Status = Unchanged
	}
	return a.conclude(tx, o, 0)
}
