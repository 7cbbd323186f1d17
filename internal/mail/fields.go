package mail

import (
	"strings"

	"brainsd/internal/pattern"
)

// label is the meaning of a header field that is written out for people.
type label int

const (
	noLabel label = iota
	fromLabel
	toLabel
	ccLabel
	dateLabel
	sentLabel
	subjectLabel
	filesLabel
	idLabel
	resultsLabel
	otherLabel
)

var labels = func() map[string]label {
	all := map[string]label{}
	for meaning, words := range map[label]string{
		fromLabel:    "from|von|de|da|mittente|van|från|fra|od|от|发件人|差出人",
		toLabel:      "to|an|à|a|pour|para|aan|till|til|do|кому|收件人|宛先",
		ccLabel:      "cc|bcc|cci|cco|ccn|kopie|kopie (cc)|copie à|copia|cópia|抄送",
		dateLabel:    "date|datum|fecha|data|日期",
		sentLabel:    "sent|gesendet|envoyé|enviado|enviada|enviado el|enviado em|enviada em|inviato|verzonden|skickat|sendt|发送时间|送信日時",
		subjectLabel: "subject|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|emne|temat|тема|主题|件名",
		filesLabel:   "attachment|attachments|anlagen|anhang|pièces jointes|datos adjuntos|anexos|allegati",
		idLabel:      "message-id",
		resultsLabel: "authentication-results",
		otherLabel: "reply-to|reply to|antwort an|répondre à|responder a|rispondi a|sender|participants|recipients|importance|priority|" +
			"sensitivity|categories|follow up flag|flag status|organization|in-reply-to|references|mime-version|content-type|" +
			"content-transfer-encoding|return-path|delivered-to|received|mailed-by|signed-by",
	} {
		for word := range strings.SplitSeq(words, "|") {
			all[word] = meaning
		}
	}
	return all
}()

var fieldLine = pattern.New(`^\s*(?:[-*+] +|#{1,6} +)?([*_]{0,2})(\pL[\pL ()-]{0,28}?)[*_]{0,2} ?[:：](?:[*_]{1,2}(?:\s|$))?\s*(.*?)(?:\s*(?:\\|<br ?/?>))?\s*$`)

// readField takes apart "From: Ana", "**From:** Ana" and the like.
func readField(line string) (meaning label, value string, bold bool) {
	const reach = 48 // of the colon
	if !strings.ContainsAny(line[:min(len(line), reach)], ":：") {
		return noLabel, "", false
	}
	m := fieldLine.Regexp().FindStringSubmatch(truncate(line, maxHeader))
	if m == nil {
		return noLabel, "", false
	}
	name := strings.ToLower(m[2])
	if strings.HasPrefix(name, "x-") {
		return otherLabel, m[3], false
	}
	return labels[name], m[3], m[1] != ""
}

// fieldsAt reads a block of header fields, in any order, at the start of lines.
func fieldsAt(lines []string) heading {
	const maxLines = 200
	h := heading{layout: plainFields}
	values := map[label]string{}
	last, spaced := noLabel, false
scan:
	for i, line := range lines[:min(len(lines), maxLines)] {
		meaning, value, bold := readField(line)
		_, seen := values[meaning]
		gap := i - h.lines
		switch text := strings.TrimSpace(line); {
		case text == "" && gap == 0 && i > 0:
			continue
		// After an empty line, a block goes on only if all its fields are set apart so.
		case meaning != noLabel && (!seen || meaning == otherLabel || meaning == ccLabel || meaning == resultsLabel) &&
			(gap == 0 || spaced || len(values) == 1 || meaning == filesLabel || meaning == otherLabel && values[sentLabel] != ""):
			if meaning == resultsLabel && seen {
				meaning = otherLabel // only the topmost counts
			}
			if last, spaced = meaning, spaced || gap > 0; bold {
				h.layout = boldFields
			}
			values[meaning] = strings.TrimPrefix(values[meaning]+", "+value, ", ")
		case meaning == noLabel && last != noLabel && gap == 0 && continues(last, values[last], line, lines[i+1:]):
			values[last] = strings.TrimSpace(values[last] + " " + text)
		default:
			break scan
		}
		h.lines = i + 1
	}
	if len(values) == 0 || !h.fill(values) {
		return heading{}
	}
	return h
}

// continues reports whether a line is the rest of the field above it.
func continues(field label, value, line string, below []string) bool {
	if value == "" && field != subjectLabel || strings.HasSuffix(value, "<") || strings.HasSuffix(value, ";") {
		return true
	}
	if len(below) > 0 {
		if next, _, _ := readField(below[0]); next != noLabel {
			return true
		}
	}
	switch field {
	case toLabel, ccLabel, otherLabel, resultsLabel:
		return strings.HasSuffix(value, ",") || strings.ContainsAny(line, "@=") && (line[0] == ' ' || line[0] == '\t' || strings.HasSuffix(line, ">"))
	}
	return false
}

// fill reports whether the fields are enough to introduce a message.
func (h *heading) fill(values map[label]string) bool {
	l := &h.letter
	setSender(l, strings.NewReplacer(`\<`, "<", `\>`, ">", `\_`, "_", "`", "").Replace(values[fromLabel]))
	addRecipients(l, values[toLabel])
	addRecipients(l, values[ccLabel])
	written := values[dateLabel] + values[sentLabel]
	setDate(l, headerDate(written), written != "")
	l.Subject, h.outlook = decodeField(values[subjectLabel]), values[sentLabel] != ""
	l.Forged = failsDMARC(values[resultsLabel])
	if ids := messageIDs(values[idLabel]); len(ids) > 0 {
		l.MessageID = ids[0]
	}
	for _, name := range splitList(values[filesLabel]) {
		if name = tidyField(name); name != "" {
			l.Attachments = append(l.Attachments, name)
		}
	}
	_, titled := values[subjectLabel]
	if !h.hasSender() {
		return written != "" && (titled || len(l.Recipients) > 0)
	}
	return l.From != "" || titled || h.outlook || !l.Date.IsZero()
}

// headerDate reads a date in a standard's form, or else as a program shows it.
func headerDate(value string) writtenDate {
	if d := readDate(value); !d.time.IsZero() {
		return d
	}
	t := parseDate(value)
	return writtenDate{time: t.UTC(), clock: !t.IsZero() && strings.Contains(value, ":")}
}

var dmarcFailure = pattern.New(`(?i)(?:^|[;\s])dmarc\s*=\s*fail\b`)

func failsDMARC(results string) bool { return dmarcFailure.MatchString(results) }

var runTogether = pattern.New(`(?:From|To|Cc|Sent|Date|Subject): `)

// unjoinFields breaks up the header blocks that some programs write on one line.
func unjoinFields(lines []string) []string {
	const fewest = 3
	var apart []string
	for _, line := range lines {
		if !strings.Contains(line, "From: ") {
			apart = append(apart, line)
			continue
		}
		marks := line[:len(line)-len(strings.TrimLeft(line, "> "))]
		starts := runTogether.Regexp().FindAllStringIndex(line, 2*fewest)
		if lead := strings.TrimSpace(line[len(marks):starts[0][0]]); len(starts) >= fewest && (lead == "" || historyMark.MatchString(lead)) {
			for i := len(starts) - 1; i >= 0; i-- {
				line = line[:starts[i][0]] + "\n" + marks + line[starts[i][0]:]
			}
		}
		apart = append(apart, strings.Split(line, "\n")...)
	}
	return apart
}

var bareField = pattern.New(`^(From|Date|To|Cc)[ \t]+[^\s:]`)

// restoreColons mends the header that Outlook on the web prints without them.
func restoreColons(lines []string) {
	for i := 0; i+1 < len(lines); i++ {
		if strings.HasPrefix(lines[i], "From") && strings.HasSuffix(lines[i], ">") && strings.HasPrefix(lines[i+1], "Date") {
			for ; i < len(lines) && bareField.MatchString(lines[i]) && (strings.Contains(lines[i], "@") || !isSentence(lines[i])); i++ {
				name := bareField.Regexp().FindStringSubmatch(lines[i])[1]
				lines[i] = name + ":" + lines[i][len(name):]
			}
		}
	}
}

// IsField reports whether a word labels a header field, in any language that is read.
func IsField(word string) bool { return labels[strings.ToLower(word)] != noLabel }
