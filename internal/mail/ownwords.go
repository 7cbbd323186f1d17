package mail

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// OwnWords returns what the author of a body wrote for this message: no quoted
// history, forwarded text, signature or legal footer.
func OwnWords(body string) string {
	lines := strings.Split(WithoutHistory(body), "\n")
	var own []string
	signed := false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case postscript.MatchString(line):
			signed = false
			own = append(own, "")
		case signatureMark.MatchString(line), len(own) > 0 && signsOff(line, lines[i+1:]):
			signed = true
		case deviceLine.MatchString(line):
			line = ""
		}
		if !signed {
			own = append(own, line)
		}
	}
	var kept []string
	for paragraph := range strings.SplitSeq(strings.Join(own, "\n"), "\n\n") {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" && !boilerplate.MatchString(paragraph) {
			kept = append(kept, paragraph)
		}
	}
	return strings.Join(kept, "\n\n")
}

// WithoutHistory removes earlier messages, keeping replies written between quoted lines.
func WithoutHistory(body string) string {
	lines := strings.Split(body, "\n")
	var own []string
	spoken := false // the author has written something
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		if strings.HasPrefix(line, ">") || initialledQuote.MatchString(line) {
			own = append(own, "")
			continue
		}
		if replyMark.MatchString(line) && !spoken {
			continue // a help desk puts it above its own words
		}
		if replyMark.MatchString(line) || headerBlock(lines[i:]) {
			break
		}
		n := attributionLines(lines[i:])
		if historyMark.MatchString(line) {
			n = 1
		}
		if n > 0 {
			if !quoteFollows(lines[i+n:]) {
				break // the history has no marks, so nothing below can be told from it
			}
			i += n - 1
			continue
		}
		own, spoken = append(own, lines[i]), spoken || line != ""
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
		if wroteWord.MatchString(joined) && (stamped || n == 0 && quoteFollows(lines[1:])) || n == 0 && datedAddress.MatchString(line) {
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
	if !fromField.MatchString(lines[0]) {
		return false
	}
	for _, line := range lines[1:min(len(lines), reach)] {
		if datedField.MatchString(line) {
			return true
		}
	}
	return false
}

// signsOff reports whether line closes the message, so that what follows is a
// signature. "Thanks!" may also open one, so the next line must be a name.
func signsOff(line string, rest []string) bool {
	const maxNameWords = 4
	if !signOff.MatchString(line) {
		return false
	}
	for _, next := range rest {
		words := strings.Fields(next)
		if len(words) == 0 {
			continue
		}
		if len(words) > maxNameWords || strings.ContainsAny(next, "?:") {
			return false
		}
		for _, word := range words {
			if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && len(words) > 1 && strings.Trim(word, "xo") != "" {
				return false
			}
		}
		return true
	}
	return false
}

var (
	historyMark = pattern.New(`(?i)^(?:[-_=*]{2,} ?(?:original (?:message|appointment)|forwarded (?:message|by)|reply message|` +
		`ursprüngliche nachricht|weitergeleitete nachricht|message d['’]origine|message transféré|mensaje (?:original|reenviado)|` +
		`mensagem (?:original|encaminhada)|messaggio (?:originale|inoltrato)|oorspronkelijk bericht|on .+ wrote ?-)|` +
		`(?:begin forwarded message|anfang der weitergeleiteten nachricht|début du message (?:réexpédié|transféré)|` +
		`inicio del mensaje reenviado|início da mensagem (?:re)?encaminhada|inizio messaggio inoltrato) ?:)`)
	replyMark        = pattern.New(`(?i)^\W*(?:please )?(?:type your |write your )?reply above this line`)
	attributionStart = pattern.New(`(?i)^(?:on|le|am|el|em|il|op|den|på|w dniu|in data|at|no dia|às) .*\d|^\d{1,4}[-./年]|^on (?:mon|tue|wed|thu|fri|sat|sun)`)
	wroteWord        = pattern.New(`(?i)(?:wrote|writes|a écrit|escribió|escreveu|ha scritto|napisał\S*|写道) ?[:：]$|(?:schrieb|schreef|skrev) .*:$`)
	datedAddress     = pattern.New(`\d{4}.*\d:\d\d.*<\S+@\S+> ?:$`)
	fromField        = pattern.New(`(?i)^\s*\**(?:from|von|de|da|van|från|fra|od|от|发件人|差出人) ?\**[:：]\** *\S`)
	datedField       = pattern.New(`(?i)^\s*\**(?:sent|date|subject|gesendet|datum|betreff|envoyé|objet|enviad[oa](?: el| em)?|fecha|asunto|` +
		`assunto|data|inviato|oggetto|verzonden|onderwerp|skickat|sendt|emne|temat|тема|主题|件名) ?\**[:：]`)

	initialledQuote = pattern.New(`^\pL{1,12}> `)

	signatureMark = pattern.New(`^(?:--|—|__)$`)
	deviceLine    = pattern.New(`(?i)^(?:sent (?:from|via|with|using) |get outlook for |envoyé de mon |von meinem .* gesendet|enviado (?:desde|do|de) |inviato da )[^?]*$`)
	postscript    = pattern.New(`(?i)^p\.?\s?(?:p\.?\s?)?s\b`)
	signOff       = pattern.New(`(?i)^(?:(?:(?:with )?(?:very )?(?:best|kind|kindest|warm|warmest) )?(?:regards|wishes)|all the best|best|cheers|warmly|` +
		`(?:many )?thanks(?: again| so much| in advance| (?:and|&) regards)?|thank you|(?:yours )?(?:sincerely|faithfully|truly)|yours|` +
		`(?:lots of |much )?love|take care|(?:talk|speak) soon|br|rgds|(?:bien )?cordialement|(?:viele|beste|liebe) grüße|` +
		`mit freundlichen grüßen|saludos|un saludo|atenciosamente|cordiali saluti)[ ,.!]*$`)
	boilerplate = pattern.New(`(?is)\bintended\s+(?:solely\s+|only\s+)?(?:for\s+the\s+(?:sole\s+|exclusive\s+)?(?:use|named|addressee|individual|person)|recipient)|` +
		`received\s+(?:this|it)\b.{0,40}\b(?:in\s+error|by\s+mistake)|^\W*(?:confidentiality\s+(?:notice|note)|disclaimer|legal\s+notice)\b|` +
		`^\W*(?:caution|warning|external)\W.{0,80}\b(?:outside|external)\b|^\W*you\s+don['’]t\s+often\s+get\s+email|` +
		`^[^.]*\b(?:before\s+printing|need\s+to\s+print\s+this)\b|^[-_]{20}.{0,200}\b(?:sponsored\s+by|mailing\s+list)\b|\bregistered\s+in\s+(?:england|scotland|ireland)`)
)
