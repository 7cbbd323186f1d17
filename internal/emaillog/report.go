package emaillog

import (
	"fmt"

	"brainsd/internal/entities"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Outcome is what became of a thread.
type Outcome string

// The outcomes. In a dry run, they say what would.
const (
	Logged    Outcome = "logged"
	Updated   Outcome = "updated"
	Unchanged Outcome = "unchanged"
	Waiting   Outcome = "waiting"
	Declined  Outcome = "declined"
)

// Line is what became of a mention's line.
type Line string

// The states of a line.
const (
	ToWrite  Line = "planned"
	Written  Line = "written"
	CaughtUp Line = "caught-up" // an earlier run should have written it
	Present  Line = "present"
	Pending  Line = "pending"
	Rejected Line = "rejected"
	Removed  Line = "removed" // by the person
)

func (l Line) shown() bool { return l == Written || l == CaughtUp || l == Present }

// Report is all that a run found in one thread, and did.
type Report struct {
	File         string  `json:"file"`
	Outcome      Outcome `json:"outcome"`
	DryRun       bool    `json:"dryRun"`
	Subject      string  `json:"subject"`
	Messages     int     `json:"messages"`
	Omitted      int     `json:"omitted"` // earlier messages that were not read
	Date         string  `json:"date"`
	DateSource   string  `json:"dateSource"`
	SourceThread string  `json:"sourceThread"`
	Entry        string  `json:"entry"`
	Content      string  `json:"content"`

	Questions   []Asked            `json:"questions"` // that must be answered before anything is written
	Split       []string           `json:"split"`     // the threads of an archive that waits
	Updates     []Update           `json:"updates"`
	Mentions    []Mention          `json:"mentions"`
	Proposed    []Proposal         `json:"proposed"`
	Ambiguous   []Ambiguity        `json:"ambiguous"`
	FollowUps   []FollowUp         `json:"followUps"`
	Flagged     []Flagged          `json:"flagged"`
	Links       []string           `json:"links"`
	Attachments []string           `json:"attachments"`
	Addresses   []string           `json:"addresses"` // in the text, and left out of quotes
	Problems    []entities.Problem `json:"problems"`
	Notes       []string           `json:"notes"`

	Unfinished bool `json:"-"` // the file ends in the middle of a sentence
}

// Asked is a question that holds up a thread.
type Asked struct {
	ID       store.ReviewID `json:"id,omitzero"`
	Kind     string         `json:"kind"`
	Summary  string         `json:"summary"`
	Evidence string         `json:"evidence"`
	Effect   string         `json:"effect"`
}

// Update is one of the thread's most telling sentences.
type Update struct {
	Date    string `json:"date"`
	From    string `json:"from"`
	Quote   string `json:"quote"`
	Summary string `json:"summary,omitempty"` // what it comes to, in the model's words
}

// Mention is an entity that the thread names.
type Mention struct {
	Name    string         `json:"name"`
	Type    entities.Type  `json:"type"`
	Path    string         `json:"path"`
	Match   entities.How   `json:"match"`
	Written string         `json:"as"` // in the message
	Signed  bool           `json:"signature"`
	Quote   string         `json:"quote"`
	Date    string         `json:"date"`
	Message string         `json:"message"`
	Line    Line           `json:"line"`
	Gate    string         `json:"gate,omitempty"` // why it needs approval
	Review  store.ReviewID `json:"review,omitzero"`
}

// Proposal is a name that has no file.
type Proposal struct {
	Type    entities.Type  `json:"type"`
	Name    string         `json:"name"`
	Quote   string         `json:"quote"`
	Date    string         `json:"date"`
	Message string         `json:"message"`
	Review  store.ReviewID `json:"review,omitzero"`
}

// Ambiguity is a name that could be more than one's.
type Ambiguity struct {
	Name       string         `json:"name"`
	Candidates []Candidate    `json:"candidates"`
	Untracked  string         `json:"untracked,omitempty"` // one more, who has no file
	Quote      string         `json:"quote"`
	Date       string         `json:"date"`
	Message    string         `json:"message"`
	Review     store.ReviewID `json:"review,omitzero"`
}

// Candidate is a file that a name could mean.
type Candidate struct {
	Name string `json:"name"`
	Path string `json:"path"`
}

// FollowUp is a stated commitment.
type FollowUp struct {
	Quote   string `json:"quote"`
	Owner   string `json:"owner"` // empty if none is stated
	When    string `json:"when"`  // as written
	Due     string `json:"due"`   // the day that it means, if that is plain
	Vouched bool   `json:"vouched"`
	ByModel bool   `json:"byModel,omitempty"`
}

// Flagged is a paragraph that the guard withheld.
type Flagged struct {
	message.Flag
	Message string `json:"message"`
	Date    string `json:"date"`
	Shown   string `json:"fragment,omitempty"` // empty unless a command fills it in for printing
}

func newReport(e store.Export) Report {
	return Report{
		File: e.File, Subject: titleOf(subjectOf(e.Letters)), Messages: len(e.Letters),
		Questions: []Asked{}, Split: []string{}, Updates: []Update{}, Mentions: []Mention{}, Proposed: []Proposal{}, Ambiguous: []Ambiguity{},
		FollowUps: []FollowUp{}, Flagged: []Flagged{}, Links: []string{}, Attachments: []string{}, Addresses: []string{},
		Problems: []entities.Problem{}, Notes: []string{},
	}
}

// Awaits returns the question that the thread waits for, or 0.
func (r Report) Awaits() store.ReviewID {
	if len(r.Questions) == 0 {
		return 0
	}
	return r.Questions[0].ID
}

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (r *Report) noteFlags(messages []message.Letter) {
	for i, label := range labelsOf(messages) {
		for _, flag := range messages[i].Flags {
			f := Flagged{Flag: flag, Message: label}
			if sent := messages[i].Date; !sent.IsZero() {
				f.Date = date(sent.UTC())
			}
			r.Flagged = append(r.Flagged, f)
		}
	}
}

// noteThread says what was not read, and returns the earliest subject.
func (r *Report) noteThread(thread store.Export, letters []letter) message.Cleared {
	subject := subjectOf(thread.Letters)
	r.Subject, r.Messages, r.Omitted = titleOf(subject), len(letters), thread.Omitted
	if r.Omitted > 0 {
		r.note("The thread is over the limits under email_log, so it was truncated to its latest %s. The %d before them may hold names or dates. "+
			"The id covers only what was read, and the subject is the earliest read, %q.", count(len(letters), "message"), r.Omitted, r.Subject)
	}
	for _, m := range letters {
		if m.Truncated {
			r.note("The text of %s was truncated to its first 1 MB.", m.label)
		}
		if r.Unfinished = r.Unfinished || m.unfinished; m.unfinished {
			r.note("The last sentence of %s may be unfinished, so it was not used.", m.label)
		}
	}
	return subject
}
