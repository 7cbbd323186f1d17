package mail

import (
	"crypto/sha256"
	"encoding/hex"
	"net/textproto"
	"slices"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

const (
	maxReferences = 100
	maxIDLength   = 500
)

var bracketedID = pattern.New(`<([^<>]+)>`)

func messageIDs(value string) []string {
	var ids []string
	for _, m := range bracketedID.Regexp().FindAllStringSubmatch(value, -1) {
		ids = append(ids, strings.Join(strings.Fields(m[1]), "")) // folding may split an id
	}
	if len(ids) == 0 {
		ids = slices.DeleteFunc(strings.Fields(value), func(word string) bool { return !strings.Contains(word, "@") })
	}
	for i, id := range ids {
		ids[i] = truncate(tidy(id), maxIDLength)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

func ownID(header textproto.MIMEHeader) string {
	if ids := messageIDs(header.Get("Message-Id")); len(ids) > 0 {
		return ids[0]
	}
	return ""
}

func references(header textproto.MIMEHeader, own string) []string {
	ids := messageIDs(strings.Join(header.Values("References"), " "))
	if len(ids) > maxReferences {
		ids = slices.Delete(ids, 1, len(ids)-maxReferences+1) // the root and the latest
	}
	// Old clients add the sender's address here, which would join all their threads.
	if parents := messageIDs(withoutSender.Regexp().ReplaceAllString(header.Get("In-Reply-To"), "")); len(parents) > 0 {
		if !slices.Contains(ids, parents[0]) {
			ids = append(ids, parents[0])
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == own })
}

var withoutSender = pattern.New(`(?i)\bfrom [^<>]*<[^<>]*>`)

const (
	replyWords   = `re|aw|antw|sv|vs|odp|res|rif|r|ynt|ответ|回复|回覆|答复|απ`
	forwardWords = `fwd?|wg|tr|rv|enc|i|vl|doorst|pd|转发|轉寄`
)

var subjectPrefix = pattern.New(
	`(?i)^\s*(?:(?:(` + replyWords + `)|(` + forwardWords + `))\s*(?:\[\d+\]|\(\d+\)|\^\d+)?\s*[:：]|\[[^\]\d]{1,40}\])\s*`)

// Subject is a subject line, taken apart.
type Subject struct {
	Base    string   // without "Re:", "Fwd:" and tags such as "[EXTERNAL]"
	Tags    []string // those, as written
	Reply   bool
	Forward bool
}

// SplitSubject removes the prefixes that clients and gateways add to a subject.
// The outermost says whether it is a reply or a forward.
func SplitSubject(line string) Subject {
	s := Subject{Base: line}
	for {
		m := subjectPrefix.Regexp().FindStringSubmatch(s.Base)
		if m == nil || m[1]+m[2] == "" && len(m[0]) == len(s.Base) {
			return s
		}
		if !s.Reply && !s.Forward {
			s.Reply, s.Forward = m[1] != "", m[2] != ""
		}
		if m[1]+m[2] == "" {
			s.Tags = append(s.Tags, strings.TrimSpace(m[0]))
		}
		s.Base = s.Base[len(m[0]):]
	}
}

// topicOf returns a digest rather than the subject, because the envelope of a
// held message must hold none of its text.
func topicOf(line string) (topic string, reply bool) {
	subject := SplitSubject(line)
	base := strings.ToLower(message.OneLine(subject.Base))
	if base == "" {
		return "", subject.Reply
	}
	sum := sha256.Sum256([]byte(base))
	return hex.EncodeToString(sum[:8]), subject.Reply
}
