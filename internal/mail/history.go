package mail

import (
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// WithoutHistory removes earlier messages, keeping replies written between quoted lines.
func WithoutHistory(body string) string {
	lines := strings.Split(body, "\n")
	var own []string
	spoken := false // the author has written something
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		if line == "" || strings.HasPrefix(line, ">") || initialledQuote.MatchString(line) {
			own = append(own, "")
			continue
		}
		if marked := replyMark.MatchString(line); marked && !spoken {
			continue // a help desk puts it above its own words
		} else if marked || headerBlock(lines[i:]) {
			break
		}
		n := attributionLines(lines[i:])
		if historyMark.MatchString(line) || titlesHistory(lines[i:]) {
			n = 1
		}
		if n > 0 {
			if !quoteFollows(lines[i+n:]) {
				break // the history has no marks, so nothing below can be told from it
			}
			i += n - 1
			continue
		}
		own, spoken = append(own, lines[i]), true
	}
	return strings.Join(own, "\n")
}

// attributionLines returns how many lines "On Monday, Ana wrote:" takes at the
// start of lines, or 0. Clients wrap it.
func attributionLines(lines []string) int {
	const maxLines, maxLength = 3, 400
	for n, line := range lines[:min(len(lines), maxLines)] {
		if line = strings.TrimSpace(line); line == "" {
			return 0
		}
		if !strings.HasSuffix(line, ":") && !strings.HasSuffix(line, "：") {
			continue
		}
		joined := message.OneLine(strings.Join(lines[:n+1], " "))
		if len(joined) > maxLength || slices.ContainsFunc(lines[1:n+1], attributionStart.MatchString) {
			return 0
		}
		stamped := attributionStart.MatchString(joined) || n == 0 && strings.Contains(line, "@")
		if wroteWord.MatchString(joined) && (stamped || n == 0 && quoteFollows(lines[1:])) {
			return n + 1
		}
		// In any language, it has a date and an address.
		if (n == 0 || !year.MatchString(line)) && year.MatchString(joined) && (n == 0 || year.MatchString(lines[0])) &&
			(bracketedAddress.MatchString(joined) && clock.MatchString(joined) || n == 0 && (strings.Contains(line, "@") || clock.MatchString(line)) && quoteFollows(lines[1:])) {
			return n + 1
		}
	}
	return 0
}

func quoteFollows(lines []string) bool {
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			return strings.HasPrefix(line, ">")
		}
	}
	return false
}

// headerBlock reports whether lines start with the From, Sent, To and Subject
// lines that Outlook and forwards put above an earlier message.
func headerBlock(lines []string) bool {
	const reach = 8
	if !strings.ContainsAny(lines[0], ":：") {
		return false
	}
	below := lines[1:min(len(lines), reach)]
	if fromField.MatchString(lines[0]) && slices.ContainsFunc(below, datedField.MatchString) {
		return true
	}
	// In a language whose labels are not known, the shape must do.
	return mailboxField.MatchString(lines[0]) && slices.ContainsFunc(below, stampField.MatchString) && slices.ContainsFunc(below, mailboxField.MatchString)
}

// titlesHistory reports whether lines start with a title between rules, above a sender's field.
func titlesHistory(lines []string) bool {
	if !strings.Contains(lines[0], "--") {
		return false
	}
	m := ruledTitle.FindStringSubmatch(lines[0])
	if m == nil {
		return false
	}
	rest := append([]string{m[1]}, lines[1:min(len(lines), 6)]...) // Yahoo runs the fields on
	return slices.ContainsFunc(rest, mailboxField.MatchString)
}

var (
	historyMark = pattern.New(`(?i)^(?:[-_=*]{2,} ?(?:original (?:message|appointment)|(?:begin )?forwarded (?:message|by|text)|reply message|` +
		`ursprüngliche nachricht|weitergeleitete nachricht|message d['’]origine|message transféré|mensaje (?:original|reenviado)|` +
		`mensagem (?:original|encaminhada)|messaggio (?:originale|inoltrato)|oorspronkelijk bericht|on .+ wrote ?-)|` +
		`(?:begin forwarded message|anfang der weitergeleiteten nachricht|début du message (?:réexpédié|transféré)|` +
		`inicio del mensaje reenviado|início da mensagem (?:re)?encaminhada|inizio messaggio inoltrato) ?:)`)
	replyMark        = pattern.New(`(?i)^\W*(?:please )?(?:type your |write your )?reply above this line`)
	attributionStart = pattern.New(`(?i)^(?:on|le|am|el|em|il|op|den|på|w dniu|in data|at|no dia|às) .*\d|^\d{1,4}[-./年]|^on (?:mon|tue|wed|thu|fri|sat|sun)`)
	wroteWord        = pattern.New(`(?i)(?:wrote|writes|a écrit|escribió|escreveu|ha scritto|napisał\S*|写道) ?[:：]$|(?:schrieb|schreef|skrev)(?: .*)?:$`)
	year             = pattern.New(`\b(?:19|20)\d\d\b`)
	clock            = pattern.New(`\b\d\d?[:.]\d\d\b`)
	bracketedAddress = pattern.New(`[<(] ?\S+@\S+[>)]`)
	fromField        = pattern.New(`(?i)^\s*\**(?:from|von|de|da|van|från|fra|od|от|发件人|差出人) ?\**[:：]\** *\S`)
	datedField       = pattern.New(`(?i)^\s*\**(?:sent|date|subject|gesendet|datum|betreff|envoyé|objet|enviad[oa](?: el| em)?|fecha|asunto|` +
		`assunto|data|inviato|oggetto|verzonden|onderwerp|skickat|sendt|emne|temat|тема|主题|件名) ?\**[:：]`)

	ruledTitle   = regexp.MustCompile(`^\s*-{3,} ?\pL[\pL /.]{5,40} ?-{3,}(.*)`)
	mailboxField = pattern.New(`^\s*\**\pL[\pL -]{0,20}\**[:：].{0,80}\w@\w`)
	stampField   = pattern.New(`^\s*\**\pL[\pL -]{0,20}\**[:：].*\d{4}.*\d[:.]\d\d`)

	initialledQuote = pattern.New(`^\pL{1,12}> `)
)
