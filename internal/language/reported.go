package language

import (
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

var (
	willVerb = pattern.New(`(?i)(?:['’]ll| will| shall|(?:['’](?:m|re|s)| am| is| are) (?:going|planning) to| (?:plans?|intends?|promised?|promises|commits?|undertakes?) to|` +
		`(?:['’](?:ve|s)| has| have)? (?:agreed|promised|committed|offered|volunteered) to| (?:said|says) (?:he|she|they)(?:['’]d| would)) ` +
		`(?:(?:also|then|now|just|still|definitely|certainly|personally|happily|both|all|go ahead and) )*(\pL+)(?: (\pL+))?`)
	actionItem = pattern.New(`^(?:[-*•]|\d{1,2}[.)]|(?i:action(?: item)?|todo|to do|next steps?):)? ?\p{Lu}[\pL'’ -]{1,30}?( to) (\pL+)`)

	// notPromised commits nobody, whatever it goes on to say.
	notPromised = pattern.New(`^(?:please|pls|kindly|can|could|would|if you (?:need|want|have any|ever))\b|\b(?:as|like) (?:i |we )?(?:promised|agreed)[,.]? (?:here|attached|please|i've|i have)`)
	// hedge stands before "will", and makes it a hope or a guess.
	hedge = pattern.New(`\b(?:hope|hoping|hopefully|expect|doubt|assume|guess|think|thinks|sure|suspect|imagine|bet|maybe|perhaps|probably|whether|if|unlikely|likely|` +
		`afraid|wonder|know (?:when|what|how))(?: that)?(?: \S+){1,3}$`)
	// notDone follows "will", and is nothing that one undertakes, unless it is doneAnyway.
	notDone = pattern.New(`^(?:not|never|probably|likely|hopefully|no|need|want|like|love|hate|miss|know|remember|recall|notice|appreciate|understand|enjoy|admit|say|bet|` +
		`cost|depend|mean|happen|agree|have to|take (?:a while|longer|time|about|\d|a few|two|three)|find (?:it|that|this)|spare|see (?:you|how|what|if)|be)\b`)
	doneAnyway = pattern.New(`^be (?:\w+ing|in touch|back to|there|on site)\b`)
)

// doer is whom an English sentence says will do something.
type doer struct {
	speaker bool // it is "I"
	subject int  // else the word at which their name ends; 0 if they have none
	at      int  // the byte at which the words that commit them start
}

// doerIn reads who will act from a sentence's grammar, since the classifier knows only a writer's own promises.
func doerIn(s Sentence, dated bool) (doer, bool) {
	if notPromised.MatchString(flatten(s.Text)) {
		return doer{}, false
	}
	for _, m := range willVerb.Regexp().FindAllStringSubmatchIndex(s.Text, -1) {
		if who, ok := subjectAt(s.Words, m[0]); ok && isVerb(Words(s.Text[m[2]:m[3]])[0]) && undertaken(s.Text[m[2]:]) && !hedge.MatchString(flatten(s.Text[:m[0]])) {
			who.at = m[0]
			return who, true
		}
	}
	if m := actionItem.Regexp().FindStringSubmatchIndex(s.Text); m != nil && ClassOf(s.Text[m[4]:m[5]]).Has(Common) &&
		(!s.Words[0].Capital || s.Words[0].Start > 0 || strings.Contains(s.Text[:m[2]], ":") || dated) {
		return subjectAt(s.Words, m[2])
	}
	return doer{}, false
}

var straighten = strings.NewReplacer("’", "'", "‘", "'", "*", "")

// flatten returns text in the form that patterns match.
func flatten(text string) string { return strings.ToLower(message.OneLine(straighten.Replace(text))) }

// isVerb tells "will send" from "will you" and "will ana".
func isVerb(w Word) bool {
	return !w.Class.Has(Grammar|Given) || alsoVerbs[w.Key]
}

// undertaken reports whether words start with something that a person sets out to do.
func undertaken(words string) bool {
	words = flatten(words)
	return !notDone.MatchString(words) || doneAnyway.MatchString(words)
}

var alsoVerbs = set("be do have let thank cc chase mark bill grant")

var doers = set("we he she they someone somebody team lawyer lawyers counsel solicitor solicitors accountant assistant colleague office auditor auditors")

// subjectAt returns who the words that end at a byte stand for, if for anyone.
func subjectAt(words []Word, end int) (doer, bool) {
	at := -1
	for at+1 < len(words) && words[at+1].End <= end {
		at++
	}
	if at < 0 {
		return doer{}, false
	}
	if words[at].Key == "and" { // "Ana is on it and will write": the subject opens the sentence
		for at = 0; at+1 < len(words) && words[at+1].Capital && words[at+1].Joint <= Spaced; {
			at++
		}
	}
	// "Ana from Quietlane will", "Ana in accounts will"
	for _, back := range []int{2, 3, 4} {
		if link := at - back + 1; link > 0 && (words[link].Key == "from" || words[link].Key == "at" || words[link].Key == "in") && namesSomeone(words, link-1) {
			return doer{subject: link}, true
		}
	}
	switch w := words[at]; {
	case w.Key == "i":
		return doer{speaker: at < 2 || words[at-1].Key != "and" || words[at-1].Joint != Spaced || !words[at-2].Class.Has(Given)}, true
	case doers[w.Key]:
		return doer{}, true
	case namesSomeone(words, at):
		return doer{subject: at + 1}, true
	}
	return doer{}, false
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
