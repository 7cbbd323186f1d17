package sweeper

import (
	"slices"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// posted reports whether an agent posted the conversation, which then has only that message.
func (c conversation) posted() bool {
	return len(c.messages) > 0 && c.messages[0].Kind == message.Posted
}

// postedTurn takes the agent's word that a reply is owed. No source shows the reply, so only the agent or the person closes it.
func (r rules) postedTurn(c conversation, item store.Item) turn {
	t, m := newTurn(), c.messages[0]
	switch {
	case m.Held:
		t.ended[m.ID] = held
	case !item.Holds(m.ID) && len(closedAsks(c)) > 0:
		t.ended[m.ID] = closed
	case !item.Holds(m.ID) && r.mutes(c, m):
		t.ended[m.ID] = muted
	default:
		words := c.wordsOf(m)
		found := language.Judge(r.me.Names, []language.Message{{Words: words, Written: m.Time.In(r.now.Location()), Trusted: true, Known: true}})[0]
		if prose := language.Prose(words); found.Sentence == "" {
			if at := slices.IndexFunc(prose, func(s language.Sentence) bool { return s.Form == language.Statement }); at >= 0 {
				found.Sentence = prose[at].Text
			}
		}
		found.Confidence, found.Reason = language.Sure, "was posted by an agent"
		t.asks = []ask{{Message: m, Finding: found}}
	}
	t.noteSkipped(c)
	return t
}

// actorOf credits the listing of a posted message to the agent.
func actorOf(change board.Change) store.Actor {
	if change.Action == board.Flagged && config.IsAgents(change.Item.Source) {
		return board.Agent
	}
	return board.Sweep
}
