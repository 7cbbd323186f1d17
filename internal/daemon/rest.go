package daemon

import (
	"context"
	"runtime"
	"runtime/debug"
	"time"
)

// rest hands memory back once sweeps have stopped for a while. An idle Go program
// otherwise keeps what its busiest minute took.
func (w *worker) rest(ctx context.Context) {
	const quiet = 10 * time.Second
	var due <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.swept:
			due = time.After(quiet)
		case <-due:
			if err := w.store.Shrink(ctx); err != nil {
				w.log.Debug("the database kept its cache", "error", err)
			}
			runtime.GC() // pools let go only on the second collection
			debug.FreeOSMemory()
		}
	}
}
