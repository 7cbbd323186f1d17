package emaillog

import (
	"strconv"

	"brainsd/internal/entities"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

// Prompt implements [review.Prompter].
func (h *handler) Prompt(r store.Review) review.Prompt {
	p := proposalOf(r)
	line := func(c Candidate) message.Cleared {
		return say("%s", Mention{Path: c.Path, Date: p.Date, Quote: p.Quote}.line(p.Entry))
	}
	prompt := review.Prompt{Effect: r.Effect}
	switch r.Kind {
	case kindMention:
		if len(p.Candidates) == 1 && p.Entry != "" {
			prompt.Effect, prompt.Line = say("this line is added to %s", p.Candidates[0].Path), line(p.Candidates[0])
		}
	case kindName:
		prompt.Effect = say("one line is added to the file that you choose")
		for i, c := range p.Candidates[:min(len(p.Candidates), listLimit)] {
			prompt.Choices = append(prompt.Choices, review.Choice{Answer: strconv.Itoa(i + 1), Label: say("%s (%s)", c.Name, c.Path), Line: line(c)})
		}
	case kindEntity:
		prompt.Effect, prompt.Answer = say("the file that you choose is created"), string(p.Type)
		for _, t := range entities.Types {
			prompt.Choices = append(prompt.Choices, review.Choice{Answer: string(t), Label: say("%s", entityPath(t, p.Name, 1))})
		}
	case kindDate:
		prompt.Effect, prompt.Field, prompt.Answer = say("it is logged under the date that you give"), review.Date, p.Date
	case kindFolder:
		prompt.Effect = say("entries go in logs, beneath the folder that you give, and %s is written to say so", setupFile)
		prompt.Field, prompt.Answer = review.Text, SuggestedLogs
	}
	return prompt
}
