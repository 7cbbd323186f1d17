package language

import (
	_ "embed"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"brainsd/internal/pattern"
)

//go:embed cues/en.yaml
var englishFile []byte

// cues is one language's patterns. The file says what each list means.
type cues struct {
	greeting, filler, everyone                               pattern.Set
	harmless, ownAnswer, flatAnswer, topic                   pattern.Set
	question, request, decision, chaser                      pattern.Set
	hint, retraction, retractionObject, partial, noReply     pattern.Set
	notPromised, hedge, notDone, doneAnyway, decided, amount pattern.Set
	pitch, notice                                            pattern.Set
}

var english = sync.OnceValue(func() *cues { return mustLoad(englishFile) })

// mustLoad panics on a bad file, which is embedded and so fails every test.
func mustLoad(data []byte) *cues {
	var file struct {
		Terms map[string]string   `yaml:"terms"`
		Lists map[string][]string `yaml:"lists"`
	}
	if err := yaml.Unmarshal(data, &file); err != nil {
		panic(err)
	}
	var pairs []string
	for name, term := range file.Terms {
		pairs = append(pairs, "<"+name+">", "(?:"+term+")")
	}
	terms := strings.NewReplacer(pairs...)
	list := func(name string) pattern.Set {
		if len(file.Lists[name]) == 0 {
			panic("the cue file has no list " + name)
		}
		var set pattern.Set
		for _, cue := range file.Lists[name] {
			set = append(set, pattern.New(`\b(?:`+terms.Replace(cue)+")"))
		}
		return set
	}
	return &cues{
		greeting: list("greeting"), filler: list("filler"), everyone: list("everyone"),
		harmless: list("harmless"), ownAnswer: list("own_answer"), flatAnswer: list("flat_answer"), topic: list("topic"),
		question: list("question"), request: list("request"), decision: list("decision"), chaser: list("chaser"),
		hint: list("hint"), retraction: list("retraction"),
		retractionObject: list("retraction_object"), partial: list("partial"), noReply: list("no_reply"),
		pitch: list("pitch"), notice: list("notice"),
		notPromised: list("not_promised"), hedge: list("hedge"), notDone: list("not_done"), doneAnyway: list("done_anyway"),
		decided: list("decided"), amount: list("amount"),
	}
}
