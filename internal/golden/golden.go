// Package golden keeps generated files in step with the code. `go test -update` rewrites them.
package golden

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Update is set if the files are to be rewritten.
var Update = flag.Bool("update", false, "rewrite the generated files")

// Check fails the test unless a file holds some text.
func Check(t *testing.T, path, want string) {
	t.Helper()
	if *Update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s is out of date (%v); run this test with -update\n%s", path, err, cmp.Diff(string(got), want))
	}
}
