package web

import (
	"context"
	"fmt"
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

func (s *server) changeSender(r *http.Request) (notice, error) {
	sender, err := guard.ParseSender(r.PostFormValue("sender"))
	if err != nil {
		return notice{}, err
	}
	return s.setSender(r.Context(), sender, r.PostFormValue("do"))
}

func (s *server) setSender(ctx context.Context, sender guard.Sender, do string) (notice, error) {
	var m board.Muting
	var did, back string
	var err error
	switch do {
	case "mute":
		did, back = "Muted %s.", "unmute"
		m, err = s.board.MuteSender(ctx, sender)
	case "unmute":
		did = "%s is no longer muted."
		m, err = s.board.UnmuteSender(ctx, sender)
	case "block":
		did, back = "Blocked %s. What they send is dropped from now on.", "unblock"
		m.Changed, err = s.desk.Block(ctx, sender)
	case "unblock":
		did = "%s is no longer blocked. What was dropped stays out."
		m.Changed, err = s.desk.Unblock(ctx, sender)
	default:
		err = errUnknownAction
	}
	if err != nil {
		return notice{}, err
	}
	n := notice{Text: fmt.Sprintf(did, sender.Shown())}
	if m.Changed && back != "" {
		n.Undo = &undo{Path: "/senders", Do: back, Sender: string(sender)}
	}
	return n, s.revisit(ctx)
}
