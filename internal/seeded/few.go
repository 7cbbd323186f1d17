package seeded

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Few is [rapid.Check] for a property that is slow to try. It stops after some cases,
// unless -rapid.checks asks for a number.
func Few(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	asked := false
	flag.Visit(func(f *flag.Flag) { asked = asked || f.Name == "rapid.checks" })
	tried, passed := 0, 0
	rapid.Check(t, func(r *rapid.T) {
		if asked || tried < cases || passed < tried { // a failure is tried again as it shrinks
			tried++
			property(r)
			passed++
		}
	})
}
