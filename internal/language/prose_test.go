package language

import (
	"slices"
	"testing"
)

func TestProse(t *testing.T) {
	const text = "Hi Ana,\nWe closed the Series A. It was signed by Quietlane Inc. on March 3. Dr. Ruiz\nand J. Okafor were there.\n\nNext Steps\n- pay 4.5k\n- rest"
	want := []string{"Hi Ana,", "We closed the Series A.", "It was signed by Quietlane Inc. on March 3.", "Dr. Ruiz and J. Okafor were there.", "Next Steps", "- pay 4.5k", "- rest"}
	var got []string
	sentences := Prose(text)
	for _, s := range sentences {
		got = append(got, s.Text)
	}
	if !slices.Equal(got, want) || sentences[0].Form != Greeting || sentences[4].Form != Heading {
		t.Errorf("got %q", got)
	}
}
