package inbox

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// A dropped file is of the same kind when Windows has saved it.
func FuzzKind(f *testing.F) {
	for _, seed := range []string{"From: ana@ruiz.example\nDate: 2 Mar 2026\n\nHi\n", "23/06/2025, 10:00 - Ana: Hi\n", "1\n00:00:03,000 --> 00:00:04,000\nHi\n", "Ana: a\nBo: b\nAna: c\nBo: d\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want, _ := kindOf([]byte(text))
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\x03\ufeff") {
			t.Skip()
		}
		saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		if got, _ := kindOf([]byte(saved)); got != want {
			t.Errorf("it is %q, and was %q", got, want)
		}
	})
}
