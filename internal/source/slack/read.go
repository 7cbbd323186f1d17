package slack

import (
	"cmp"
	"context"
	"errors"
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
	due     map[string]bool   // those whose replies are yet to be fetched
	fetched map[string]bool
}

// read keeps the threads that it could fetch, and moves the channel's position only if that was all of them.
func (p *pass) read(ctx context.Context, v *visit) error {
	r := &reading{pass: p, visit: v, known: map[string]store.Post{}, threads: map[string]thread{}, due: map[string]bool{}, fetched: map[string]bool{}}
	history, from, err := r.scan(ctx)
	if err == nil {
		err = r.survey(ctx, history, from)
	}
	if err != nil {
		return cmp.Or(r.admitBehind(ctx, slices.Collect(maps.Keys(v.followed))), err)
	}
	failure := r.fetch(ctx)
	in := r.relevant()
	if err = r.meetAll(ctx, in.threads); err == nil {
		err = p.keeper.keep(ctx, in)
	}
	if err == nil {
		err = p.store.Update(ctx, func(tx *store.Tx) error { return r.record(tx, in, history, failure == nil) })
	}
	var unread []string
	for root := range r.due {
		if err != nil || !r.fetched[root] {
			unread = append(unread, root)
		}
	}
	return cmp.Or(r.admitBehind(ctx, unread), err, failure)
}

func (r *reading) meetAll(ctx context.Context, threads []thread) error {
	for _, t := range threads {
		for _, post := range t {
			named, _ := post.mentioned()
			if err := r.meet(ctx, append(named, post.User)...); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reading) deep() bool { return r.began.Sub(r.position.DeepAt).Abs() > 24*time.Hour }

func (r *reading) scan(ctx context.Context) (history []post, from string, err error) {
	if !r.member {
		return nil, stamp(r.began.Add(time.Hour)), nil
	}
	floor := min(r.position.Mark, stamp(r.began.Add(-rescan)))
	if r.deep() { // a reply in an old thread of mine need not mention me
		first, err := store.Get(ctx, r.store, func(tx *store.Tx) (string, error) { return tx.FirstPost(r.settings.Source(), r.id) })
		if floor = min(floor, cmp.Or(first, floor)); err != nil {
			return nil, "", err
		}
	}
	if !r.searches {
		floor = min(floor, r.recent())
	}
	const fewThreads = 3 // which are cheaper to ask after than to page back to
	return r.api.history(ctx, r.id, r.horizon(), func(oldest string) bool {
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
			r.due[k.TS] = true
		}
	}
	for root, listed := range r.followed {
		if t := r.threads[root]; t == nil || listed && t[0].ReplyCount > 0 { // an edit or a reaction there does not show in history
			r.due[root] = true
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

// fetch takes the newest first, and goes on past a thread that comes short.
func (r *reading) fetch(ctx context.Context) (failure error) {
	for _, root := range slices.Backward(slices.Sorted(maps.Keys(r.due))) {
		t, err := r.api.thread(ctx, r.id, root)
		// What is missing from a thread that has long been quiet may be hidden for good.
		if err == nil && (t == nil && r.threads[root] != nil || t != nil && !t.whole() && cmp.Or(t[0].LatestReply, root) > r.recent()) {
			err = errShort
		}
		if failure = cmp.Or(failure, err); err == nil {
			r.threads[root], r.fetched[root] = t, true
		} else if !errors.Is(err, errShort) {
			return err
		}
	}
	return failure
}

// admitBehind marks threads that may have replies which this read did not bring, even if it is being stopped.
func (r *reading) admitBehind(ctx context.Context, roots []string) error {
	if roots == nil {
		return nil
	}
	return r.store.Update(context.WithoutCancel(ctx), func(tx *store.Tx) (err error) {
		for _, root := range roots {
			err = cmp.Or(err, tx.SetBehind(r.key(root), r.messageID(root), true))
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
	return r.fetched[root] || !r.due[root] && r.known[root].Replies == r.threads[root][0].replies()
}

// record notes what was stored, withdraws what was deleted, and moves the position.
func (r *reading) record(tx *store.Tx, in intake, history []post, whole bool) (err error) {
	name, now := r.settings.Source(), map[string]store.Post{}
	behind := map[string]bool{}
	for _, t := range in.threads {
		for _, p := range t {
			now[p.TS] = r.keeper.stateOf(r.channel, t[0].TS, p)
		}
		behind[t[0].TS] = false
	}
	for ts, k := range r.known {
		switch _, there := now[ts]; {
		case there || !r.fetched[k.Thread]:
		case r.threads[k.Thread] == nil && r.began.Sub(timeOf(k.Thread)) > hiddenAfter:
			behind[k.Thread] = true
		default:
			now[ts] = store.Post{TS: ts, Thread: k.Thread}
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
	for root, is := range behind {
		err = cmp.Or(err, tx.SetBehind(r.key(root), r.messageID(root), is))
	}
	// What came while the pages were turned may have been missed, so the mark stays before the read began.
	latest := ""
	for _, p := range history {
		latest = max(latest, p.TS, p.LatestReply)
	}
	position := r.position
	if position.ID = r.id; whole {
		position.ReadAt, position.Mark = r.began, max(position.Mark, min(latest, stamp(r.began.Add(-time.Minute))))
	}
	if whole && r.deep() {
		position.DeepAt = r.began
	}
	if !r.private() {
		position.Name = r.name
	}
	return cmp.Or(err, tx.SaveChannel(name, position))
}
