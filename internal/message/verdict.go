package message

import (
	"slices"
	"strings"
)

// Field is a part of a message that the guard scans.
type Field string

// The fields. Their values are stored, and shown.
const (
	InSubject     Field = "subject"
	InName        Field = "name"
	InAddress     Field = "address" // or the Message-ID, which goes into links
	InAttachment  Field = "attachment"
	InBody        Field = "body"
	InHidden      Field = "hidden"
	InAlternative Field = "alternative"
)

// Digest stands for some words, however they are wrapped or quoted.
type Digest int64

// Fault is one paragraph that steers. It holds none of the paragraph's text.
type Fault struct {
	Field     Field    `json:"field"`
	Paragraph int      `json:"paragraph"` // its place in the field, from 1
	Start     int      `json:"start"`     // with End, its bytes in the field
	End       int      `json:"end"`
	Reasons   []string `json:"reasons"` // in the guard's words, never the sender's
	Quoted    bool     `json:"quoted"`  // it is part of an earlier message that this one carries
	Whole     Digest   `json:"whole"`
	Runs      []Digest `json:"runs"` // of a few words each, to know it by a part
}

// Verdict is the guard's finding on one message.
type Verdict struct {
	Scanner  int     // the version of the rules that decided
	Score    float64 // from 0 to 1
	Faults   []Fault // within a field, in order
	Withheld []Fault // quotations of held text, without which it passes
	Outage   string  // why the classifier did not see all of it, if one is set and did not
	Blocked  bool    // its sender is blocked
}

// Flagged reports whether any paragraph steers.
func (v Verdict) Flagged() bool { return len(v.Faults) > 0 }

// Reasons returns the reasons of all faults, each once.
func (v Verdict) Reasons() []string {
	reasons := []string{}
	for _, fault := range v.Faults {
		for _, reason := range fault.Reasons {
			if !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		}
	}
	return reasons
}

// Scanned is a message with its verdict: the only form that the store accepts.
type Scanned struct {
	raw     *Raw // a pointer, so that printing shows none of it
	verdict Verdict
}

// Seal joins a message to its verdict. Only the guard and the store call it;
// the linter refuses any other caller.
func Seal(raw Raw, verdict Verdict) Scanned { return Scanned{&raw, verdict} }

// Unseal returns the message, whatever its verdict. Only the guard and the
// store call it; the linter refuses any other caller.
func Unseal(s Scanned) Raw { return *s.raw }

// Verdict returns the guard's finding.
func (s Scanned) Verdict() Verdict { return s.verdict }

// String keeps the text out of logs and errors.
func (Scanned) String() string { return "[a scanned message]" }

// Withheld stands in place of a paragraph that was taken out.
const Withheld = "[withheld by the guard]"

// Forgotten stands in place of a quote of someone whom the user has had forgotten.
const Forgotten = "[forgotten]"

// Without returns r with the faults in its subject, names and body withheld. A
// paragraph keeps its first quote marks, so that what is left still reads as a quotation.
func (r Raw) Without(faults []Fault) Raw {
	var body strings.Builder
	kept := 0
	for _, fault := range faults {
		switch fault.Field {
		case InSubject:
			r.Subject = Withheld
		case InName: // the sender's own is never a quotation
			r.Names = map[string]string{r.From: r.Names[r.From]}
		case InBody:
			words := strings.TrimLeft(r.Body[fault.Start:fault.End], "> \t")
			body.WriteString(r.Body[kept:fault.End-len(words)] + Withheld)
			kept = fault.End
		}
	}
	r.Body = body.String() + r.Body[kept:]
	return r
}
