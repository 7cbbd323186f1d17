package slack

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// keeper takes whole threads through the guard into the store, from the API or an export.
type keeper struct {
	store    *store.Store
	scanner  *guard.Scanner
	identity message.Identity
	source   string
	site     string // the workspace's address, for links; empty if it is not known
	anchor   time.Time
	people   people
	names    map[string]string // of channels, by id
	count    func(read int, outcome source.Outcome)
}

// intake is what is to be stored of one channel.
type intake struct {
	channel
	threads []thread
	sequels [][2]string
	known   map[string]store.Post // by timestamp; what has not changed since is passed over
}

// keep commits each thread whole, so that no message is ever stored without its replies.
func (k *keeper) keep(ctx context.Context, in intake) error {
	const batchSize = 250
	if err := k.join(ctx, in); err != nil {
		return err
	}
	batch := source.NewBatch(k.scanner)
	var reacted []post
	for i, t := range in.threads {
		for at, p := range t {
			if k.stateOf(in.channel, t[0].TS, p).Version != in.known[p.TS].Version && k.people.said(p) {
				if reacted = append(reacted, p); !k.approved(in.channel, p) && in.known[p.TS].Version == "" {
					reacted = reacted[:len(reacted)-1]
				}
				raw, arrival := k.arrival(in.channel, t, at)
				batch.Add(ctx, func() (message.Raw, store.Arrival) { return raw, arrival })
			}
		}
		if read := batch.Len(); read >= batchSize || i == len(in.threads)-1 {
			outcome, err := batch.Commit(ctx, k.store, k.identity)
			if k.count(read, outcome); err != nil {
				return err
			} else if outcome.Broken != nil {
				return errors.New("a message caused an internal error; please report this")
			}
		}
	}
	return k.react(ctx, in.channel, reacted)
}

func (k *keeper) join(ctx context.Context, in intake) error {
	var pairs [][2]string
	for _, pair := range in.sequels {
		if in.known[pair[0]].Version == "" || in.known[pair[1]].Version == "" {
			pairs = append(pairs, [2]string{in.key(pair[0]), in.key(pair[1])})
		}
	}
	names := in.with != "" && slices.ContainsFunc(in.threads, func(t thread) bool { return in.known[t[len(t)-1].TS].TS == "" })
	if pairs == nil && !names {
		return nil
	}
	return k.store.Update(ctx, func(tx *store.Tx) (err error) {
		if names {
			err = tx.NameChat(in.key(""), k.people.address(in.with))
		}
		for _, pair := range pairs {
			err = cmp.Or(err, tx.JoinChats(pair[0], pair[1]))
		}
		return err
	})
}

// approved reports whether whoever a post is for has said yes with a reaction.
func (k *keeper) approved(c channel, p post) bool {
	return p.approvedBy(func(user string) bool {
		if p.User != k.people.me {
			return user == k.people.me
		}
		return user == c.with || p.mentions(user)
	})
}

func (k *keeper) react(ctx context.Context, c channel, posts []post) error {
	if len(posts) == 0 {
		return nil
	}
	return k.store.Update(ctx, func(tx *store.Tx) (err error) {
		for _, p := range posts {
			if key, id, approved := c.key(p.root()), c.messageID(p.TS), k.approved(c, p); p.User != k.people.me {
				err = cmp.Or(err, tx.Approve(key, id, approved, time.Now()))
			} else if approved {
				err = cmp.Or(err, tx.Assent(key, id, time.Now()))
			}
		}
		return err
	})
}

func (k *keeper) stateOf(c channel, root string, p post) store.Post {
	state := store.Post{TS: p.TS, Thread: root, Replies: p.replies()}
	if k.people.said(p) {
		state.Version = p.version(k.approved(c, p))
	}
	return state
}

func (k *keeper) arrival(c channel, t thread, at int) (message.Raw, store.Arrival) {
	p := t[at]
	raw := message.Raw{Envelope: message.Envelope{MessageID: c.messageID(p.TS), From: k.people.address(p.User), Time: timeOf(p.TS), Kind: message.Personal}}
	var files []string
	for _, f := range p.Files {
		files = append(files, f.Name)
	}
	name := cmp.Or(k.people.name(p.User), user{Profile: p.Profile}.name())
	raw.Content = mail.ChatContent(raw.From, name, c.title(k.people), p.words(k.people.name, func(id string) string { return k.names[id] }), files)
	named, everyone := p.mentioned()
	for _, id := range named {
		if address := k.people.address(id); !k.people.isBot(id) {
			raw.To = append(raw.To, address)
			if name := mail.ChatContent(address, k.people.name(id), "", "", nil).Names[address]; name != "" {
				raw.Names[address] = name
			}
		}
	}
	if everyone && (c.favoured || c.group) {
		raw.To = append(raw.To, message.Everyone)
	}
	if at > 0 {
		raw.References = []string{c.messageID(t[0].TS)}
		if other := k.onlyOther(t[:at], p.User); other != "" {
			raw.ReplyTo = []string{k.people.address(other)}
		}
	}
	a := store.Arrival{
		Source: k.source, Sent: p.User == k.people.me, Anchor: k.anchor, Link: k.link(c, t[0].TS, p.TS),
		Chat: store.InChat{Key: c.key(t[0].TS), Room: c.room(), Edited: timeOf(p.Edited.TS), OwnID: true},
	}
	if len(files) > 0 {
		a.Chat.Form = message.Media
	}
	return raw, a
}

// onlyOther returns whom a reply is to, if only one other person has written before it.
func (k *keeper) onlyOther(before []post, author string) (other string) {
	for _, p := range before {
		if !k.people.said(p) || p.User == author {
			continue
		} else if other != "" && other != p.User {
			return ""
		}
		other = p.User
	}
	return other
}

func (k *keeper) link(c channel, root, ts string) string {
	if k.site == "" {
		return ""
	}
	link := k.site + "archives/" + c.id + "/p" + strings.Replace(ts, ".", "", 1)
	if root != ts {
		link += "?thread_ts=" + root + "&cid=" + c.id
	}
	return link
}
