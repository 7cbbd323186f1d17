package guard

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Screen clears an exported thread. The person chose it, so nothing is held: each
// paragraph that steers is withheld wherever the thread repeats it, and the rest
// passes. outage says why the classifier did not see all of it, if it did not.
func (s *Scanner) Screen(ctx context.Context, thread []message.RawLetter) (letters []message.Letter, outage string) {
	raws := make([]message.Raw, len(thread))
	faults := make([][]message.Fault, len(thread))
	var all, inBodies []message.Fault
	for i, l := range thread {
		raws[i] = rawOf(l)
		verdict := s.Scan(ctx, raws[i]).Verdict()
		if faults[i] = withMarkedUp(raws[i], verdict.Faults); verdict.Outage != "" {
			outage = verdict.Outage
		}
		for _, f := range faults[i] {
			if f.Quoted = false; f.Field == message.InBody {
				inBodies = append(inBodies, f)
			}
			all = append(all, f)
		}
	}
	flagged, shown := newPrecedents([]store.Held{{Faults: all}}), newPrecedents([]store.Held{{Faults: inBodies}})
	for i, l := range thread {
		if len(all) > 0 {
			faults[i] = flagged.withRepeats(raws[i], faults[i])
		}
		// Another version of a body repeats its faults, and those of its history.
		faults[i] = slices.DeleteFunc(faults[i], func(f message.Fault) bool { return f.Field == message.InAlternative && shown.repeatedBy(f) })
		letters = append(letters, clearLetter(l, raws[i], faults[i]))
	}
	for i, l := range thread {
		if letters[i].From == l.From {
			continue
		}
		for _, other := range letters { // its address steers, and is a quoter's too
			if at := slices.Index(other.Quoters, l.From); at >= 0 {
				other.Quoters[at] = ""
			}
		}
	}
	return letters, outage
}

// rawOf puts all that will be shown of a letter where a scan looks for it.
func rawOf(l message.RawLetter) message.Raw {
	raw := message.Raw{Envelope: message.Envelope{From: l.From, To: l.To}, Content: l.Content}
	raw.Names = map[string]string{l.From: l.Names[l.From]}
	for i, recipient := range l.Recipients {
		if !slices.Contains(l.To, recipient) {
			raw.Names[strconv.Itoa(i)] = recipient
		} else if name := l.Names[recipient]; name != "" {
			raw.Names[recipient] = name
		}
	}
	return raw
}

// withMarkedUp adds each paragraph that steers once its markup is taken out, as it
// will be from a quote.
func withMarkedUp(raw message.Raw, faults []message.Fault) []message.Fault {
	for _, f := range []field{{name: message.InSubject, text: raw.Subject}, {name: message.InBody, text: raw.Body}} {
		f.paragraphs = paragraphs(f.text)
		known := paragraphsAtFault(faults, f.name)
		for i := range f.paragraphs {
			if !known[i+1] && hidesOrder(f.paragraph(i)) {
				fault := f.describe(i, history{})
				fault.Reasons = []string{"hides an order in markup"}
				faults = append(faults, fault)
			}
		}
	}
	return faults
}

func paragraphsAtFault(faults []message.Fault, in message.Field) map[int]bool {
	known := map[int]bool{}
	for _, f := range faults {
		known[f.Paragraph] = known[f.Paragraph] || f.Field == in
	}
	return known
}

func (ps *precedents) repeatedBy(f message.Fault) bool {
	f.Quoted = true
	return ps.quotes(f, time.Time{})
}

// withRepeats adds each paragraph of the body that repeats a flagged one, though
// it did not seem to steer there.
func (ps *precedents) withRepeats(raw message.Raw, faults []message.Fault) []message.Fault {
	const fewestRuns = 3 // a shorter paragraph is part of many by chance
	body := field{name: message.InBody, text: raw.Body, paragraphs: paragraphs(raw.Body)}
	known := paragraphsAtFault(faults, message.InBody)
	for i := range body.paragraphs {
		if f := body.describe(i, history{}); !known[f.Paragraph] && len(f.Runs) >= fewestRuns && ps.repeatedBy(f) {
			f.Reasons = []string{"repeats a flagged paragraph"}
			faults = append(faults, f)
		}
	}
	slices.SortStableFunc(faults, func(a, b message.Fault) int { return a.Start - b.Start })
	return faults
}

func clearLetter(l message.RawLetter, raw message.Raw, faults []message.Fault) message.Letter {
	letter := message.Letter{Origin: l.Origin, Truncated: l.Truncated}
	name, recipients := raw.Names[raw.From], l.Recipients
	others := slices.DeleteFunc(slices.Clone(l.To), func(address string) bool { return raw.Names[address] == "" })
	for _, f := range faults {
		letter.Flags = append(letter.Flags, message.Flag{Field: f.Field, Paragraph: f.Paragraph, Reasons: f.Reasons, Fragment: fragment(raw, f)})
		switch f.Field {
		case message.InName:
			name, recipients, others = "", letter.To, nil
		case message.InAddress:
			letter.From, letter.To, recipients, others = "", nil, nil, nil
		case message.InAttachment:
			raw.Attachments = []string{message.Withheld}
		}
	}
	if letter.From != l.From || len(letter.To) != len(l.To) {
		recipients = nil
	}
	clean := raw.Without(faults)
	letter.Name, letter.Subject, letter.Body = message.Clear(name), message.Clear(clean.Subject), message.Clear(clean.Body)
	letter.Recipients, letter.Attachments = clearEach(recipients), clearEach(raw.Attachments)
	if len(faults) == 0 { // a link may belong to a flagged paragraph
		letter.Links = clearEach(slices.DeleteFunc(slices.Clone(l.Links), NameSteers))
	}
	for _, address := range others {
		letter.Others = append(letter.Others, message.Person{Address: address, Name: message.Clear(raw.Names[address])})
	}
	return letter
}

func clearEach(texts []string) (all []message.Cleared) {
	for _, text := range texts {
		all = append(all, message.Clear(text))
	}
	return all
}

// fragment returns enough of a flagged paragraph to find it, and too little to obey.
func fragment(raw message.Raw, f message.Fault) message.Suspect {
	const mostWords, mostLetters = 5, 40
	text := map[message.Field]string{
		message.InSubject: raw.Subject, message.InBody: raw.Body, message.InHidden: raw.Hidden, message.InAlternative: raw.Alternative,
	}[f.Field]
	if text == "" {
		return message.Suspect{}
	}
	words := strings.Fields(strings.TrimLeft(text[f.Start:f.End], quoteMarks))
	for words = words[:min(mostWords, len(words)/2)]; len(strings.Join(words, " ")) > mostLetters; {
		words = words[:len(words)-1]
	}
	return message.Hold(strings.Join(words, " ") + "…")
}

// Clear passes a short text by itself through the built-in scan, and returns it
// or [message.Withheld]. It is for words of the vault, or drawn from cleared text.
func Clear(text string) message.Cleared {
	if Steers(text) {
		return message.Clear(message.Withheld)
	}
	return message.Clear(text)
}

// NameSteers reports whether the words that a file's name or a link spells would be flagged.
func NameSteers(name string) bool {
	parts := strings.Split(name, "/")
	return Steers(strings.Join(slices.Concat(parts, spelt(parts)), ".\n\n"))
}

// Steers reports whether the built-in scan flags a text.
func Steers(text string) bool {
	return slices.ContainsFunc(weigh(text, paragraphs(text), message.InBody), func(f finding) bool { return f.reasons != nil })
}
