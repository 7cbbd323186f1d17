package source

import (
	"cmp"
	"context"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Committer stores one batch while its caller fills the next, so that neither
// the database nor the other cores wait. Batches land in order. The zero value is ready.
type Committer struct {
	finish func() error // nil if no commit is under way
}

// Start waits for the batch before, and then takes over b. A later Start or Wait passes b's outcome to then.
func (c *Committer) Start(ctx context.Context, b *Batch, s *store.Store, me message.Identity, then func(Outcome) error) error {
	_ = b.workers.Wait() // Commit reports failures
	// A scan that was cut short must not be stored. One that was not is, even if the caller stops meanwhile.
	if err := cmp.Or(c.Wait(), ctx.Err()); err != nil {
		return err
	}
	var outcome Outcome
	ended := make(chan error, 1)
	go func() {
		ended <- contain(func() (err error) {
			outcome, err = b.Commit(context.WithoutCancel(ctx), s, me)
			return err
		})
	}()
	c.finish = func() error {
		if err := <-ended; err != nil {
			return err
		}
		return then(outcome)
	}
	return nil
}

// Wait returns once all that was started is stored. Nothing may count as read before that.
func (c *Committer) Wait() error {
	finish := c.finish
	if c.finish = nil; finish == nil {
		return nil
	}
	return finish()
}
