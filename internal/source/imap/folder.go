package imap

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"brainsd/internal/source"
	"brainsd/internal/store"
)

// A message that cannot be fetched is tried at each poll at first, and then at
// intervals that double from a minute to a day.
const (
	eagerTries   = 3
	longestRetry = 24 * time.Hour
	// sentPatience is how long one unreadable sent message keeps new items from opening.
	sentPatience = time.Hour
)

// folderRead brings the store level with one folder, by comparing their UIDs.
// It can stop at any point, since each UID commits with its message.
type folderRead struct {
	*pass
	folder
	position store.Folder

	postponed   map[uint32]store.Postponed
	unwanted    map[string]bool // the Message-IDs that are left out
	missedInRow int
	commits     source.Committer
}

// run reads the folder. status is its state, or zero if that is still to be asked.
func (r *folderRead) run(ctx context.Context, status store.Mark) (err error) {
	since := r.record.FirstRead.Add(-r.history)
	// Without UIDNEXT, a mark cannot show that one message replaced another.
	unchanged := func(mark store.Mark) bool {
		return mark.UIDNext != 0 && mark == r.position.Mark && !since.Before(r.position.Since)
	}
	mark := status
	if !unchanged(mark) {
		if mark, err = r.examine(ctx, r.name); err != nil {
			return err
		}
	}
	changed := !unchanged(mark)
	if changed {
		if err := r.store.Update(ctx, func(tx *store.Tx) error { return r.prepare(tx, mark, since) }); err != nil {
			return err
		}
	}
	if err := r.store.View(ctx, r.loadPostponed); err != nil {
		return err
	}
	var fresh []uint32
	if changed {
		if fresh, err = r.compare(ctx, mark); err != nil {
			return err
		}
	}
	err = r.fetchAll(ctx, fresh, changed)
	if err = cmp.Or(r.commits.Wait(), err); err != nil || !changed {
		return err
	}
	r.position.Mark, r.position.Anchor = mark, time.Time{}
	return r.store.Update(ctx, func(tx *store.Tx) error {
		_, err := tx.SaveFolder(r.position)
		return err
	})
}

// prepare stores the position that a read starts from.
func (r *folderRead) prepare(tx *store.Tx, mark store.Mark, since time.Time) (err error) {
	at := &r.position
	before := *at
	if at.ID == 0 || since.Before(at.Since) {
		// What is read for the first time opens nothing from before the lookback.
		at.Source, at.Name, at.Since, at.UIDNext = r.settings.Name, r.name, since, 0
		if at.Anchor = r.record.LastRead; at.Anchor.IsZero() {
			at.Anchor = r.record.FirstRead
		}
	}
	if at.ID != 0 && at.UIDValidity != mark.UIDValidity {
		r.log.Info("a folder was renumbered, and is read again", "folder", r.name)
		if err := tx.DropFolder(*at); err != nil {
			return err
		}
		at.Mark = store.Mark{}
	}
	if at.UIDValidity = mark.UIDValidity; *at != before {
		at.ID, err = tx.SaveFolder(*at)
	}
	return err
}

func (r *folderRead) loadPostponed(tx *store.Tx) error {
	all, err := tx.Postponed(r.position.ID)
	r.postponed = map[uint32]store.Postponed{}
	for _, p := range all {
		r.postponed[p.UID] = p
	}
	return err
}

// compare forgets what has left the folder, and returns what has not been tried yet.
func (r *folderRead) compare(ctx context.Context, mark store.Mark) ([]uint32, error) {
	present, err := r.conn.uids(mark, r.position.Since)
	if err != nil {
		return nil, err
	}
	known, err := store.Get(ctx, r.store, func(tx *store.Tx) ([]uint32, error) { return tx.UIDs(r.position.ID) })
	if err != nil {
		return nil, err
	}
	for uid := range r.postponed {
		known = append(known, uid)
	}
	slices.Sort(known)
	return without(present, known), r.forget(ctx, without(known, present)...)
}

// without returns those of uids that are not in sorted.
func without(uids, sorted []uint32) []uint32 {
	return slices.DeleteFunc(slices.Clone(uids), func(uid uint32) bool {
		_, found := slices.BinarySearch(sorted, uid)
		return found
	})
}

func (r *folderRead) forget(ctx context.Context, uids ...uint32) error {
	if len(uids) == 0 {
		return nil
	}
	r.dropped = true
	return r.store.Update(ctx, func(tx *store.Tx) error {
		for _, uid := range uids {
			delete(r.postponed, uid)
			if err := tx.DropUID(r.position, uid); err != nil {
				return err
			}
		}
		return nil
	})
}

// fetchAll fetches fresh messages, then drafts that may have been sent, and last
// those that failed before, so that they hold nothing up.
func (r *folderRead) fetchAll(ctx context.Context, fresh []uint32, changed bool) error {
	if len(fresh)+len(r.postponed) == 0 {
		return nil
	}
	if err := r.loadUnwanted(ctx); err != nil {
		return err
	}
	var suspects []uint32
	for uid, p := range r.postponed {
		switch {
		case p.Failures == 0 && !r.unwanted[p.DraftID] && (changed || p.DraftID != ""): // a flag is part of the folder's mark
			fresh = append(fresh, uid)
		case p.Failures > 0 && (r.why == source.Asked || retryDue(p)):
			suspects = append(suspects, uid)
		}
	}
	slices.Sort(fresh)
	r.meter.Found(len(fresh) + len(suspects))
	for batch := range slices.Chunk(fresh, batchSize) {
		if err := r.fetchBatch(ctx, batch); err != nil {
			return err
		}
	}
	for _, uid := range suspects {
		if r.stalled {
			break
		}
		r.missedInRow = 0
		err := r.fetchAlone(ctx, uid)
		if r.stalled = errors.Is(err, errStalled); err != nil && !r.stalled {
			return err
		}
	}
	return nil
}

func retryDue(p store.Postponed) bool {
	return p.Failures < eagerTries || time.Since(p.LastTry) >= min(time.Minute<<min(p.Failures-eagerTries, 20), longestRetry)
}

func (r *folderRead) missedLately() bool {
	for _, p := range r.postponed {
		if p.Failures > 0 && time.Since(p.FirstTry) < sentPatience {
			return true
		}
	}
	return false
}

// open makes sure that the connection has this folder open, with the same UIDs.
func (r *folderRead) open(ctx context.Context) error {
	if r.examined == r.name {
		return nil
	}
	mark, err := r.examine(ctx, r.name)
	if err == nil && mark.UIDValidity != r.position.UIDValidity {
		return explained("a folder was renumbered while it was being read; the next poll reads it again")
	}
	return err
}
