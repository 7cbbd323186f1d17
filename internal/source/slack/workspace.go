// Package slack reads a Slack workspace with a user's token, and Slack's exports. It never writes to one.
//
// History leaves replies out, and a reply does not move its thread. So each read looks over recent
// threads for new replies, asks after the older ones that matter, and searches for any other.
package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	goslack "github.com/slack-go/slack"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// Workspace is one workspace. Its reads never overlap.
type Workspace struct {
	settings config.Workspace
	all      *config.Config
	store    *store.Store
	wire     *wire

	token   string // the last that worked, so that a password manager is not asked at every poll
	users   map[string]user
	usersAt time.Time
}

// New returns the workspace that settings describe. It does not connect.
func New(settings config.Workspace, all *config.Config, s *store.Store) *Workspace {
	return &Workspace{settings: settings, all: all, store: s, wire: &wire{map[string]time.Time{}}}
}

// Describe implements [source.Source].
func (w *Workspace) Describe() store.Source {
	return store.Source{Name: w.settings.Source(), Address: w.settings.APIURL, Channel: config.SlackChannel, Domain: w.settings.Domain}
}

func (w *Workspace) connect(ctx context.Context) (client api, err error) {
	if w.token == "" {
		if w.token, err = w.settings.Token.Read(ctx); err != nil {
			return client, source.Refusal{Err: fmt.Errorf("its token: %w", err)}
		}
	}
	return api{goslack.New(w.token, goslack.OptionAPIURL(w.settings.APIURL), goslack.OptionHTTPClient(w.wire))}, nil
}

// Check implements [source.Checker].
func (w *Workspace) Check(ctx context.Context) error {
	client, err := w.connect(ctx)
	if err == nil {
		_, _, err = client.whoAmI(ctx)
	}
	if err == nil {
		_, err = client.memberships(ctx)
	}
	return explain(err)
}

// Read implements [source.Source].
func (w *Workspace) Read(ctx context.Context, _ source.Urgency, meter *source.Meter) (err error) {
	client, err := w.connect(ctx)
	if err != nil {
		return err
	}
	p := &pass{
		Workspace: w, began: time.Now(), api: client,
		keeper: keeper{store: w.store, scanner: guard.New(w.all.Guard), identity: w.all.Identity(), source: w.settings.Source(), names: map[string]string{}},
	}
	p.keeper.count = func(read int, outcome source.Outcome) { meter.Found(read); meter.Read(read, outcome.Added()) }
	skipped, err := p.run(ctx)
	if err = explain(err); source.Refused(cmp.Or(err, skipped)) {
		w.token = ""
	}
	if err == nil && skipped != nil {
		return source.Incomplete{Err: errors.New(skipped.Error())}
	}
	return err
}

// pass is one read.
type pass struct {
	*Workspace
	api         api
	keeper      keeper
	began       time.Time
	searches    bool
	searchFault error
}

// visit is a channel, with the threads in it that need a look.
type visit struct {
	channel
	member   bool
	position store.Channel
	followed map[string]bool // by their first timestamps; true if one holds a listed ask
	hits     []hit
}

// run settles the source unless it ends in err. skipped is why some of it could not be read.
func (p *pass) run(ctx context.Context) (skipped, err error) {
	const quota, mostFailures = 40, 3 // channels, within one minute's limit; of those that may be Slack's own
	visits, err := p.plan(ctx)
	if err != nil {
		return nil, err
	}
	// The source counts as read as of its channel that has waited longest. The next search starts there too.
	readAt, failures := p.began, 0
	lag := func(t time.Time) {
		readAt = slices.MinFunc([]time.Time{readAt, cmp.Or(t, p.keeper.anchor)}, time.Time.Compare)
	}
	if skipped = explain(p.searchFault); skipped != nil {
		lag(p.keeper.anchor)
	}
	slices.SortStableFunc(visits, func(a, b *visit) int { return a.position.ReadAt.Compare(b.position.ReadAt) })
	for i, v := range visits {
		if i >= quota && p.canWait(v) {
			lag(v.position.ReadAt)
			continue
		}
		err := p.read(ctx, v)
		if err == nil || !v.member && confined(err) {
			continue
		} else if !confined(err) {
			failures++
		}
		if failures >= mostFailures || refusedToken(err) || ctx.Err() != nil || errors.As(err, new(*store.Error)) {
			return nil, err
		}
		skipped = cmp.Or(skipped, fmt.Errorf("%s was not read: %w", p.shown(v.channel), explain(err)))
		lag(v.position.ReadAt)
	}
	for _, name := range p.settings.Channels {
		if !slices.ContainsFunc(visits, func(v *visit) bool {
			return v.member && (config.Workspace{Channels: []string{name}}).Favours(v.id, v.name)
		}) {
			skipped = cmp.Or(skipped, fmt.Errorf("you are in no channel named %q; join it, or correct `channels:`", name))
		}
	}
	return skipped, p.store.Update(ctx, func(tx *store.Tx) error { return tx.Settle(p.settings.Source(), readAt, true) })
}

// canWait lets quiet channels take turns, since a workspace may have hundreds.
func (p *pass) canWait(v *visit) bool {
	idle := len(v.followed) == 0 || v.position.Mark < stamp(p.began.Add(-rescan)) && !slices.Contains(slices.Collect(maps.Values(v.followed)), true)
	return idle && len(v.hits) == 0 && !v.favoured && p.began.Sub(v.position.ReadAt).Abs() < time.Duration(p.all.StaleAfter)/2
}

func (p *pass) shown(c channel) string {
	if c.private() || guard.NameSteers(c.name) {
		return "the conversation " + c.id
	}
	return "#" + message.OneLine(c.name)
}

// plan learns who is who, and returns what there is to read.
func (p *pass) plan(ctx context.Context) (visits []*visit, err error) {
	const searchLag = time.Hour
	k, name := &p.keeper, p.settings.Source()
	if k.people.me, k.site, err = p.api.whoAmI(ctx); err != nil {
		return nil, err
	}
	if time.Since(p.usersAt) > 12*time.Hour {
		if p.users, err = p.api.someUsers(ctx); err != nil {
			return nil, err
		}
		p.usersAt = p.began
	}
	k.people.users = p.users
	memberships, err := p.api.memberships(ctx)
	if err != nil {
		return nil, err
	}
	var about store.Source
	var positions []store.Channel
	var followed []store.Followed
	if err := p.store.View(ctx, func(tx *store.Tx) (err error) {
		if about, err = tx.Source(name); err == nil {
			positions, err = tx.Channels(name)
		}
		if k.anchor = cmp.Or(about.LastRead, p.began); err == nil {
			followed, err = tx.Followed(name, p.recent())
		}
		return err
	}); err != nil {
		return nil, err
	}
	after := p.recent()
	if !about.LastRead.IsZero() {
		after = stamp(about.LastRead.Add(-searchLag))
	}
	var hits []hit
	hits, p.searches, p.searchFault = p.api.search(ctx, k.people.me, max(after, p.recent()))

	byID := map[string]*visit{}
	visitOf := func(c channel) *visit {
		if byID[c.id] == nil {
			c.favoured = p.settings.Favours(c.id, c.name)
			byID[c.id], k.names[c.id] = &visit{channel: c, followed: map[string]bool{}}, c.name
		}
		return byID[c.id]
	}
	for _, c := range memberships {
		visitOf(c).member = true
	}
	for _, h := range hits {
		if byID[h.channel.id] != nil || !h.channel.group { // one may write in a public channel without joining it
			visitOf(h.channel).hits = append(visitOf(h.channel).hits, h)
		}
	}
	for _, position := range positions {
		if byID[position.ID] != nil || position.Name != "" {
			visitOf(channel{id: position.ID, name: position.Name}).position = position
		}
	}
	for _, f := range followed {
		if v := byID[f.Channel]; v != nil {
			v.followed[f.Thread] = f.Listed
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		v := byID[id]
		if err := p.meet(ctx, v.with); err != nil {
			return nil, err
		} else if v.with != k.people.me && !k.people.isBot(v.with) && (v.member || len(v.followed)+len(v.hits) > 0) {
			visits = append(visits, v)
		}
	}
	return visits, nil
}

// recent is the timestamp after which a message may open an item.
func (p *pass) recent() string {
	return max(stamp(p.keeper.anchor.Add(-time.Duration(p.all.Lookback))), p.horizon())
}

// horizon is the timestamp before which history is not read.
func (p *pass) horizon() string {
	return stamp(p.began.Add(-p.all.Reach()))
}

// meet looks up whoever the list of members lacks, such as a guest from another firm.
func (p *pass) meet(ctx context.Context, ids ...string) error {
	for _, id := range ids {
		if _, met := p.users[id]; !met && slackID.MatchString(id) {
			u, err := p.api.user(ctx, id)
			if err != nil {
				return err
			}
			p.users[id] = u
		}
	}
	return nil
}
