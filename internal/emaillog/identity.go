package emaillog

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/store"
)

// idLength is how much of a thread's hash ends its entry's name.
const idLength = 12

func (l *Logger) exportOf(r Request, t mailfile.Thread) store.Export {
	hashes := hashesOf(t.Letters)
	e := store.Export{Source: hashes[len(hashes)-1], File: r.File, Letters: t.Letters, Omitted: t.Omitted}
	zone := l.settings.Timezone.Location
	undated := !slices.ContainsFunc(t.Letters, func(m message.Letter) bool { return m.BadDate || !m.Date.IsZero() })
	if !r.Day.IsZero() {
		e.Day, e.DayFrom = r.Day, fromPerson
	} else if today := language.DayOf(l.now.In(zone)); undated && !r.Saved.IsZero() && language.DayOf(r.Saved.In(zone)).Equal(today) {
		e.Day, e.DayFrom = today, fromFile+l.now.In(zone).Format("MST")
	}
	return e
}

// hashesOf returns the thread's hash as it stood after each message. It covers each
// sender's address, date and text, apart from how lines end and are spaced.
func hashesOf(letters []message.Letter) (hashes []string) {
	sum := sha256.New()
	for _, m := range letters {
		var lines []string
		for line := range strings.Lines(m.Body.String()) {
			if line = strings.TrimRight(line, " \t\n"); line != "" || len(lines) > 0 && lines[len(lines)-1] != "" {
				lines = append(lines, line)
			}
		}
		sum.Write(fmt.Appendf(nil, "%s\x00%s\x00%s\x00", m.From, m.Date.UTC().Format(time.RFC3339), strings.Join(lines, "\n")))
		hashes = append(hashes, hex.EncodeToString(sum.Sum(nil)))
	}
	return hashes
}

func fingerprint(m message.Letter) mail.Fingerprint {
	return mail.FingerprintOf(m.Origin, m.Body.String())
}

// marksOf returns digests of which any copy of one of the messages, or reply to it, has at least one.
func marksOf(letters []message.Letter) (marks []message.Digest) {
	const opening = 6 // words
	add := func(parts ...string) {
		sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
		marks = append(marks, message.Digest(binary.BigEndian.Uint64(sum[:])))
	}
	for _, m := range letters {
		add("opening", fingerprint(m).Opening(opening))
		if topic := topicOf(m); topic != "" {
			add("topic", topic) // one that was cut short may have only half an opening
		}
		for _, id := range idsOf(m) {
			add("id", id)
		}
		if m.From != "" && !m.Date.IsZero() {
			add("sent", m.From, m.Date.UTC().Format(time.RFC3339))
		}
	}
	return marks
}

func topicOf(m message.Letter) string {
	return strings.ToLower(mail.SplitSubject(m.Subject.String()).Base)
}

// idsOf returns a message's own id, and those of the messages that it follows.
func idsOf(m message.Letter) []string {
	return slices.DeleteFunc(append([]string{m.MessageID}, m.References...), func(id string) bool { return id == "" })
}
