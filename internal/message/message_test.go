package message

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"
)

func TestAnExcerptMustBeInItsSource(t *testing.T) {
	text := Clear("Hello. Can you\n  come?")
	if got := text.Excerpt("Can you come?").String(); got != "Can you come?" {
		t.Errorf("got %q", got)
	}
	if got := text.Excerpt("Other words"); !got.Empty() {
		t.Errorf("got %q", got)
	}
}

func TestComposeDoesNotExpandItsParts(t *testing.T) {
	if got := Compose("%s and %s.", Clear("100%s"), Clear("one two three").Shorten(10)).String(); got != "100%s and one two…." {
		t.Errorf("got %q", got)
	}
}

func TestTextStaysOutOfLogs(t *testing.T) {
	var log strings.Builder
	slog.New(slog.NewJSONHandler(&log, nil)).Info("x", "body", Clear("private"))
	if strings.Contains(log.String(), "private") {
		t.Error(log.String())
	}
}

func TestTextThatMayBeFlaggedShowsNothingOfItself(t *testing.T) {
	const text = "zanzibar"
	for _, value := range []any{Hold(text), Seal(Raw{Content: Content{Body: text}}, Verdict{})} {
		var out strings.Builder
		fmt.Fprintf(&out, "%v %+[1]v %[1]s %#[1]v %+v", value, struct{ hidden any }{value})
		slog.New(slog.NewJSONHandler(&out, nil)).Info("x", "value", value)
		if err := json.NewEncoder(&out).Encode(value); err != nil || strings.Contains(out.String(), text) {
			t.Errorf("%T gives %s, %v", value, out.String(), err)
		}
	}
}

func TestOwns(t *testing.T) {
	me := Identity{Addresses: []string{"sam@okafor.example", "*@sam.example"}}
	for address, want := range map[string]bool{
		"sam@okafor.example": true, "sam+shop@okafor.example": true, "x@sam.example": true,
		"ana@okafor.example": false, "x@notsam.example": false, "": false,
	} {
		if me.Owns(address) != want {
			t.Errorf("Owns(%q) is not %t", address, want)
		}
	}
}
