package briefing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"brainsd/internal/briefing"
	"brainsd/internal/seeded"
)

// Whatever comes during a day, and wherever the person writes or ticks: an update keeps
// that, and a run with nothing new leaves the page as it is.
func TestUpdatesConvergeAndKeepThePersonsEdits(t *testing.T) {
	t.Parallel()
	seeded.Few(t, 5, func(r *rapid.T) {
		w := newWorld(t)
		w.down["home"] = true
		w.brief(briefing.Written)
		var mine []string
		for i, news := range rapid.SliceOfN(rapid.SampledFrom([]string{"ask", "held", "outage"}), 1, 2).Draw(r, "news") {
			lines := strings.Split(w.page(friday), "\n")
			title := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "# ") })
			if box := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "- [ ] 🔴") }); box >= 0 && rapid.Bool().Draw(r, "tick") {
				lines[box] = strings.Replace(lines[box], "[ ]", "[x]", 1)
				mine = append(mine, lines[box])
			}
			note := rapid.SampledFrom([]string{"", "- ", "- [x] ", "## "}).Draw(r, "form") + fmt.Sprint("My note ", i)
			w.save(pageName(friday), strings.Join(slices.Insert(lines, rapid.IntRange(title+1, len(lines)-1).Draw(r, "line"), note), "\n"))
			mine = append(mine, note)

			switch w.now = w.now.Add(time.Hour); news {
			case "ask":
				w.receive(w.letter(fmt.Sprint("Ask", i), ana, me, 0, "Can you confirm the date?"))
			case "held":
				w.receive(w.letter(fmt.Sprint("Held", i), bob, me, 0, injection))
			case "outage":
				w.down["home"] = !w.down["home"]
			}
			w.sweep()
			_, err := briefing.Run(t.Context(), w.store, w.settings, w.now)
			must(t, err)
			page := w.page(friday)
			for _, line := range mine {
				if strings.Count(page, "\n"+line+"\n") != 1 {
					r.Fatalf("%q is not once in:\n%s", line, page)
				}
			}
			if again := w.write(briefing.Unchanged); again != page {
				r.Fatalf("the page was\n%s\nand is\n%s", page, again)
			}
		}
	})
}
