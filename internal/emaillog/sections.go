package emaillog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brainsd/internal/entities"
	"brainsd/internal/phrase"
	"brainsd/internal/store"
)

// Section is part of a report, in words.
type Section struct {
	Title string
	Lines []string
	Entry bool // the lines are the log entry's own
}

// Headline says what became of the thread.
func (r Report) Headline() string {
	what := fmt.Sprintf(`"%s"`, orUntitled(r.Subject))
	if len(r.Split) > 0 {
		what = count(len(r.Split), "thread")
	}
	did := map[Outcome]string{Logged: "Logged", Updated: "Updated", Unchanged: "Nothing new in", Waiting: "Waiting to log", Declined: "Did not log"}
	if r.DryRun {
		did[Logged], did[Updated], did[Waiting] = "Would log", "Would update", "Would ask before logging"
	}
	return fmt.Sprintf("%s %s (%s, from %s)", did[r.Outcome], what, count(r.Messages, "message"), r.File)
}

// Sections returns all that the report has to say below its headline.
func (r Report) Sections() []Section {
	var facts, questions []string
	if r.Entry != "" {
		facts = append(facts, "Entry: "+r.Entry)
	}
	if r.Date != "" {
		facts = append(facts, fmt.Sprintf("Date: %s (%s)", r.Date, r.DateSource))
	}
	for _, q := range r.Questions {
		questions = append(questions, tagged(q.ID, q.Summary+" "+q.Evidence), "If you approve: "+q.Effect)
		if q.ID != 0 {
			questions = append(questions, fmt.Sprintf("Decide with `brainsd review approve %s` or `brainsd review reject %[1]s`.", q.ID))
		}
	}
	mentions := func(pending bool) []string {
		return each(slices.DeleteFunc(slices.Clone(r.Mentions), func(m Mention) bool { return (m.Line == Pending) != pending }), Mention.describe)
	}
	var content []string
	if r.Content != "" {
		content = strings.Split(strings.TrimSpace(r.Content), "\n")
	}
	sections := []Section{
		{Lines: facts},
		{Title: "The entry", Lines: content, Entry: true},
		{Title: "The threads, split by Message-ID and References", Lines: capped(r.Split, "", "threads; --json lists them all")},
		{Title: "Questions", Lines: questions},
		{Title: "Mention lines", Lines: mentions(false)},
		{Title: "Pending your approval, and not written", Lines: mentions(true)},
		{Title: "Proposed new entities, not written", Lines: capped(each(r.Proposed, Proposal.describe), "", "")},
		{Title: "Ambiguous, with no line written", Lines: capped(each(r.Ambiguous, Ambiguity.describe), "", "")},
		{Title: "Flagged as a possible injection, and written nowhere", Lines: capped(each(r.Flagged, Flagged.describe), "", "")},
		{Title: "Links, not opened", Lines: capped(r.Links, "", "")},
		{Title: "Attachments, not opened", Lines: capped(r.Attachments, "", "")},
		{Title: "Addresses in the text, left out of quotes", Lines: capped(r.Addresses, "", "")},
		{Title: "Entity files", Lines: capped(each(r.Problems, DescribeProblem), "", "; `brainsd entities` lists them all")},
		{Title: "Notes", Lines: r.Notes},
	}
	return slices.DeleteFunc(sections, func(s Section) bool { return len(s.Lines) == 0 })
}

// Brief returns only what was written, and what is still asked.
func (r Report) Brief() (lines []string) {
	if r.Entry != "" && r.Outcome != Waiting {
		lines = append(lines, "Entry: "+r.Entry)
	}
	var asked []string
	ask := func(id store.ReviewID) {
		if id != 0 {
			asked = append(asked, id.String())
		}
	}
	for _, m := range r.Mentions {
		switch m.Line {
		case Written, CaughtUp:
			lines = append(lines, fmt.Sprintf(`%s gained: "%s"`, m.Path, m.Quote))
		case Pending:
			ask(m.Review)
		}
	}
	for _, q := range r.Questions {
		ask(q.ID)
	}
	for _, a := range r.Ambiguous {
		ask(a.Review)
	}
	for _, p := range r.Proposed {
		ask(p.Review)
	}
	if len(r.Flagged) > 0 {
		lines = append(lines, count(len(r.Flagged), "paragraph")+" flagged as a possible injection, and written nowhere.")
	}
	if asked != nil {
		lines = append(lines, "Still to decide in `brainsd review`: "+strings.Join(capped(asked, "", ""), ", "))
	}
	return lines
}

func tagged(id store.ReviewID, text string) string {
	if id == 0 {
		return text
	}
	return id.String() + " " + text
}

func (m Mention) describe() string {
	how := fmt.Sprintf("%s match", m.Match)
	if m.Signed {
		how += " in a signature that the sender's address bears out"
	} else if m.Match != entities.Exact {
		how += fmt.Sprintf(` on "%s"`, m.Written)
	}
	state := map[Line]string{
		ToWrite: "would be written", Written: "written", CaughtUp: "was missing, and is now caught up", Present: "has its line already",
		Pending: "gated, because " + m.Gate, Rejected: "rejected by you", Removed: "removed by you, and left so",
	}[m.Line]
	if strings.HasSuffix(m.Quote, "…") {
		how += ", quote truncated"
	}
	text := fmt.Sprintf(`%s (%s): %s. From %s, %s, %s: "%s"`, m.Name, m.Path, state, m.Message, m.Date, how, m.Quote)
	if m.Line != Pending {
		return text
	}
	return tagged(m.Review, text)
}

func (p Proposal) describe() string {
	return tagged(p.Review, fmt.Sprintf(`%s (%s). From %s: "%s"`, p.Name, p.Type, p.Message, p.Quote))
}

func (a Ambiguity) describe() string {
	choices := each(a.Candidates, func(c Candidate) string { return c.Name + " (" + c.Path + ")" })
	if choices = capped(choices, "", ""); a.Untracked != "" {
		choices = append(choices, a.Untracked+" (no file)")
	}
	return tagged(a.Review, fmt.Sprintf(`"%s" could be %s. From %s: "%s"`, a.Name, strings.Join(choices, " or "), a.Message, a.Quote))
}

func (f Flagged) describe() string {
	text := fmt.Sprintf("In %s, of %s, paragraph %d of its %s: %s", f.Message, cmp.Or(f.Date, "no date"), f.Paragraph, strings.NewReplacer("hidden", "hidden text", "alternative", "other version").Replace(string(f.Field)), strings.Join(f.Reasons, "; "))
	if f.Shown == "" {
		return text
	}
	return fmt.Sprintf(`%s. It starts "%s" (truncated)`, text, f.Shown)
}

// DescribeProblem puts what is wrong with a file in words.
func DescribeProblem(p entities.Problem) string {
	if p.Skipped {
		return p.Path + " is malformed, and skipped: " + p.Problem
	}
	return p.Path + ": " + p.Problem
}

func count(n int, noun string) string { return phrase.Count(n, noun, noun+"s") }
