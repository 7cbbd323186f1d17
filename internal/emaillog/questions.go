package emaillog

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

// The kinds of question. Their values are stored, and shown.
const (
	kindMention = "gated-mention"
	kindEntity  = "new-entity"
	kindName    = "ambiguous-name"
	kindDate    = "thread-date"
	kindFolder  = "log-folder"
	kindSplit   = "archive-split"
	kindRelayed = "agent-thread"
)

// proposal is a question's data: what a yes will write. It is stored as JSON.
type proposal struct {
	Date       string        `json:"date,omitempty"`
	Quote      string        `json:"quote,omitempty"`
	Entry      string        `json:"entry,omitempty"` // that the line links to
	Type       entities.Type `json:"type,omitempty"`
	Name       string        `json:"name,omitempty"`
	Candidates []Candidate   `json:"candidates,omitempty"`
}

func (p proposal) encode() string {
	data, _ := json.Marshal(p) // text always encodes
	return string(data)
}

func proposalOf(r store.Review) (p proposal) {
	_ = json.Unmarshal([]byte(r.Data), &p) // once it is carried out, there is none
	return p
}

// approve makes the line exactly the one that the person saw.
func (m *Mention) approve(answer store.Review) {
	p := proposalOf(answer)
	m.Date, m.Quote, m.Review = p.Date, p.Quote, answer.ID
}

// say fills a phrase with text from the thread or the vault.
func say(format message.Phrase, parts ...string) message.Cleared {
	cleared := make([]message.Cleared, len(parts))
	for i, part := range parts {
		cleared[i] = guard.Clear(part)
	}
	return message.Compose(format, cleared...)
}

// lineKey ends in a digest of the line, so that no id comes to stand for a line
// that the person was not shown.
func lineKey(thread store.Export, about, day, quote string) string {
	return fmt.Sprintf("%s/%s\n%.8x", thread.Source, about, sha256.Sum256([]byte(day+quote)))
}

// keyOf leaves that digest out: a decision covers the thread, however it grows.
func keyOf(q store.Question) questionKey {
	key, _, _ := strings.Cut(q.Key, "\n")
	return questionKey{q.Kind, key}
}

func mentionQuestion(thread store.Export, m Mention) store.Question {
	return store.Question{
		Kind: kindMention, Key: lineKey(thread, m.Path, m.Date, m.Quote),
		Summary:  say("Add a line to the file of %s?", m.Name),
		Evidence: say(`Named in %s of "%s", but %s.`, m.Message, orUntitled(titleOf(subjectOf(thread.Letters))), m.Gate),
		Effect:   say(`%s gains - %s: "%s" — [log entry](%s)`, m.Path, m.Date, m.Quote, m.link(thread.Entry)),
		Data:     proposal{Date: m.Date, Quote: m.Quote, Entry: thread.Entry, Candidates: []Candidate{{m.Name, m.Path}}}.encode(),
	}
}

func nameQuestion(thread store.Export, key string, a Ambiguity, doubt string) store.Question {
	var choices []string
	for i, c := range a.Candidates[:min(len(a.Candidates), listLimit)] {
		choices = append(choices, fmt.Sprintf("%d for %s (%s)", i+1, c.Name, c.Path))
	}
	var caveats string
	if a.Untracked != "" {
		caveats += " The thread also has " + a.Untracked + ", who has no file."
	}
	if doubt != "" {
		caveats += " Nothing vouches for that message: " + doubt + "."
	}
	return store.Question{
		Kind: kindName, Key: lineKey(thread, key, a.Date, a.Quote),
		Summary:  say(`Who is "%s" in "%s"?`, a.Name, orUntitled(titleOf(subjectOf(thread.Letters)))),
		Evidence: say(`%s: "%s"%s`, a.Date, a.Quote, caveats),
		Effect:   say("that line goes into the file that you pick with --answer: %s", strings.Join(choices, ", ")),
		Data:     proposal{Date: a.Date, Quote: a.Quote, Entry: thread.Entry, Candidates: a.Candidates}.encode(),
	}
}

// entityQuestion is keyed by the name alone, so one answer serves every thread.
func entityQuestion(key string, p Proposal) store.Question {
	return store.Question{
		Kind: kindEntity, Key: key,
		Summary:  say("Start a file for %s?", p.Name),
		Evidence: say(`%s: "%s"`, p.Date, p.Quote),
		Effect:   say("%s is created, of the type %s; for another type, add --answer person, organization or meeting", entityPath(p.Type, p.Name, 1), string(p.Type)),
		Data:     proposal{Date: p.Date, Type: p.Type, Name: p.Name}.encode(),
	}
}

func dateQuestion(e store.Export, subject string, own threadDay) store.Question {
	q := store.Question{
		Kind: kindDate, Key: e.Source,
		Summary:  say(`What is the date of "%s", in %s?`, orUntitled(subject), filepath.Base(e.File)),
		Evidence: say("Nothing was written, because %s.", own.doubt),
		Effect:   say("it is logged under the date that you give with --answer YYYY-MM-DD"),
	}
	if !own.day.IsZero() {
		q.Effect, q.Data = say("it is logged under %s, or the date that you give with --answer YYYY-MM-DD", date(own.day)), proposal{Date: date(own.day)}.encode()
	}
	return q
}

func folderQuestion() store.Question {
	return store.Question{
		Kind: kindFolder, Key: setupFile,
		Summary:  say("Where in the vault should the email log be kept?"),
		Evidence: say("%s names no log_folder, so nothing was written.", setupFile),
		Effect: say("entries go in %s/logs, or under the folder that you give with --answer, and %s is written with these three lines: %s",
			SuggestedLogs, setupFile, strings.ReplaceAll(strings.TrimSpace(setupText(SuggestedLogs)), "\n", " | ")),
		Data: proposal{Name: SuggestedLogs}.encode(),
	}
}

func splitQuestion(key, file string, threads []string) store.Question {
	return store.Question{
		Kind: kindSplit, Key: key,
		Summary:  say("Log %s as %s?", filepath.Base(file), count(len(threads), "thread")),
		Evidence: say("%s", strings.Join(capped(threads, "", "threads"), "; ")),
		Effect:   say("each gets its own entry and lines"),
	}
}

func relayedQuestion(e store.Export) store.Question {
	return store.Question{
		Kind: kindRelayed, Key: e.Source,
		Summary:  say("Log the thread that an agent passed in?"),
		Evidence: say(`%s. It starts: "%s"`, describe(e.Letters), e.Letters[0].Body.Shorten(300).String()),
		Effect:   say("its log entry is written, and each line for someone's file is put to you by itself"),
	}
}

// askAgain asks for the log folder even if that was answered before, since it is not set now.
func askAgain(tx *store.Tx, q store.Question, now time.Time) (store.Review, error) {
	r, err := review.Ask(tx, q, now)
	if err != nil || r.Kind != kindFolder || r.State == store.Pending || r.State == store.Approved && r.Data != "" {
		return r, err
	}
	r.Answer, r.AskedAt = "", now
	if err := review.Lapse(tx, r); err != nil {
		return r, err
	}
	return review.Ask(tx, q, now)
}
