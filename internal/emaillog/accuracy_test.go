package emaillog

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"brainsd/internal/entities"
	"brainsd/internal/language"
	"brainsd/internal/message"
)

var showMistakes = flag.Bool("mistakes", false, "list the mistakes on the tuning set")

type labelled struct {
	Vault []struct {
		Type    entities.Type
		Name    string
		Aliases []string
	}
	Cases []struct {
		From, Body                            string
		Named, Ambiguous, Proposed, Followups []string
	}
}

type tally struct{ right, wrong, missed int }

func (t tally) precision() float64 { return 100 * float64(t.right) / float64(t.right+t.wrong) }
func (t tally) recall() float64    { return 100 * float64(t.right) / float64(t.right+t.missed) }

// add counts one case, and returns its mistakes.
func (t *tally) add(got, want []string, same func(got, want string) bool) (wrong, missed []string) {
	wrong = slices.DeleteFunc(slices.Clone(got), func(g string) bool { return slices.ContainsFunc(want, func(w string) bool { return same(g, w) }) })
	missed = slices.DeleteFunc(slices.Clone(want), func(w string) bool { return slices.ContainsFunc(got, func(g string) bool { return same(g, w) }) })
	t.right, t.wrong, t.missed = t.right+len(want)-len(missed), t.wrong+len(wrong), t.missed+len(missed)
	return wrong, missed
}

func measure(t *testing.T, name string, mistakes bool) map[string]*tally {
	t.Helper()
	w := emptyWorld(t)
	var set labelled
	data, err := os.ReadFile("testdata/" + name + ".yaml")
	w.must(err)
	w.must(yaml.Unmarshal(data, &set))
	for _, e := range set.Vault {
		w.track(e.Type, e.Name, e.Aliases...)
	}
	l, err := Open(t.Context(), w.store, w.settings, w.now, true)
	w.must(err)
	sameName := func(a, b string) bool { return language.KeyOf(language.Words(a)) == language.KeyOf(language.Words(b)) }
	tallies := map[string]*tally{"named": {}, "ambiguous": {}, "proposed": {}, "follow-ups": {}}
	for _, c := range set.Cases {
		reports, err := l.Log(t.Context(), Request{Threads: w.threads(source("", c.From, "2026-09-01", "Note", c.Body))})
		w.must(err)
		r := reports[0]
		score := func(what string, got, want []string, same func(got, want string) bool) {
			if wrong, missed := tallies[what].add(got, want, same); mistakes && len(wrong)+len(missed) > 0 {
				t.Logf("%s: wrong %q, missed %q, from %s:\n%s", what, wrong, missed, c.From, c.Body)
			}
		}
		score("named", each(r.Mentions, func(m Mention) string { return m.Name }), c.Named, sameName)
		score("ambiguous", each(r.Ambiguous, func(a Ambiguity) string { return a.Name }), c.Ambiguous, sameName)
		score("proposed", each(r.Proposed, func(p Proposal) string { return p.Name }), c.Proposed, sameName)
		score("follow-ups", each(r.FollowUps, func(f FollowUp) string { return f.Quote }), c.Followups, func(quote, words string) bool {
			return strings.Contains(strings.ReplaceAll(quote, `\`, ""), message.OneLine(words))
		})
	}
	return tallies
}

// The blind set's mistakes are never shown, so that no rule is fitted to it.
func TestAccuracy(t *testing.T) {
	type floor struct{ precision, recall float64 }
	for name, floors := range map[string]map[string]floor{
		"tuning": {"named": {99, 98}, "ambiguous": {100, 90}, "proposed": {97, 97}, "follow-ups": {98, 98}},
		"blind":  {"named": {99, 98}, "ambiguous": {90, 80}, "proposed": {92, 95}, "follow-ups": {96, 90}},
	} {
		t.Run(name, func(t *testing.T) {
			tallies := measure(t, name, *showMistakes && name == "tuning")
			for _, what := range []string{"named", "ambiguous", "proposed", "follow-ups"} {
				got, want := tallies[what], floors[what]
				t.Logf("%s: precision %.1f%%, recall %.1f%% (%d right, %d wrong, %d missed)", what, got.precision(), got.recall(), got.right, got.wrong, got.missed)
				if !(got.precision() >= want.precision && got.recall() >= want.recall) {
					t.Errorf("%s has fallen below %v", what, want)
				}
			}
		})
	}
}
