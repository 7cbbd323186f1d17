package language

import (
	"strings"

	"brainsd/internal/pattern"
)

// Promise is a stated commitment to do something.
type Promise struct {
	Speaker bool   // it is "I" who will
	Subject int    // else the word at which the name of whoever will ends; 0 if there is none
	Words   string // those that commit, from the verb on
	When    string // as written; empty if no time is stated
}

var (
	willVerb = pattern.New(`(?i)(?:['’]ll| will| shall|(?:['’](?:m|re|s)| am| is| are) (?:going|planning) to| (?:plans?|intends?|promised?|promises|commits?|undertakes?) to|` +
		`(?:['’](?:ve|s)| has| have)? (?:agreed|promised|committed|offered|volunteered) to| (?:said|says) (?:he|she|they)(?:['’]d| would)) ` +
		`(?:(?:also|then|now|just|still|definitely|certainly|personally|happily|both|all|go ahead and) )*(\pL+)(?: (\pL+))?`)
	shorthand  = pattern.New(`(?i)^(?:\W*(?:ok|okay|yes|yep|sure|great|thanks|noted)\W+)?(?:will|ill|i ll|let me|gonna) (\pL+)(?: (\pL+))?|[,;—–-] (?:will|ill) (\pL+)(?: (\pL+))?|\bleave (?:it|that|this) with me\b`)
	actionItem = pattern.New(`^(?:[-*•]|\d{1,2}[.)]|(?i:action(?: item)?|todo|to do|next steps?):)? ?\p{Lu}[\pL'’ -]{1,30}?( to) (\pL+)`)
)

// PromiseIn finds the commitment in an English sentence, if it has one.
func PromiseIn(s Sentence) (Promise, bool) {
	c := english()
	flat := flatten(s.Text)
	if s.Form != Statement || strings.HasSuffix(s.Text, "?") || c.notPromised.MatchString(flat) {
		return Promise{}, false
	}
	promised := func(who Promise, at []int) (Promise, bool) {
		const wordsLength = 90
		who.Words, who.When = strings.ToValidUTF8(s.Text[at[0]:min(len(s.Text), at[0]+wordsLength)], ""), deadline.Regexp().FindString(s.Text[at[0]:])
		if who.When == "" {
			who.When = leadingDeadline.Regexp().FindString(s.Text)
		}
		return who, true
	}
	for _, m := range willVerb.Regexp().FindAllStringSubmatchIndex(s.Text, -1) {
		if who, ok := subjectAt(s.Words, m[0]); ok && isVerb(Words(s.Text[m[2]:m[3]])[0]) && c.undertaken(s.Text[m[2]:]) && !c.hedge.MatchString(flatten(s.Text[:m[0]])) {
			return promised(who, m)
		}
	}
	if m := shorthand.Regexp().FindStringSubmatchIndex(s.Text); m != nil {
		verb := max(m[2], m[6])
		if verb < 0 || s.Text[verb] >= 'a' && isVerb(Words(s.Text[verb:])[0]) && c.undertaken(s.Text[verb:]) {
			return promised(Promise{Speaker: true}, m)
		}
	}
	if m := actionItem.Regexp().FindStringSubmatchIndex(s.Text); m != nil && ClassOf(s.Text[m[4]:m[5]]).Has(Common) &&
		(!s.Words[0].Capital || s.Words[0].Start > 0 || strings.Contains(s.Text[:m[2]], ":") || deadline.MatchString(s.Text)) {
		if who, ok := subjectAt(s.Words, m[2]); ok {
			return promised(who, m)
		}
	}
	return Promise{}, false
}

// isVerb tells "will send" from "will you" and "will ana".
func isVerb(w Word) bool {
	return !w.Class.Has(Grammar|Given) || alsoVerbs[w.Key]
}

// undertaken reports whether words start with something that a person sets out to do.
func (c *cues) undertaken(words string) bool {
	words = flatten(words)
	return !c.notDone.MatchString(words) || c.doneAnyway.MatchString(words)
}

var alsoVerbs = set("be do have let thank cc chase mark bill grant")

var doers = set("we he she they someone somebody team lawyer lawyers counsel solicitor solicitors accountant assistant colleague office auditor auditors")

// subjectAt returns who the words that end at a byte stand for, if for anyone.
func subjectAt(words []Word, end int) (Promise, bool) {
	at := -1
	for at+1 < len(words) && words[at+1].End <= end {
		at++
	}
	if at < 0 {
		return Promise{}, false
	}
	if words[at].Key == "and" { // "Ana is on it and will write": the subject opens the sentence
		for at = 0; at+1 < len(words) && words[at+1].Capital && words[at+1].Joint <= Spaced; {
			at++
		}
	}
	// "Ana from Quietlane will", "Ana in accounts will"
	for _, back := range []int{2, 3, 4} {
		if link := at - back + 1; link > 0 && (words[link].Key == "from" || words[link].Key == "at" || words[link].Key == "in") && namesSomeone(words, link-1) {
			return Promise{Subject: link}, true
		}
	}
	switch w := words[at]; {
	case w.Key == "i":
		return Promise{Speaker: at < 2 || words[at-1].Key != "and" || words[at-1].Joint != Spaced || !words[at-2].Class.Has(Given)}, true
	case doers[w.Key]:
		return Promise{}, true
	case namesSomeone(words, at):
		return Promise{Subject: at + 1}, true
	}
	return Promise{}, false
}

func namesSomeone(words []Word, at int) bool {
	w, before := words[at], Before(words, at)
	switch {
	case IsDeterminer(before):
		return false
	case w.Class.Has(Given):
		return w.Capital || !w.Class.Has(Dictionary)
	case before.Capital && !before.Class.Has(Everyday) && !IsDeterminer(Before(words, at-1)):
		return w.Capital
	}
	return w.Capital && !w.Class.Has(Dictionary|Place) && (!w.Shouted || at == 0 || w.Joint > Spaced)
}
