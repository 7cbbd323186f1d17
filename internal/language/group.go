package language

import (
	"slices"
	"strings"
)

var (
	answering  = set("yes yep yeah yup sure ok okay no nope sorry done certainly absolutely oui non si ja nein sim nao")
	hailing    = set("hi hey hello so ok and also btw can could will would")
	telling    = set("is was has had and said says told thinks wants or")
	secondWord = set("you your u ur tu vous du dich dir te ti voce")
)

// OpensWithAnswer reports whether words start with a yes, a no or the like.
func OpensWithAnswer(text string) bool {
	words := Words(text[:min(len(text), maxSentenceSize)])
	return len(words) > 0 && answering[words[0].Key]
}

// SpeaksToOther reports whether words open by naming one of others, or are a few
// that end so, and never address whoever has names.
func SpeaksToOther(words string, names, others []string) bool {
	const few = 4
	if all := Words(words[:min(len(words), maxSentenceSize)]); len(all) > 1 && len(all) <= few && !OpensWithAnswer(words) && !Before(all, len(all)-1).Class.Has(Grammar) ||
		len(all) == 2 && all[0].Key == "thanks" {
		if last := all[len(all)-1]; placeOf(all, words, others) == len(all)-1 && !last.Possessive {
			return true
		}
	}
	sentences := english().read(newPeople(names, others), words)
	return len(sentences) > 0 && sentences[0].to == toOther && !slices.ContainsFunc(sentences, func(s sentence) bool { return s.to == toMe || s.to == toAll })
}

// Mentions reports whether a text has a word of any of names, as a name.
func Mentions(text string, names []string) bool { return placeOf(Words(text), text, names) >= 0 }

// Calls reports whether a sentence is put to whoever has names, though no comma says
// so: "Sam what time?", "Could Sam confirm?" or "Are you coming Sam?".
func Calls(sentence string, names []string) bool {
	words := Words(sentence)
	at := placeOf(words, sentence, names)
	if at < 0 {
		return false
	}
	end := at + 1
	for end < len(words) && placeOf(words[end:end+1], sentence, names) == 0 {
		end++
	}
	if words[end-1].Possessive {
		return false
	}
	if end == len(words) && at > 0 {
		return !words[at-1].Class.Has(Grammar) && !objectOf[words[at-1].Key] && slices.ContainsFunc(words, func(w Word) bool { return secondWord[w.Key] })
	}
	opens := !slices.ContainsFunc(words[:at], func(w Word) bool { return !hailing[w.Key] })
	return opens && (end == len(words) || !telling[words[end].Key] && (!words[end].Capital || words[end].Class.Has(Everyday)))
}

// objectOf is verbs after which a name is spoken of, not to.
var objectOf = set("see seen saw ask asked tell told meet met call called know invite invited bring text thank")

func placeOf(words []Word, text string, names []string) int {
	who := newPeople(names, nil)
	return slices.IndexFunc(words, func(w Word) bool {
		return who[strings.ToLower(text[w.Start:w.End])] == toMe && (!w.Class.Has(Dictionary) || w.Capital && w.Joint != Clause)
	})
}
