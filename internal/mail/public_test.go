package mail

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"brainsd/internal/message"
)

var publicSets = flag.String("public", "", "measure on the public sets in this `folder`; docs/accuracy.md names them")

// TestPublicReplies only measures, since the sets are not the project's to hold.
func TestPublicReplies(t *testing.T) {
	if *publicSets == "" {
		t.Skip("it needs -public")
	}
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	own := func(raw message.Raw) string { return message.OneLine(OwnWords(raw.Body, "")) }
	measure := func(glob string, right func(path string) (got string, ok bool)) {
		paths, _ := filepath.Glob(filepath.Join(*publicSets, glob)) // the patterns are ours
		n := 0
		for _, path := range paths {
			if got, ok := right(path); ok {
				n++
			} else {
				t.Logf("%s gives %.300q", filepath.Base(path), got)
			}
		}
		t.Logf("%s: %d of %d", glob, n, len(paths))
	}
	// That set keeps inline quotes and sign-offs, so both sides lose theirs.
	measure("reply-quotes/emails/*.txt", func(path string) (string, bool) {
		got := own(ParseText(read(path)))
		return got, got == own(ParseText(read(strings.Replace(path, "/emails/", "/trimmed/", 1))))
	})
	measure("forwards/fixtures/*_body*.txt", func(path string) (string, bool) {
		got := own(ParseText(read(path)))
		return got, !strings.Contains(got, "Aenean quis") && !strings.Contains(got, "Integer consequat")
	})
	measure("client-replies/standard_replies/*.eml", func(path string) (string, bool) {
		got := own(Parse([]byte(read(path)), time.Time{}))
		return got, got == "Hello"
	})
	measure("client-replies/html_replies/*.html", func(path string) (string, bool) {
		got := own(Parse([]byte("Content-Type: text/html; charset=utf-8\n\n"+read(path)), time.Time{}))
		return got, strings.HasPrefix(got, "Hi. I am fine.") && !strings.Contains(got, "How are you")
	})
}
