// Package seeded makes property tests repeatable. A test imports it for its
// effect; -rapid.seed=0 on the command line explores fresh cases instead.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // defines the flags
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "20260101", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
