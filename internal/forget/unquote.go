package forget

import (
	"slices"
	"strings"

	"brainsd/internal/mail"
	"brainsd/internal/message"
)

// unquoter returns a function that takes the words of theirs out of someone else's mail, and leaves everyone else's.
// Lines are matched by their words, since a client wraps what it quotes anew.
func unquoter(theirs []string) func(body string) string {
	const telling = 3 // words in a row; fewer may be anyone's
	var said strings.Builder
	whole := map[string]bool{}
	for _, body := range theirs {
		own := mail.WithoutHistory(body)
		said.WriteString(" " + message.OneLine(own) + " \n")
		for line := range strings.Lines(own) {
			whole[message.OneLine(line)] = true
		}
	}
	return func(body string) string {
		own, inQuote := strings.Split(mail.WithoutHistory(body), "\n"), false
		var kept []string
		for line := range strings.SplitSeq(body, "\n") {
			text := strings.TrimLeft(line, "> \t")
			words, continues := message.OneLine(text), inQuote
			inQuote = words != "" && !slices.Contains(own, line) && strings.Contains(said.String(), " "+words+" ") &&
				(continues || whole[words] || len(strings.Fields(words)) >= telling)
			if !inQuote {
				kept = append(kept, line)
			} else if !continues {
				kept = append(kept, strings.TrimSuffix(line, text)+message.Forgotten)
			}
		}
		return strings.Join(kept, "\n")
	}
}
