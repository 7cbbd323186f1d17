package board

import (
	"context"
	"slices"
	"time"

	"brainsd/internal/store"
)

// Week is how the user kept up over seven days.
type Week struct {
	End     time.Time     // the midnight after its last day
	Open    []int         // the replies owed at the end of each of its days
	Replies int           // that the user sent
	Delay   time.Duration // the median of how long those took
}

// Weeks returns so many, oldest first. The last ends now.
func (b *Board) Weeks(ctx context.Context, now time.Time, n int) ([]Week, error) {
	const days = 7
	now = now.In(b.settings.Timezone.Location)
	midnight := func(daysAgo int) time.Time {
		return time.Date(now.Year(), now.Month(), now.Day()+1-daysAgo, 0, 0, 0, 0, now.Location())
	}
	return store.Get(ctx, b.store, func(tx *store.Tx) ([]Week, error) {
		live, err := tx.LiveItems(store.Reply)
		if err != nil {
			return nil, err
		}
		shifts, err := tx.Shifts(midnight(n * days))
		if err != nil {
			return nil, err
		}
		delays, err := tx.Delays(midnight(n * days))
		open := len(slices.DeleteFunc(live, func(i store.Item) bool { return i.State == store.Unsure }))
		weeks := make([]Week, n)
		for ago := range n {
			w, start, end := &weeks[n-1-ago], midnight((ago+1)*days), midnight(ago*days)
			w.End, w.Open = end, make([]int, days)
			for d := range days {
				for ; len(shifts) > 0 && !shifts[0].At.Before(midnight(ago*days+d)); shifts = shifts[1:] {
					open -= shifts[0].By
				}
				w.Open[days-1-d] = max(0, open)
			}
			var seconds []int64
			for _, d := range delays {
				if !d.At.Before(start) && d.At.Before(end) {
					seconds = append(seconds, d.Seconds)
				}
			}
			if w.Replies = len(seconds); w.Replies > 0 {
				slices.Sort(seconds)
				w.Delay = time.Duration(seconds[w.Replies/2]) * time.Second
			}
		}
		return weeks, err
	})
}
