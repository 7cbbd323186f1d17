package slack

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"brainsd/internal/textfile"
)

// What Slack escapes comes back as it was typed, and is never taken for a mention.
func FuzzMarkup(f *testing.F) {
	f.Add("<@U1|ana> <!here> <#C1> <https://a.example|a.example> <!subteam^S1> &amp;lt; <>")
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	name := func(string) string { return "" }
	f.Fuzz(func(t *testing.T, text string) {
		typed := post{Text: escape.Replace(text)}
		if users, everyone := typed.mentioned(); typed.words(name, name) != text || users != nil || everyone {
			t.Errorf("got %q, which mentions %q", typed.words(name, name), users)
		}
		marked := post{Text: text}
		users, _ := marked.mentioned()
		for _, user := range users {
			if !marked.mentions(user) || !strings.Contains(marked.words(name, name), "@") {
				t.Errorf("%q is not shown in %q", user, marked.words(name, name))
			}
		}
	})
}

func FuzzExportedDay(f *testing.F) {
	f.Add(`[{"ts":"1772445601.2","thread_ts":"1772445600.1","user":"U2","text":"<@U1> yes"},{"ts":"1772445600.1","user":"U1","reply_count":2,"reactions":[{"name":"+1"}]}]`)
	f.Add("\ufeff[{}] []")
	f.Fuzz(func(t *testing.T, day string) {
		e := Export{files: fstest.MapFS{"general/2026-03-02.json": {Data: []byte(day)}}}
		var want []post
		text, _ := textfile.Decode([]byte(day))
		bad := json.Unmarshal([]byte(text), &want)
		if got, err := readJSON[post](e.files, "general/2026-03-02.json"); (err == nil) != (bad == nil) || err == nil && len(want) > 0 && !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v; read whole, it is %+v, %v", got, err, want, bad)
		}
		threads, err := e.threads(channel{name: "general"})
		if err != nil && !errors.As(err, new(ExportError)) {
			t.Fatal(err)
		}
		for _, th := range threads {
			if timeOf(th[0].TS).IsZero() || !slices.IsSortedFunc(th, func(a, b post) int { return strings.Compare(a.TS, b.TS) }) {
				t.Errorf("%+v has no time, or is out of order", th)
			}
		}
	})
}
