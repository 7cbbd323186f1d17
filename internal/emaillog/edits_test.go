package emaillog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"brainsd/internal/seeded"
)

// A thread is logged in exports of any length and order, and the person writes in its entry between them.
// Their lines and ticks stay, entity files only grow, and logging an export again changes nothing.
func TestLoggingInAnyOrderConvergesAndKeepsThePersonsEdits(t *testing.T) {
	messages := []string{
		plain(fromInes, "2026-09-01", "Keys", "I'll cut the keys by Friday. Owen Pryce will paint the door tomorrow."),
		plain(fromTobias, "2026-09-03", "Re: Keys", "I will order the handles. Keiko Arai agreed to 400 for them."),
		plain(fromInes, "2026-09-04", "Re: Keys", "Larkspur Mills approved the frame. I'll fetch it on Monday."),
	}
	seeded.Few(t, 5, func(r *rapid.T) {
		w := newWorld(t)
		var mine []string
		for i, length := range rapid.SliceOfN(rapid.IntRange(1, len(messages)), 2, 3).Draw(r, "exports") {
			before, export := w.files(), thread(messages[:length]...)
			entry := w.log(export).Entry
			after := w.files()
			for name, text := range before {
				if name != entry && !strings.HasPrefix(after[name], text) || strings.Count(after[name], "[log entry]") > 1 {
					r.Fatalf("%s was\n%s\nand is\n%s", name, text, after[name])
				}
			}
			for _, words := range mine {
				if strings.Count(after[entry], words) != 1 {
					r.Fatalf("%q is not once in:\n%s", words, after[entry])
				}
			}
			if w.log(export); len(w.entries()) != 1 || !maps.Equal(after, w.files()) {
				r.Fatalf("logging it again changed the vault; the entries are %q", w.entries())
			}

			lines := strings.Split(after[entry], "\n")
			title := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "# ") })
			at := rapid.IntRange(title+1, len(lines)-1).Draw(r, "line")
			if task, open := strings.CutPrefix(lines[at], "- [ ] \""); open {
				quote, _, _ := strings.Cut(task, `"`)
				lines[at], mine = "- [x] \""+task, append(mine, "- [x] \""+quote)
			}
			note := rapid.SampledFrom([]string{"", "- ", "- [ ] ", "## ", "    - "}).Draw(r, "form") + fmt.Sprint("My note ", i)
			w.write(entry, strings.Join(slices.Insert(lines, at, note), "\n"))
			mine = append(mine, note+"\n")
		}
	})
}
