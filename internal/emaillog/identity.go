package emaillog

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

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
	} else if today := dayOf(l.now.In(zone)); undated && !r.Saved.IsZero() && dayOf(r.Saved.In(zone)).Equal(today) {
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

// marksOf returns digests of which another copy of any of the messages has at least one.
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
		if m.MessageID != "" {
			add("id", m.MessageID)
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

// union is a logged thread joined with another export.
type union struct {
	letters         []message.Letter
	added, improved int
}

func join(logged, export []message.Letter) union {
	var all mail.Distinct[message.Letter]
	all.Merge(logged, fingerprint)
	added, improved := all.Merge(export, fingerprint)
	return union{all.Kept, added, improved}
}

// sameThread reports whether an export is of a logged thread. They must share a
// message, and more than chance or a form letter would explain.
func sameThread(logged, export []message.Letter, me message.Identity) bool {
	shared := len(export) - join(logged, export).added
	if shared == 0 {
		return false
	}
	ids, topics, people := map[string]bool{}, map[string]bool{}, map[string]bool{}
	var prints []mail.Fingerprint
	for _, m := range logged {
		ids[m.MessageID], topics[topicOf(m)], prints = true, true, append(prints, fingerprint(m))
		for _, address := range slices.Concat([]string{m.From}, m.To, m.Quoters) {
			if address != "" && !me.Owns(address) {
				people[address] = true
			}
		}
	}
	var titled, sameTopic, telling, others, familiar bool
	for _, m := range export {
		if slices.ContainsFunc(append([]string{m.MessageID}, m.References...), func(id string) bool { return id != "" && ids[id] }) {
			return true
		}
		topic, f := topicOf(m), fingerprint(m)
		titled, sameTopic = titled || topic != "", sameTopic || topic != "" && topics[topic]
		telling = telling || f.Telling() && slices.ContainsFunc(prints, f.Same)
		if m.From != "" && !me.Owns(m.From) {
			others, familiar = true, familiar || people[m.From]
		}
	}
	delete(topics, "")
	branched := shared < len(logged) && shared < len(export)
	if others && len(people) > 0 && !familiar { // two answers to one form letter
		return false
	}
	return sameTopic || telling && (!branched || !titled || len(topics) == 0)
}
