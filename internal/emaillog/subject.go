package emaillog

import (
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/vault"
)

// subjectOf returns the earliest subject.
func subjectOf(letters []message.Letter) message.Cleared {
	for _, m := range letters {
		if topicOf(m) != "" && m.Subject.String() != message.Withheld {
			return m.Subject
		}
	}
	return message.Cleared{}
}

func orUntitled(title string) string {
	if title == "" {
		return "Untitled thread"
	}
	return title
}

// titleOf returns a subject without its prefixes, as inert text.
func titleOf(subject message.Cleared) string {
	if subject.String() == message.Withheld {
		return ""
	}
	parts := mail.SplitSubject(strings.NewReplacer("[[", "", "]]", "").Replace(subject.String()))
	return vault.Quote(strings.Join(append(slices.DeleteFunc(parts.Tags, gatewayTag.MatchString), parts.Base), " "), "")
}

var gatewayTag = regexp.MustCompile(`(?i)\b(?:ext|extern\pL*|spam|caution|warning|bulk)\b`)
