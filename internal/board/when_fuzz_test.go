package board

import (
	"testing"
	"time"
)

func FuzzWhen(f *testing.F) {
	for _, seed := range []string{"next Mon", "in 3 days", "29 Feb", "2027-1-2T10:00", "3/4"} {
		f.Add(seed)
	}
	now := time.Date(2026, time.March, 2, 10, 0, 0, 0, time.FixedZone("", 3600))
	f.Fuzz(func(t *testing.T, text string) {
		when, err := ParseWhen(text, now)
		if err != nil {
			return
		}
		if again, err := ParseWhen(when.Format(time.RFC3339Nano), now); !when.After(now) || !again.Equal(when) {
			t.Errorf("got %v, and from that %v, %v", when, again, err)
		}
	})
}
