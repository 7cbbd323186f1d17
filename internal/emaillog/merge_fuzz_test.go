package emaillog

import (
	"slices"
	"strings"
	"testing"
)

// Whatever the person has made of an entry, their own lines outlast a merge.
func FuzzMergeEntry(f *testing.F) {
	const top = "---\nas_of: 2026-03-02\nmessages: 1\n---\n\n# Lease\n\n## Follow-ups\n\n"
	const last, fresh = top + "- [ ] \"Sign.\" Ana\n- old\n", top + "- [ ] \"Sign.\" Ana, Friday\n- [ ] \"Pay.\"\n"
	f.Add(top+"- [x] \"Sign.\" Ana\n  my note\n- old\n\n## Mine\n", true)
	f.Add("", false)
	f.Fuzz(func(t *testing.T, file string, restore bool) {
		merged := strings.Split(mergeEntry(file, last, fresh, restore), "\n")
		for line := range strings.SplitSeq(file, "\n") {
			if !ours.MatchString(line) && !strings.Contains(last, unticked(line)+"\n") && !slices.Contains(merged, line) {
				t.Errorf("%q is gone from %q", line, merged)
			}
		}
	})
}
