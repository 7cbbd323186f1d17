package mail

import (
	"strings"

	"brainsd/internal/message"
)

// ChatContent returns what a chat message says, tidied and bounded as a mail's content is.
func ChatContent(sender, name, chat, text string, files []string) message.Content {
	c := message.Content{Names: map[string]string{}, Subject: tidyField(chat), Body: tidy(text)}
	if name = tidyField(name); name != "" {
		c.Names[sender] = name
	}
	for _, file := range files {
		c.Attachments = append(c.Attachments, tidyField(file))
	}
	keepVerbatim(&c, message.InBody, text)
	return c
}

// ChatWords returns a chat message without the lines that it quotes.
func ChatWords(text string) string {
	if !strings.Contains(text, "> ") {
		return text
	}
	var own strings.Builder
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, ">>> ") { // which quotes all the rest
			break
		} else if !strings.HasPrefix(line, "> ") {
			own.WriteString(line)
		}
	}
	return own.String()
}
