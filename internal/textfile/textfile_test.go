package textfile

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"caf\xe9\r\n", "\xff\xfea\x00\x00\xd8", "\xef\xbb\xbfa\rb\r", "é\xc3"} {
		f.Add([]byte(seed), 1251)
	}
	f.Fuzz(func(t *testing.T, data []byte, page int) {
		if text, err := Decode(data); err != nil || !utf8.ValidString(text) {
			t.Errorf("got %q, %v", text, err)
		}
		if text := FromCodePage(data, page); !utf8.ValidString(text) {
			t.Errorf("code page %d gives %q", page, text)
		}
	})
}

// However a file was saved, it reads the same, and so does what is added to it.
func FuzzSavedAndAppended(f *testing.F) {
	f.Add("Zoë’s café\n€5", "語 and é")
	f.Fuzz(func(t *testing.T, text, added string) {
		if !utf8.ValidString(text) || !utf8.ValidString(added) || strings.ContainsAny(text+added, "\r\x00\ufeff") {
			t.Skip()
		}
		text = "# Zoë \n" + text + "\n"
		for name, e := range map[string]encoding.Encoding{
			"UTF-8": unicode.UTF8, "BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
			"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		} {
			for _, end := range []string{"\n", "\r\n"} {
				saved, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", end)))
				if err != nil {
					continue // it has no such character
				}
				added := added
				if _, err := e.NewEncoder().String(added); err != nil {
					added = ""
				}
				more, err := EncodeLike(saved, added)
				if got, _ := Decode(append(saved, more...)); got != text+added || err != nil {
					t.Errorf("%s with %q: got %q, %v", name, end, got, err)
				}
			}
		}
	})
}

func TestTheLimitItselfIsRead(t *testing.T) {
	whole := strings.Repeat("a", 1<<20)
	if data, err := ReadAll(strings.NewReader(whole), 1); string(data) != whole || err != nil {
		t.Errorf("got %d bytes, %v", len(data), err)
	}
	if _, err := ReadAll(strings.NewReader(whole+"a"), 1); !errors.Is(err, TooLarge(1)) {
		t.Errorf("got %v", err)
	}
}
