package control

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestACommandIsWaitedForButAnUnreachableDaemonIsNot(t *testing.T) {
	for holder, want := range map[Holder]string{Command: "deadline exceeded", Daemon: "restart the daemon"} {
		synctest.Test(t, func(t *testing.T) {
			state := t.TempDir()
			unlock, err := TryLock(state, holder)
			if err != nil {
				t.Fatal(err)
			}
			defer unlock()
			if second, err := TryLock(state, Command); second != nil || err != nil {
				t.Fatalf("a second lock was given, or failed: %v", err)
			}
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			for waiter := (Waiter{State: state}); err == nil; {
				err = waiter.Wait(ctx)
			}
			if !strings.Contains(err.Error(), want) {
				t.Errorf("waiting for a %s ended with %v", holder, err)
			}
		})
	}
}
