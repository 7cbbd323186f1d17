package sweeper

import (
	"maps"
	"slices"

	"brainsd/internal/config"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// work is what a sweep has to look at.
type work struct {
	conversations []int64
	arrived       int // how many of them have news
	news          []news
	chats         []chatNews
	grounds       string          // on which the open items are judged
	proposals     []store.Review  // pending when the sweep began
	revisits      []store.Revisit // those whose time has come
}

// news is what a source has brought since its cursor.
type news struct {
	source   store.Source
	from     int64           // the cursor
	earliest map[int64]int64 // the first change of each conversation
}

// before returns how far the cursor may go without passing any of the conversations.
func (n news) before(conversations map[int64]bool) int64 {
	limit := n.source.Settled
	for id := range conversations {
		if change, ok := n.earliest[id]; ok {
			limit = min(limit, change-1)
		}
	}
	return limit
}

func (w *sweep) gather(tx *store.Tx) (work work, err error) {
	sources, err := tx.Sources()
	if err != nil {
		return work, err
	}
	due, passed := map[int64]bool{}, map[int64]string{}
	for _, source := range sources {
		if config.IsChat(source.Channel) && !config.IsAgents(source.Name) {
			n, err := w.gatherChats(tx, source, due)
			if err != nil {
				return work, err
			}
			work.chats = append(work.chats, n)
			continue
		}
		n := news{source, w.cursors.Position(mailCursors, source.Name, source.Swept), map[int64]int64{}}
		if n.from == source.Settled {
			continue
		}
		changes, err := tx.Changes(source.Name, n.from, source.Settled)
		if err != nil {
			return work, err
		}
		for _, c := range slices.Backward(changes) {
			switch n.earliest[c.Conversation] = c.Number; {
			case !w.rules.recent(c.Time, c.Anchor):
				passed[c.Conversation] = tooOld
			case !c.Kind.Typed() && !c.Sent && c.Kind != message.Posted:
				passed[c.Conversation] = notPersonal
			default:
				due[c.Conversation] = true
			}
		}
		work.news = append(work.news, n)
	}
	work.arrived = len(due)
	if work.proposals, err = addStanding(tx, due); err != nil {
		return work, err
	}
	if work.revisits, err = tx.Revisits(); err != nil {
		return work, err
	}
	work.revisits = slices.DeleteFunc(work.revisits, func(r store.Revisit) bool { return !w.rules.overdue(r.Asked) })
	for _, r := range work.revisits {
		due[r.Conversation] = true
	}
	if work.grounds, err = w.addOpen(tx, sources, due); err != nil {
		return work, err
	}
	for conversation, reason := range passed {
		if !due[conversation] {
			w.report.Skipped[reason]++
		}
	}
	work.conversations = slices.Sorted(maps.Keys(due))
	return work, nil
}

// chatNews is a source of chats, each of which has a cursor of its own. The threads of a channel share one.
type chatNews struct {
	source store.Source
	keys   []string
	moved  []store.Chat // those with news, each with where its cursor may go
}

func (w *sweep) gatherChats(tx *store.Tx, source store.Source, due map[int64]bool) (chatNews, error) {
	n := chatNews{source: source}
	chats, err := tx.Chats(source.Name)
	positions := map[string]int64{}
	for _, chat := range chats {
		chat.Key, chat.Change = message.ChannelOf(chat.Key), min(chat.Change, source.Settled)
		if _, ok := positions[chat.Key]; !ok {
			n.keys, positions[chat.Key] = append(n.keys, chat.Key), w.cursors.Position(source.Name, chat.Key, source.Swept)
		}
		if positions[chat.Key] < chat.Change {
			due[chat.Conversation], n.moved = true, append(n.moved, chat)
		}
	}
	return n, err
}

// addStanding adds the conversations that are due whatever the cursors say: those
// with a released message or a pending proposal. It returns the last.
func addStanding(tx *store.Tx, due map[int64]bool) ([]store.Review, error) {
	replays, err := tx.Replays()
	if err != nil {
		return nil, err
	}
	for _, id := range replays {
		due[id] = true
	}
	proposals, err := tx.PendingReviews()
	if err != nil {
		return nil, err
	}
	proposals = slices.DeleteFunc(proposals, func(r store.Review) bool { return !slices.Contains(kinds, r.Kind) })
	for _, r := range proposals {
		id, err := conversationOf(tx, r)
		if err != nil {
			return nil, err
		}
		due[id] = true
	}
	return proposals, nil
}
