package source

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Batch takes messages through the guard into the store. They are parsed and
// scanned on every core while more arrive, and commit together.
type Batch struct {
	workers  errgroup.Group
	arrivals []*store.Arrival
}

// Add starts on one message. parse returns it with the details of its arrival,
// and runs on another goroutine. Add blocks while every core is busy, which
// bounds the raw bytes in memory.
func (b *Batch) Add(parse func() (message.Raw, store.Arrival)) {
	if len(b.arrivals) == 0 {
		b.workers.SetLimit(runtime.GOMAXPROCS(0))
	}
	slot := &store.Arrival{}
	b.arrivals = append(b.arrivals, slot)
	b.workers.Go(func() error {
		return contain(func() error {
			raw, arrival := parse()
			arrival.Scanned = guard.Scan(raw)
			*slot = arrival
			return nil
		})
	})
}

// Len returns how many messages wait to be committed.
func (b *Batch) Len() int { return len(b.arrivals) }

// Outcome is what became of a batch.
type Outcome struct {
	Added  int   // messages that were new to the store
	Held   int   // how many of those the guard held
	Broken []int // the places of those that could not be parsed or scanned
}

// Commit stores the batch in one transaction, and empties it.
func (b *Batch) Commit(ctx context.Context, s *store.Store, me message.Identity) (Outcome, error) {
	_ = b.workers.Wait() // a failure leaves its slot empty, and is reported by place
	arrivals := b.arrivals
	b.arrivals = nil
	var outcome Outcome
	if len(arrivals) == 0 {
		return outcome, nil
	}
	err := s.Update(ctx, func(tx *store.Tx) error {
		for i, arrival := range arrivals {
			if arrival.Source == "" {
				outcome.Broken = append(outcome.Broken, i)
				continue
			}
			added, err := tx.Add(me, *arrival)
			if err != nil {
				return err
			}
			if added {
				outcome.Added++
			}
			if added && arrival.Verdict.Flagged {
				outcome.Held++
			}
		}
		return nil
	})
	if err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}
