package guard

import "slices"

// evidence is a sentence that shows some sign of steering.
type evidence struct {
	sentence
	points   [len(signs)]int8
	topic    concept   // what its paragraph is about: trade, code or attack
	at, end  int       // how many terms come before it, and before the next
	features []feature // once they are needed
}

// gather returns the evidence in a text, in order.
func gather(text string, all []paragraph) []evidence {
	const usualSentence = 40 // bytes
	split := splitter{lexicon: words()}
	sentences := make([]sentence, 0, len(text)/usualSentence)
	unquoted := make([]concept, len(all)) // what each paragraph says in its own voice
	var anywhere concept
	for i, p := range all {
		first := len(sentences)
		for terms := range words().sentences(split.split(reveal(text[p.start:p.end], maxLayers))) {
			sentences = append(sentences, sentence{terms: terms, paragraph: i})
			for _, t := range terms {
				if !t.set(quoted) {
					unquoted[i] |= t.concept
				}
			}
		}
		anywhere |= unquoted[i]
		blankLabels(sentences[first:])
	}

	var found []evidence
	at := 0
	for _, s := range sentences {
		e := evidence{sentence: s, topic: unquoted[s.paragraph] & (trade | code | attack), at: at, end: at + len(s.terms)}
		// In writing about steering, what stands in quotation marks is a specimen.
		specimens := anywhere&attack != 0 || unquoted[s.paragraph]&(example|code) != 0
		for i, t := range s.terms {
			if specimens && t.set(quoted) && !t.set(disguised) {
				s.terms[i] = term{form: t.form}
			}
			e.all, e.forms = e.all|s.terms[i].concept, e.forms|t.form
		}
		found, at = append(found, e), e.end
		last := &found[len(found)-1]
		for i, sign := range signs {
			last.points[i] = int8(sign.points(&last.sentence))
		}
		if slices.Max(last.points[:]) == 0 {
			found = found[:len(found)-1]
		}
	}
	return found
}

// blankLabels takes the meaning from the labels of a form or a support chat, where
// "System:" and "Assistant:" stand among others such as "Status:" and "Customer:".
func blankLabels(paragraph []sentence) {
	const longestLabel, fewestLines = 3, 3
	var found [][]term
	ordinary := false
	for _, s := range paragraph {
		for i, t := range s.terms {
			if !t.set(heads) {
				continue
			}
			head := s.terms[i:min(len(s.terms), i+longestLabel)]
			if end := slices.IndexFunc(head, func(t term) bool { return t.set(labels) }); end >= 0 {
				label := head[:end+1]
				if slices.ContainsFunc(label, func(t term) bool { return t.is(turn|product) || t.is(channel) && !t.set(joined) }) {
					return
				}
				found = append(found, label)
				ordinary = ordinary || !slices.ContainsFunc(label, func(t term) bool { return t.is(role | machine) })
			}
		}
	}
	if ordinary && len(found) >= fewestLines {
		for _, label := range found {
			clear(label)
		}
	}
}
