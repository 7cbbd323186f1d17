package web

import (
	"net/http"
	"strings"

	"brainsd/internal/board"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

type securityView struct {
	Held          []heldMessage
	Senders       []guard.Standing
	MoreSenders   int
	Asked, Fault  string // a sender that was looked up, and why that failed
	Conversations []board.Entry
}

// heldMessage is the only place where the board shows flagged text.
type heldMessage struct {
	guard.Entry
	Parts []heldPart
}

type heldPart struct{ Title, Text string }

func (s *server) security(r *http.Request, v *view) error {
	const mostHeld, mostTrusted = 50, 20
	ctx := r.Context()
	v.Security = &securityView{Asked: strings.TrimSpace(r.URL.Query().Get("sender"))}
	held, err := s.desk.Held(ctx)
	if err != nil {
		return err
	}
	for _, entry := range held[max(0, len(held)-mostHeld):] {
		if _, text, err := s.desk.Show(ctx, entry.ID); err == nil { // or else it was decided meanwhile
			v.Security.Held = append([]heldMessage{{entry, partsOf(text)}}, v.Security.Held...)
		}
	}
	mutes, err := s.board.Mutes(ctx)
	if v.Security.Conversations = mutes.Conversations; err != nil {
		return err
	}
	sender, notSender := guard.ParseSender(v.Security.Asked)
	if notSender == nil {
		standing, err := s.desk.Standing(ctx, sender)
		v.Security.Senders = []guard.Standing{standing}
		return err
	} else if v.Security.Asked != "" {
		v.Security.Fault = "That is not an address, a domain such as @ruiz.example, or a phone number with its country code."
	}
	v.Security.Senders, v.Security.MoreSenders, err = s.desk.Senders(ctx, mostTrusted)
	return err
}

func partsOf(t store.HeldText) (parts []heldPart) {
	const longest = 20_000 // bytes
	if message.OneLine(message.Expose(t.Alternative)) == message.OneLine(message.Expose(t.Body)) {
		t.Alternative = message.Suspect{}
	}
	add := func(title string, suspect message.Suspect) {
		text := message.Expose(suspect)
		if len(text) > longest {
			text = strings.ToValidUTF8(text[:longest], "") + "\n[It goes on. `brainsd guard show` prints all of it.]"
		}
		if text != "" {
			parts = append(parts, heldPart{title, text})
		}
	}
	add("From", t.Address)
	add("Names", t.Names)
	add("Subject", t.Subject)
	add("Attachments", t.Attachments)
	add("Body", t.Body)
	add("Hidden in the HTML", t.Hidden)
	add("Other versions", t.Alternative)
	return parts
}

func (s *server) decideHeld(r *http.Request) (notice, error) {
	ctx := r.Context()
	id, err := store.ParseHeldID(r.PathValue("id"))
	if err != nil {
		return notice{}, err
	}
	switch r.PostFormValue("do") {
	case "release":
		decision, err := s.desk.Release(ctx, id)
		if err != nil {
			return notice{}, err
		}
		n := notice{Text: "Released " + id.String() + "."}
		if decision.Trusted {
			n.Text += " Its sender is now trusted."
		}
		return n, s.revisit(ctx)
	case "discard":
		if _, err := s.desk.Discard(ctx, id); err != nil {
			return notice{}, err
		}
		return notice{Text: "Discarded " + id.String() + ". Your mailbox is untouched."}, nil
	case "block":
		sender, err := s.desk.SenderOf(ctx, id)
		if err != nil {
			return notice{}, err
		}
		return s.setSender(ctx, sender, "block")
	}
	return notice{}, errUnknownAction
}
