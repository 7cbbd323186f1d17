package watermark

import (
	"os"
	"testing"
)

// No content of a cursor file skips changes that do not exist.
func FuzzCursorFile(f *testing.F) {
	c := For(f.TempDir(), "sweep", "store", "basis")
	f.Add([]byte(`{"store":"store","basis":"`+c.basis+`","change":-7}`), uint32(5))
	f.Add([]byte(`{"store":"store","basis":"`+c.basis+`","change":7}`), uint32(5))
	if err := c.Advance("mail", "work", 1); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, data []byte, latest uint32) {
		if err := os.WriteFile(c.path("mail", "work"), data, 0o600); err != nil {
			t.Fatal(err)
		}
		if at := c.Position("mail", "work", int64(latest)); at < 0 || at > int64(latest) {
			t.Errorf("it is at %d of %d", at, latest)
		}
	})
}
