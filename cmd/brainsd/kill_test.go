package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	killCount = flag.Int("kills", 5, "how many kills must land, spread evenly over the steps")
	killSeed  = flag.Uint64("kill-seed", 1, "the seed of the delays before them")
)

// kills counts one only if it ended a process that had work left.
func (d *workday) kills(t *testing.T) {
	random := rand.New(rand.NewPCG(*killSeed, 0))
	landed, midway, late := map[string]int{}, map[string]int{}, 0
	// Each span follows the machine's load, so that about one kill in five comes too late and the last writes are reached.
	fromStart, fromWrite := slices.Clone(d.took), slices.Repeat([]time.Duration{10 * time.Millisecond}, len(d.steps))
	for n := range *killCount {
		i := n % len(d.steps)
		s, spans := d.steps[i], fromStart
		aimed := s.vault && n/len(d.steps)%2 == 0 // the vault is written in a command's last moments, which chance seldom hits
		if aimed {
			spans = fromWrite
		}
		for {
			h := d.homeBefore(t, i, t.TempDir())
			before, delay := h.outcome(), time.Duration(math.Sqrt(random.Float64())*float64(spans[i])) // mostly after starting up
			entries := h.vaultEntries()
			p := h.begin(s)
			for deadline := time.Now().Add(time.Minute); aimed && h.vaultEntries() == entries && time.Now().Before(deadline); {
				time.Sleep(100 * time.Microsecond)
			}
			time.Sleep(delay)
			_ = p.Process.Kill() // it may have ended
			_ = p.Wait()
			if p.ProcessState.Exited() || s.isDaemon() && !h.hasDropped() {
				late, spans[i] = late+1, spans[i]*7/10
				continue
			}
			// Looking would recover the database, which is the rerun's job.
			seen := &home{t: t, dir: t.TempDir()}
			if copyTree(t, h.dir, seen.dir); wrote(before, seen.outcome()) {
				midway[s.name]++
			}
			landed[s.name]++
			spans[i] += spans[i] / 10
			h.complete(s)
			d.expectCalm(h, i, fmt.Sprint("a kill at ", delay))
			if i == 0 { // a poll shows only in the sweep that follows
				h.complete(d.steps[1])
				d.expectCalm(h, 1, fmt.Sprint("a kill of the poll at ", delay))
			}
			_, _ = os.RemoveAll(h.dir), os.RemoveAll(seen.dir) // sooner than the test would
			break
		}
	}
	t.Logf("landed: %v; of those, after a message or a file was written: %v; too late, and not counted: %d", landed, midway, late)
}

func (h *home) vaultEntries() int {
	entries, err := os.ReadDir(filepath.Join(h.dir, "vault"))
	must(h.t, err)
	return len(entries)
}

// wrote leaves out the lists, whose times of reading change at every poll.
func wrote(before, after map[string]string) bool {
	for name, text := range after {
		if (name == "messages" || strings.Contains(name, "/")) && text != before[name] {
			return true
		}
	}
	return false
}
