package mail

import (
	"strings"

	"brainsd/internal/pattern"
)

var (
	cardSender = pattern.New(`^([^<>:?!]{0,80}<[^<>\s]+@[^<>\s]+>|[^<>\s:]+@[^<>\s:]+)(?: via \S+)?\s*(.*)$`)
	cardName   = pattern.New(`^(?:me|You|\p{Lu}[\pL'’.-]*,?(?: [\pL'’.-]+){0,3})$`)
	cardTo     = pattern.New(`^(?:to|à|para|an|a) (\S.{0,200}[^.?!])$`)
	// shownTime is a line that only says when, in however few words.
	shownTime = pattern.New(`(?i)^(?:[\pL.-]{1,13},? +){0,3}\d[^<>@]{0,60}$`)
	timeOfDay = pattern.New(`\d:\d\d`)
	// clutter is the buttons, labels and page furniture that are copied with a thread.
	clutter = pattern.New(`(?i)^(?:(?:(?:reply(?: to)? all|reply|forward|add reaction|summari[sz]e|répondre|transférer|antworten|weiterleiten|responder|reenviar|` +
		`encaminhar|rispondi|inoltra)[\s|]*)+|inbox(?: ?[x×])?|external|boîte de réception|posteingang|recibidos|caixa de entrada|posta in arrivo|` +
		`\[(?:quoted text hidden|texte des messages précédents masqué|zitierter text ausgeblendet|el texto citado está oculto|` +
		`texto das mensagens anteriores oculto|testo tra virgolette nascosto)\]|\d+ (?:messages?|nachrichten?|mensajes?|mensagens?|messaggio?)|` +
		`(?:\d+|one) attachments?\b.{0,30}|.{0,3}scanned by gmail|(?:download all|save all to onedrive)\b.{0,40}|g?mail(?:\s.{0,80}<\S+>)?|outlook|` +
		`https://(?:mail\.google|outlook\.\w+)\.\w+/(?:mail|owa)/\S+(?:\s+\d+/\d+)?|\d+/\d+/\d+,? \d+:\d\d(?: ?[ap]m)?\s+.{0,80}mail - .*|` +
		`you (?:replied|forwarded this message) on .{0,40}|you don['’]t often get email from .{0,120}|attachments:|\d{1,2}/\d{1,2}|` +
		`page \d+(?: of \d+)?|…|\.\.\.|[*_]*\(?end of (?:thread|export|conversation)\.?\)?[*_]*)$`)
)

// cardAt reads a heading as webmail shows it: the sender on one line, then a
// time and the recipients in either order.
func cardAt(lines []string) heading {
	const reach = 10
	h := heading{layout: card}
	first := strings.TrimSpace(lines[0])
	if first == "" {
		return heading{}
	}
	var when string
	if m := cardSender.Regexp().FindStringSubmatch(truncate(first, maxField)); m != nil && (m[2] == "" || isShownTime(m[2])) {
		setSender(&h.letter, m[1])
		when, h.lines = m[2], 1
	} else if cardName.MatchString(first) && !clutter.MatchString(first) {
		setSender(&h.letter, first)
	} else {
		return heading{}
	}
	addressed := false
scan:
	for i := 1; i < min(len(lines), reach); i++ {
		line := strings.TrimSpace(lines[i])
		meaning, value, _ := readField(line)
		switch to := cardTo.Regexp().FindStringSubmatch(line); {
		case line == "" && when != "" && addressed:
			break scan
		case line == "" || clutter.MatchString(line) || line == "Attachments":
			continue
		case meaning == toLabel || meaning == ccLabel:
			addRecipients(&h.letter, value)
			addressed = true
		case meaning == otherLabel:
		case to != nil && !addressed:
			addRecipients(&h.letter, to[1])
			addressed = true
		case when == "" && isShownTime(line):
			when = line
		default:
			break scan
		}
		h.lines = i + 1
	}
	// A folded message shows only a name and a time. Missing it would give its words to the sender above.
	if when == "" {
		return heading{}
	}
	date := readDate(when)
	setDate(&h.letter, date, true)
	return h
}

func isShownTime(line string) bool { return shownTime.MatchString(line) && timeOfDay.MatchString(line) }
