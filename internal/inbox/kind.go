package inbox

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"brainsd/internal/chatfile"
	"brainsd/internal/mail"
	"brainsd/internal/msgfile"
	"brainsd/internal/textfile"
)

// kind is what a file holds. The values are the answers to a question.
type kind string

const (
	unknown  kind = ""
	mailKind kind = "mail"
	chat     kind = "chat"
	spoken   kind = "transcript"
)

const sniffSize = 64 << 10

var (
	transcriptName = regexp.MustCompile(`(?i)\.(?:vtt|srt|docx)$|(?:transcript|notes by gemini|closed.caption).*\.(?:txt|md)$`)
	captions       = regexp.MustCompile(`^(?:WEBVTT|\d+\n\d\d:\d\d:\d\d[,.]\d+ --> )`)
	// A speaker's turn: "Ana: ...", "[00:01:02] Ana: ...", "Ana  0:03" or "[Ana] 10:02:11".
	turn = regexp.MustCompile(`(?m)^(?:[\[(]?\d\d?:\d\d(?::\d\d)?[\])]? +)?[*\[]{0,2}(\p{Lu}[\pL'’., -]{0,40}?(?: \d)?)[*\]]{0,2}(?:\** ?:\** +\S|\s+\(?\d\d?:\d\d(?::\d\d)?\)?:? *$)`)
)

// kindOf tells a file by its start, whatever it is called.
func kindOf(start []byte) (k kind, head []byte) {
	head, _ = io.ReadAll(textfile.NewReader(bytes.NewReader(start))) // UTF-16 may be cut within a character
	if bytes.HasPrefix(start, []byte("PK\x03\x04")) {
		switch holds := func(name string) bool { return bytes.Contains(start, []byte(name)) }; {
		case holds("_chat.txt"), holds("WhatsApp"):
			return chat, head
		case holds("word/document.xml"):
			return spoken, head
		}
		return unknown, head
	}
	if msgfile.Is(start) || mail.IsMbox(head) || mail.IsEmlx(head) || mail.IsSource(head) {
		return mailKind, head
	}
	text, _ := textfile.Decode(head)
	text = strings.TrimSpace(text)
	switch isMail, speakers := mail.IsPaste(text), hasSpeakers(text); {
	case chatfile.Looks(text):
		return chat, head
	case captions.MatchString(text), speakers && !isMail:
		return spoken, head
	case isMail && (!speakers || mail.Looks(head)):
		return mailKind, head
	}
	return unknown, head
}

// hasSpeakers reports whether two people or more each speak more than once, for most of the text.
func hasSpeakers(text string) bool {
	const linesPerTurn = 8
	turns, speakers, all := map[string]int{}, 0, 0
	for _, m := range turn.FindAllStringSubmatch(text, -1) {
		if !mail.IsField(m[1]) {
			if turns[m[1]]++; turns[m[1]] == 2 {
				speakers++
			}
			all++
		}
	}
	return speakers >= 2 && all*linesPerTurn > strings.Count(text, "\n")
}
