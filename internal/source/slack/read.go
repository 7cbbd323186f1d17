package slack

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"brainsd/internal/store"
)

const (
	// rescan is how far back history is always looked over. A quiet channel's first page goes much further.
	rescan = 3 * 24 * time.Hour
	// hiddenAfter is the age from which a free workspace hides messages, which is no deletion.
	hiddenAfter = 85 * 24 * time.Hour
)

// reading is one channel being read.
type reading struct {
	*pass
	*visit
	known   map[string]store.Post
	threads map[string]thread // by their first timestamps; nil for one that Slack no longer has
	due     map[string]bool   // those whose replies are yet to be fetched; true if some are known to be new
	fetched map[string]bool
}

// read moves the channel's position only after all is stored.
func (p *pass) read(ctx context.Context, v *visit) error {
	r := &reading{pass: p, visit: v, known: map[string]store.Post{}, threads: map[string]thread{}, due: map[string]bool{}, fetched: map[string]bool{}}
	history, from, err := r.scan(ctx)
	if err == nil {
		err = r.survey(ctx, history, from)
	}
	if err == nil {
		err = r.fetch(ctx)
	}
	if err != nil {
		return cmp.Or(r.admitBehind(context.WithoutCancel(ctx), err), err)
	}
	in := r.relevant()
	for _, t := range in.threads {
		for _, post := range t {
			named, _ := post.mentioned()
			if err := p.meet(ctx, append(named, post.User)...); err != nil {
				return cmp.Or(r.admitBehind(context.WithoutCancel(ctx), err), err)
			}
		}
	}
	if err := p.keeper.keep(ctx, in); err != nil {
		return err
	}
	return p.store.Update(ctx, func(tx *store.Tx) error { return r.record(tx, in, history) })
}

func (r *reading) scan(ctx context.Context) (history []post, from string, err error) {
	if !r.member {
		return nil, stamp(r.began.Add(time.Hour)), nil
	}
	floor := min(r.position.Mark, stamp(r.began.Add(-rescan)))
	if !r.searches {
		floor = min(floor, r.recent())
	}
	const fewThreads = 3 // which are cheaper to ask after than to page back to
	return r.api.history(ctx, r.id, stamp(r.began.Add(-time.Duration(max(r.all.History, r.all.Lookback)))), func(oldest string) bool {
		beyond := 0
		for root := range r.followed {
			if root < oldest && root > r.recent() {
				beyond++
			}
		}
		return oldest < floor && beyond <= fewThreads
	})
}

// survey finds the threads whose replies must be fetched.
func (r *reading) survey(ctx context.Context, history []post, from string) error {
	hits := r.hits
	for _, p := range history {
		if p.root() == p.TS {
			r.threads[p.TS] = thread{p}
		} else if p.TS > r.position.Mark { // a reply that was also sent to the channel
			hits = append(hits, hit{ts: p.TS, root: p.root()})
		}
	}
	oldest := from
	for root := range r.followed {
		oldest = min(oldest, root)
	}
	for _, h := range hits {
		oldest = min(oldest, h.root)
	}
	known, err := store.Get(ctx, r.store, func(tx *store.Tx) ([]store.Post, error) { return tx.Posts(r.settings.Source(), r.id, oldest) })
	for _, k := range known {
		r.known[k.TS] = k
		// Only Slack's word makes it deleted, and not a page that lacks it.
		if k.TS == k.Thread && k.TS > from && k.Version != "" && r.threads[k.TS] == nil {
			r.due[k.TS] = false
		}
	}
	for root, listed := range r.followed {
		if t := r.threads[root]; t == nil || listed && t[0].ReplyCount > 0 { // an edit or a reaction there does not show in history
			r.due[root] = false
		}
	}
	for root, t := range r.threads {
		k, isKnown := r.known[root]
		switch p := t[0]; {
		case isKnown && k.Replies != p.replies():
			r.due[root] = true
		case !isKnown && p.ReplyCount > 0 && (r.concernsMe(t) || p.LatestReply == "" || p.LatestReply > max(r.position.Mark, r.recent())):
			r.due[root] = true
		}
	}
	for _, pair := range r.sequels() {
		for _, root := range pair {
			if _, isKnown := r.known[root]; !isKnown && r.threads[root][0].ReplyCount > 0 {
				r.due[root] = true
			}
		}
	}
	for _, h := range hits {
		if _, isKnown := r.known[h.ts]; !isKnown && (h.ts != h.root || r.threads[h.root] == nil) {
			r.due[h.root] = true
		}
	}
	return err
}

func (r *reading) concernsMe(t thread) bool {
	me := r.keeper.people.me
	return r.private() || r.favoured || slices.Contains(t[0].ReplyUsers, me) ||
		slices.ContainsFunc(t, func(p post) bool { return r.keeper.people.said(p) && (p.User == me || p.mentions(me)) })
}

func (r *reading) sorted() (threads []thread) {
	for _, root := range slices.Sorted(maps.Keys(r.threads)) {
		if t := r.threads[root]; t != nil {
			threads = append(threads, t)
		}
	}
	return threads
}

// sequels leaves out those whose first message did not concern me, however it may have called me.
func (r *reading) sequels() [][2]string {
	if r.private() {
		return nil
	}
	return slices.DeleteFunc(sequels(r.sorted(), r.keeper.people, r.all.Me.Names), func(pair [2]string) bool {
		return !r.concernsMe(r.threads[pair[0]]) && !r.threads[pair[1]][0].mentions(r.keeper.people.me)
	})
}

func (r *reading) fetch(ctx context.Context) (err error) {
	for _, root := range slices.Sorted(maps.Keys(r.due)) {
		counted := r.threads[root] != nil
		if r.threads[root], err = r.api.thread(ctx, r.id, root); err != nil {
			return err
		} else if counted && r.threads[root] == nil { // it was there a moment ago, so the next read decides
			return errShort
		}
		r.fetched[root] = true
	}
	return nil
}

// admitBehind marks the stored threads that have replies which this read will not bring. If the channel
// itself is closed to us, that may be any of them.
func (r *reading) admitBehind(ctx context.Context, cause error) error {
	return r.store.Update(ctx, func(tx *store.Tx) (err error) {
		for root, grown := range r.due {
			if grown {
				err = cmp.Or(err, tx.SetBehind(r.key(root), true))
			}
		}
		for root := range r.followed {
			if _, asked := r.due[root]; confined(cause) && (len(r.due) == 0 || asked && !r.fetched[root]) {
				err = cmp.Or(err, tx.SetBehind(r.key(root), true))
			}
		}
		return err
	})
}

func (r *reading) relevant() intake {
	in := intake{channel: r.channel, known: r.known}
	joined := map[string]bool{}
	for _, pair := range r.sequels() {
		if r.complete(pair[0]) && r.complete(pair[1]) {
			in.sequels, joined[pair[0]], joined[pair[1]] = append(in.sequels, pair), true, true
		}
	}
	in.threads = slices.DeleteFunc(r.sorted(), func(t thread) bool {
		_, isKnown := r.known[t[0].TS]
		return !isKnown && !joined[t[0].TS] && !r.concernsMe(t) || !r.complete(t[0].TS)
	})
	return in
}

// complete reports whether each reply in a thread is at hand, or stored.
func (r *reading) complete(root string) bool {
	return r.fetched[root] || r.known[root].Replies == r.threads[root][0].replies()
}

// record notes what was stored, withdraws what was deleted, and moves the position.
func (r *reading) record(tx *store.Tx, in intake, history []post) (err error) {
	name, now := r.settings.Source(), map[string]store.Post{}
	behind := map[string]bool{}
	for _, t := range in.threads {
		for _, p := range t {
			now[p.TS] = r.keeper.stateOf(r.channel, t[0].TS, p)
		}
		behind[r.key(t[0].TS)] = false
	}
	for ts, k := range r.known {
		switch _, there := now[ts]; {
		case there || !r.fetched[k.Thread]:
		case r.threads[k.Thread] == nil && r.began.Sub(timeOf(k.Thread)) > hiddenAfter:
			behind[r.key(k.Thread)] = !r.private()
		default:
			now[ts] = store.Post{TS: ts, Thread: k.Thread}
			behind[r.key(k.Thread)] = false
		}
	}
	for ts, p := range now {
		if p.Version == "" && r.known[ts].Version != "" {
			err = cmp.Or(err, tx.Delete(r.key(p.Thread), r.messageID(ts), "", r.began))
		}
		if p != r.known[ts] {
			err = cmp.Or(err, tx.SavePost(name, r.id, p))
		}
	}
	for key, is := range behind {
		err = cmp.Or(err, tx.SetBehind(key, is))
	}
	// What came while the pages were turned may have been missed, so the mark stays before the read began.
	latest := ""
	for _, p := range history {
		latest = max(latest, p.TS, p.LatestReply)
	}
	position := store.Channel{ID: r.id, ReadAt: r.began, Mark: max(r.position.Mark, min(latest, stamp(r.began.Add(-time.Minute))))}
	if !r.private() {
		position.Name = r.name
	}
	return cmp.Or(err, tx.SaveChannel(name, position))
}
