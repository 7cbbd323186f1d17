package imap

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

const (
	batchSize = 250
	// headSize is how much of each message is fetched. Of a longer one, only the
	// text parts are fetched after that.
	headSize = 128 << 10
	// maxMissedInRow tells a failing server from a few bad messages.
	maxMissedInRow = 5
)

var errUnfetched = errors.New("the server did not hand over its messages")

// fetchBatch stores a batch. go-imap can lose a message without an error, and
// one message can break the connection, so whatever is missing is tried alone.
func (r *folderRead) fetchBatch(ctx context.Context, uids []uint32) error {
	for len(uids) > 0 {
		got, failure, err := r.download(ctx, uidSet(uids...), uids)
		if err != nil {
			return err
		}
		if uids = without(uids, got); len(uids) == 0 {
			return nil
		}
		if errors.Is(failure, errStalled) {
			// Waiting again would double the delay. The next poll tries this one last.
			if err := r.miss(ctx, uids[0], failure); err != nil {
				return err
			}
			return failure
		}
		alone := uids
		if failure != nil {
			alone = uids[:1] // the rest were probably never sent
		}
		for _, uid := range alone {
			if err := r.fetchAlone(ctx, uid); err != nil {
				return err
			}
		}
		uids = uids[len(alone):]
	}
	return nil
}

// fetchAlone asks for one message by its sequence number, which works even where
// a server sends the UID after the content. A failure postpones the message.
func (r *folderRead) fetchAlone(ctx context.Context, uid uint32) error {
	if err := r.open(ctx); err != nil {
		return err
	}
	number, err := r.conn.sequenceNumber(uid)
	if err != nil {
		return err
	}
	if number == 0 {
		r.meter.Read(1, 0)
		return r.forget(ctx, uid)
	}
	got, failure, err := r.download(ctx, goimap.SeqSetNum(number), []uint32{uid})
	if err != nil || len(got) > 0 {
		return err
	}
	if err := r.miss(ctx, uid, failure); err != nil {
		return err
	}
	switch {
	case errors.Is(failure, errStalled):
		return failure
	case r.missedInRow >= maxMissedInRow:
		return errUnfetched
	}
	return nil
}

func (r *folderRead) miss(ctx context.Context, uid uint32, failure error) error {
	failures := r.postponed[uid].Failures + 1
	r.missedInRow++
	r.meter.Read(1, 0)
	// A parser's error may quote the message, so it is not logged.
	r.log.Warn("a message could not be read, and will be tried again", "folder", r.name, "uid", uid,
		"tries", failures, "stalled", errors.Is(failure, errStalled))
	return r.postpone(ctx, store.Postponed{UID: uid, Failures: failures})
}

func (r *folderRead) postpone(ctx context.Context, all ...store.Postponed) error {
	if len(all) == 0 {
		return nil
	}
	return r.store.Update(ctx, func(tx *store.Tx) error {
		for _, p := range all {
			p.FirstTry, p.LastTry = time.Now(), time.Now()
			if before := r.postponed[p.UID]; before.Failures > 0 {
				p.FirstTry = before.FirstTry
			}
			r.postponed[p.UID] = p
			if err := tx.Postpone(r.position.ID, p); err != nil {
				return err
			}
		}
		return nil
	})
}

// download runs one fetch and stores what arrives of wanted. It returns those
// UIDs in order and the fetch's own failure; err is for what must end the read.
func (r *folderRead) download(ctx context.Context, set goimap.NumSet, wanted []uint32) (got []uint32, failure, err error) {
	if err := r.open(ctx); err != nil {
		return nil, nil, err
	}
	var (
		in     = r.newIntake()
		large  []fetched
		drafts []store.Postponed
	)
	options := &goimap.FetchOptions{Flags: true, InternalDate: true, BodySection: []*goimap.FetchItemBodySection{peek(nil, headSize)}}
	failure = r.conn.fetch(set, options, headSize, func(m fetched) {
		head, ok := m.sections[sectionKey(nil)]
		if _, asked := slices.BinarySearch(wanted, m.uid); !ok || !asked {
			return
		}
		got = append(got, m.uid)
		switch id := r.unwantedAs(head); {
		case m.draft || id != "":
			drafts = append(drafts, store.Postponed{UID: m.uid, DraftID: id})
		case len(head) == headSize:
			large = append(large, m)
		default:
			r.take(ctx, in, m, head)
		}
	})
	r.survive(failure)
	if len(got) > 0 {
		r.missedInRow = 0
	}
	err = r.fetchLarge(ctx, in, large)
	if err = cmp.Or(r.commit(ctx, in), err, ctx.Err()); err != nil { // what has come is kept, whatever became of the rest
		return nil, nil, err
	}
	r.meter.Read(len(drafts), 0)
	slices.Sort(got)
	return got, failure, r.postpone(ctx, drafts...)
}

// intake is a batch, with the UID of each message in it.
type intake struct {
	*source.Batch
	uids []uint32
}

func (r *folderRead) newIntake() *intake { return &intake{Batch: source.NewBatch(r.scanner)} }

func (r *folderRead) take(ctx context.Context, in *intake, m fetched, data []byte) {
	position, sent := r.position, r.role == mail.Sent
	if m.arrived.IsZero() {
		m.arrived = r.began
	}
	in.uids = append(in.uids, m.uid)
	in.Add(ctx, func() (message.Raw, store.Arrival) {
		raw := mail.Parse(data, m.arrived)
		anchor := position.Anchor
		if raw.Time.Before(position.Since) {
			anchor = r.began // older than anything we read: it was moved here, not delivered
		}
		return raw, store.Arrival{
			Source: position.Source, Sent: sent, Anchor: anchor, Link: r.link(raw.MessageID), Folder: position.ID, UID: m.uid,
		}
	})
}

// commit starts to store what has been taken, and leaves in empty.
func (r *folderRead) commit(ctx context.Context, in *intake) error {
	full := *in
	*in = *r.newIntake()
	return r.commits.Start(ctx, full.Batch, r.store, r.me, func(outcome source.Outcome) error { return r.committed(ctx, full, outcome) })
}

func (r *folderRead) committed(ctx context.Context, in intake, outcome source.Outcome) error {
	r.meter.Read(len(in.uids)-len(outcome.Broken), outcome.Added())
	for i, uid := range in.uids {
		if !slices.Contains(outcome.Broken, i) {
			delete(r.postponed, uid)
		}
	}
	for _, i := range outcome.Broken {
		if err := r.miss(ctx, in.uids[i], nil); err != nil {
			return err
		}
	}
	return nil
}
