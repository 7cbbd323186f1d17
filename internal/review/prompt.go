package review

import (
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Prompt is how a question is put where there is a form to fill in.
type Prompt struct {
	Effect  message.Cleared // what approving does, with no word of flags
	Line    message.Cleared // exactly what it writes, if that is one line
	Choices []Choice
	Field   Field
	Answer  string // that is taken if none is given; empty if there is none
}

// Choice is one answer to a question.
type Choice struct {
	Answer string
	Label  message.Cleared
	Line   message.Cleared // exactly what it writes, if anything
}

// Field is the kind of answer that a question takes, where that is no choice. Its values are those of an HTML input's type.
type Field string

// The kinds of field.
const (
	Text Field = "text"
	Date Field = "date"
)

// Prompter is a [Handler] whose questions take more than a yes, or write a line.
type Prompter interface {
	Prompt(store.Review) Prompt
}

// Prompt returns how a question is put.
func (q *Queue) Prompt(r store.Review) Prompt {
	if p, ok := q.handlers[r.Kind].(Prompter); ok {
		return p.Prompt(r)
	}
	return Prompt{Effect: r.Effect}
}
