package sweeper

import (
	"slices"
	"sync"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/model"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// judge gathers a conversation from the store, and hands it to the rules.
type judge struct {
	board    *board.Board
	rules    rules
	settings *config.Config
	vault    *vault.Vault
	people   func() (*entities.Folder, bool) // read when an ask first needs them
	model    *model.Model                    // nil if none is set
	quiet    map[int64]bool                  // conversations with no news, whose promises therefore stand
	heeded   []string                        // the senders whose history does not count against them
}

func newJudge(s *store.Store, settings *config.Config, now time.Time) *judge {
	j := &judge{
		board: board.New(s, settings), settings: settings, vault: vault.New(settings.Vault, settings.State), model: model.New(s, settings), quiet: map[int64]bool{},
		rules: rules{me: settings.Identity(), lookback: time.Duration(settings.Lookback), waitDays: settings.WaitDays, now: now.In(settings.Timezone.Location)},
	}
	j.people = sync.OnceValues(j.readPeople)
	return j
}

// prepare reads what every conversation is judged by. It waits for the first,
// so that a sweep with no news and an empty list reads none of it.
func (j *judge) prepare(tx *store.Tx) error {
	sources, err := tx.Sources()
	if err != nil {
		return err
	}
	j.rules.reading = slices.DeleteFunc(sources, func(s store.Source) bool {
		return !s.Active || !s.Unsettled || s.Error != "" || config.IsChat(s.Channel)
	})
	if err := j.readMutes(tx); err != nil {
		return err
	}
	j.rules.trust, err = guard.LoadTrust(tx, j.rules.me)
	return err
}

func (j *judge) readMutes(tx *store.Tx) (err error) {
	if j.rules.muted, err = tx.Muted(); err == nil {
		j.heeded, err = tx.Heeded()
	}
	if err == nil {
		j.rules.blocked, err = tx.Blocked()
	}
	return err
}

// load reads a conversation, with its items of every kind.
func (j *judge) load(tx *store.Tx, id int64) (c conversation, err error) {
	if j.rules.trust == nil {
		if err := j.prepare(tx); err != nil {
			return c, err
		}
	}
	if c.id, err = tx.Surviving(id); err != nil {
		return c, err
	}
	if c.chat, err = tx.ChatKey(c.id); err == nil && c.chat != "" {
		c.messages, err = tx.ChatMessages(c.id, max(chatStretch, j.rules.lookback))
	} else if err == nil {
		c.messages, err = tx.Messages(c.id)
	}
	if err != nil {
		return c, err
	}
	c.items, err = tx.Items(c.id)
	c.muted, c.own, c.names = board.IsMuted(c.items), map[int64]string{}, namesIn(c.messages)
	return c, err
}

// of returns a conversation with only its items of one kind.
func (c conversation) of(kind store.Kind) conversation {
	c.kind, c.items = kind, board.OfKind(c.items, kind)
	return c
}

func (j *judge) plan(tx *store.Tx, id int64) (plan, error) {
	c, err := j.load(tx, id)
	if err != nil {
		return plan{}, err
	}
	p, _, err := j.planReply(tx, c.of(store.Reply))
	if p.items = len(c.items); err != nil || c.posted() {
		return p, err
	}
	waiting, _, err := j.planWaiting(tx, c.of(store.Waiting))
	if err != nil {
		return p, err
	}
	p.add(waiting)
	if !j.quiet[id] {
		p.add(j.rules.decidePromises(c.of(store.Promise)))
	}
	p.asked = waiting.asked
	return p, nil
}

// planReply decides whether I owe a reply, and also returns the turn that that rests on.
func (j *judge) planReply(tx *store.Tx, c conversation) (p plan, t turn, err error) {
	item, merges := board.Merge(board.Live(c.items))
	if t = j.rules.turn(c, item); len(t.asks) == 0 || c.posted() {
		return j.rules.decide(c, item, merges, t), t, nil
	}
	if err := j.weighHistory(tx, item, t); err != nil {
		return p, t, err
	}
	questions, err := j.hearModel(tx, c, item, &t)
	if err == nil && len(t.asks) > 0 {
		c.person, c.personKnown, err = j.personOf(tx, c, shownOf(t.asks))
	}
	if err != nil {
		return p, t, err
	}
	p = j.rules.decide(c, item, merges, t)
	p.questions = questions
	// My usual speed drifts with every reply, which alone is no reason to change an item.
	if last := len(p.changes) - 1; last >= 0 && len(t.asks) > 0 {
		p.changes[last].Item.Usual, err = tx.UsualDelay(shownOf(t.asks).From)
	}
	return p, t, err
}

// planWaiting does the same for a reply that I am owed.
func (j *judge) planWaiting(tx *store.Tx, c conversation) (p plan, t turn, err error) {
	item, merges := board.Merge(board.Live(c.items))
	if t = j.rules.myTurn(c, item); len(t.asks) > 0 && (item.ID != 0 || j.rules.overdue(t.asks[0].Time)) {
		c.person, c.personKnown, err = j.personOf(tx, c, shownOf(t.asks))
	}
	return j.rules.decide(c, item, merges, t), t, err
}
