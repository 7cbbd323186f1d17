package emaillog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
)

// letter is a message, ready to be read for names.
type letter struct {
	message.Letter
	label      string // its place in the thread
	prose      string // its own words
	sentences  []language.Sentence
	signature  string
	unfinished bool      // its last sentence is left out
	day        time.Time // what a line that quotes it is dated
	ownDay     bool      // which is its own date, and not the thread's
	stranger   string    // why nothing vouches for it, if nothing does
}

func readLetters(messages []message.Letter) []letter {
	letters := make([]letter, len(messages))
	for i, label := range labelsOf(messages) {
		m := letter{Letter: messages[i], label: label}
		var prose string
		body := strings.ReplaceAll(m.Body.String(), message.Withheld, "")
		prose, m.signature = mail.SplitSignature(body, m.Name.String())
		if m.Open && m.signature != "" && !strings.Contains(m.signature, "\n") && !strings.HasSuffix(body, "\n"+m.signature) {
			prose, m.signature = prose+" "+m.signature, "" // what follows the last stop may be a sentence's start
		}
		m.Forged = m.Forged || m.Quoted() && slices.ContainsFunc(messages, m.repeatsForged)
		m.prose, m.sentences = prose, language.Prose(prose)
		if last := len(m.sentences) - 1; (m.Open || m.Truncated) && last >= 0 && !m.sentences[last].Finished() && !signedAfter(body, m.signature) {
			m.sentences, m.unfinished = m.sentences[:last], true
		}
		letters[i] = m
	}
	return letters
}

// repeatsForged reports whether m quotes a message that failed DMARC, whose date may be false too.
func (m letter) repeatsForged(other message.Letter) bool {
	other.Date = time.Time{}
	return other.Forged && fingerprint(m.Letter).Same(fingerprint(other))
}

// signedAfter reports whether a body ends in a signature that stands apart, and so
// cannot be the cut end of a wrapped sentence.
func signedAfter(body, signature string) bool {
	first, _, _ := strings.Cut(signature, "\n")
	return signature != "" && strings.Contains(body, "\n\n"+first)
}

// labelsOf numbers the messages as the file shows them, and the quoted ones apart.
func labelsOf(messages []message.Letter) []string {
	labels := make([]string, len(messages))
	var shown []message.Letter
	for i, m := range messages {
		if !m.Quoted() {
			shown = append(shown, m)
			labels[i] = fmt.Sprintf("message %d", len(shown))
		}
	}
	quoted := 0
	for i, m := range messages {
		if !m.Quoted() {
			continue
		}
		quoted++
		labels[i] = fmt.Sprintf("quoted message %d", quoted)
		carries := func(c message.Letter) bool { return c.Date.Equal(m.Carried) && c.Hands()[0] == m.Quoters[0] }
		if at := slices.IndexFunc(shown, carries); at >= 0 && len(shown) > 1 {
			labels[i] += fmt.Sprintf(" (within message %d)", at+1)
		}
	}
	return labels
}

// onlyFlagged reports whether the message says nothing but what was withheld.
func (m letter) onlyFlagged() bool {
	return len(m.Flags) > 0 && !slices.ContainsFunc(m.sentences, func(s language.Sentence) bool { return s.Form != language.Greeting })
}

// doubt returns why a message's word is not taken alone, or nothing if it is.
func (l *Logger) doubt(m message.Letter) string {
	me := l.settings.Identity()
	unknown := func(address string) bool { return !me.Owns(address) && len(l.folder.Owners(address)) == 0 }
	switch i := slices.IndexFunc(m.Quoters, unknown); {
	case m.Relayed:
		return "an agent passed it in"
	case m.From == "":
		return "it has no From address"
	case m.Forged:
		return "it failed DMARC, so its sender counts as a stranger"
	case unknown(m.From):
		return "its sender, " + m.From + ", is in no file's aliases"
	case i >= 0 && m.Quoters[i] == "":
		return "it is only quoted, in a message that has no From address or failed DMARC"
	case i >= 0:
		return "it is only quoted, by " + m.Quoters[i] + ", who is in no file's aliases"
	}
	return ""
}
