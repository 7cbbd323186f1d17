package source

import (
	"cmp"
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
	scanner  *guard.Scanner
	workers  errgroup.Group
	arrivals []*store.Arrival
}

// NewBatch returns an empty batch.
func NewBatch(scanner *guard.Scanner) *Batch {
	b := &Batch{scanner: scanner}
	b.workers.SetLimit(runtime.GOMAXPROCS(0))
	return b
}

// Add starts on one message. parse returns it with the details of its arrival,
// and runs on another goroutine. Add blocks while every core is busy, which
// bounds the raw bytes in memory.
func (b *Batch) Add(ctx context.Context, parse func() (message.Raw, store.Arrival)) {
	slot := &store.Arrival{}
	b.arrivals = append(b.arrivals, slot)
	b.workers.Go(func() error {
		return contain(func() error {
			raw, arrival := parse()
			arrival.Message = b.scanner.Scan(ctx, raw)
			*slot = arrival
			return nil
		})
	})
}

// Len returns how many messages wait to be committed.
func (b *Batch) Len() int { return len(b.arrivals) }

// Outcome is what became of a batch.
type Outcome struct {
	Fates  map[guard.Fate]int
	Broken []int // the places of those that could not be parsed or scanned
}

// Added returns how many messages were new, and not from a blocked sender.
func (o Outcome) Added() int {
	return o.Fates[guard.Admitted] + o.Fates[guard.Unscanned] + o.Fates[guard.Held]
}

// Commit stores the batch in one transaction, and empties it.
func (b *Batch) Commit(ctx context.Context, s *store.Store, me message.Identity) (Outcome, error) {
	_ = b.workers.Wait() // a failure leaves its slot empty, and is reported by place
	arrivals := b.arrivals
	b.arrivals = nil
	outcome := Outcome{Fates: map[guard.Fate]int{}}
	if len(arrivals) == 0 {
		return outcome, nil
	}
	err := s.Update(ctx, func(tx *store.Tx) error {
		gate, err := guard.NewGate(tx, me)
		if err != nil {
			return err
		}
		outage := ""
		for i, arrival := range arrivals {
			if arrival.Source == "" {
				outcome.Broken = append(outcome.Broken, i)
				continue
			}
			fate, err := gate.Admit(*arrival)
			if err != nil {
				return err
			}
			outcome.Fates[fate]++
			outage = cmp.Or(outage, arrival.Message.Verdict().Outage)
		}
		return tx.SetOutage(outage)
	})
	if err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}
