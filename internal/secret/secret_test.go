package secret

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	file := filepath.Join(t.TempDir(), "password")
	if err := os.WriteFile(file, []byte("\ufeffopen sesame\r\na note\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SECRET", "open sesame")
	for _, ref := range []Ref{{Env: "SECRET"}, {File: file}, {Command: []string{"cat", file}}} {
		if got, err := ref.Read(t.Context()); got != "open sesame" || err != nil {
			t.Errorf("%+v gives %q, %v", ref, got, err)
		}
	}
	for want, ref := range map[string]Ref{
		"UNSET is not set": {Env: "UNSET"}, "no such file": {File: file + "x"}, "is empty": {Command: []string{"true"}},
		"run it yourself": {Command: []string{"sh", "-c", "echo $SECRET; echo $SECRET >&2; exit 1"}},
	} {
		if _, err := ref.Read(t.Context()); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%+v gives %v, want %q", ref, err, want)
		}
	}
}
