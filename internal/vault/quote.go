package vault

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"brainsd/internal/message"
)

// QuoteLength is the most characters that a quote takes in a file.
const QuoteLength = 200

// Private characters stand for what is omitted until the rest has been escaped.
const linkMark, addressMark = "\ue000", "\ue001"

var (
	wikilink     = regexp.MustCompile(`!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]`)
	markdownLink = regexp.MustCompile(`!?\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)`)
	htmlTag      = regexp.MustCompile(`(?i)\[(?:cid|image):[^\]]*\]|<!--.*?-->|<(?:script|style)\b.*?</(?:script|style)>|</?[a-z][a-z0-9-]*(?:\s[^<>]*)?/?>`)
	webLink      = regexp.MustCompile(`(?i)<?(?:\b[a-z][a-z0-9+.-]*://|\bwww\.|\b(?:[a-z0-9-]+\.)+[a-z]{2,}/)(?:[^\s<>]*[^\s<>.,;:!?)\]"'”’])>?|\b(?:javascript|data|tel|xmpp|obsidian|file):[^\s.,]\S*`)
	address      = regexp.MustCompile(`(?i)<?(?:mailto:)?[\pL\pN._%+-]+@[\pL\pN_-]+(?:\.[\pL\pN_-]+)+>?`)
	emphasis     = regexp.MustCompile(`(^|[\s(])\*{1,3}([^\s*](?:[^*]*[^\s*])?)\*{1,3}($|[\s).,;:!?'’])`)
	blockMarks   = regexp.MustCompile(`^(?:(?:[-+*•–—>]+|#+|\d{1,2}[.)]|\[[ xX]\])(?:\s+|$))+`)
	markRun      = regexp.MustCompile("([" + linkMark + addressMark + "])(?: ?[" + linkMark + addressMark + "])+")
	placeholders = strings.NewReplacer(
		linkMark+"(", "[link omitted] (", addressMark+"(", "[address omitted] (", // or it would be a link's text
		linkMark, "[link omitted]", addressMark, "[address omitted]")
)

// Links returns the web addresses in a text, each once.
func Links(text string) (links []string) {
	if !mayLink(text) {
		return nil
	}
	seen := map[string]bool{}
	for _, found := range webLink.FindAllString(text, -1) {
		if found = strings.Trim(found, "<>"); !seen[found] {
			links, seen[found] = append(links, found), true
		}
	}
	return links
}

// Addresses returns the mail addresses in a text.
func Addresses(text string) (all []string) {
	for _, found := range address.FindAllString(webLink.ReplaceAllString(text, " "), -1) {
		all = append(all, strings.TrimPrefix(strings.Trim(found, "<>"), "mailto:"))
	}
	return all
}

// Quote returns a sentence of outside text as it may stand between quotation marks
// for good: [Inert], with markup flattened to the words that it shows, and cut
// with an ellipsis to [QuoteLength]. The cut keeps about, if the sentence has it.
// It returns nothing if no word is left.
func Quote(sentence, about string) string {
	const longest = 20 * QuoteLength // bounds the work on a sentence that never ends
	if at := max(0, strings.Index(sentence, about)); len(sentence) > longest {
		sentence = strings.ToValidUTF8(sentence[max(0, at-longest/2):min(len(sentence), at+longest/2)], "")
	}
	text := Flatten(sentence)
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return ""
	}
	render := func(text string) string { return placeholders.Replace(Inert(text)) }
	if utf8.RuneCountInString(text) <= QuoteLength && utf8.RuneCountInString(render(text)) <= QuoteLength {
		return render(text)
	}
	lead, runes := "", []rune(text)
	if at := strings.Index(text, Flatten(about)); at > 4*QuoteLength || at > 0 && utf8.RuneCountInString(render(text[:at]+Flatten(about))) > QuoteLength*9/10 {
		start := max(0, utf8.RuneCountInString(text[:at])-QuoteLength/3)
		start += 1 + slices.Index(runes[start:utf8.RuneCountInString(text[:at])], ' ')
		lead, runes = "…", runes[start:]
	}
	for end := min(len(runes), QuoteLength); ; end-- {
		if end < len(runes) && runes[end] != ' ' && slices.Contains(runes[end*2/3:end], ' ') {
			continue // cut between words
		}
		if cut := lead + render(strings.TrimRight(string(runes[:end]), " ,;:.—–-")) + "…"; utf8.RuneCountInString(cut) <= QuoteLength {
			return cut
		}
	}
}

// Flatten returns the words that a reader of marked-up text would see, as [Quote] takes them.
func Flatten(text string) string {
	text = plainLine(entity.ReplaceAllStringFunc(text, html.UnescapeString))
	text = strings.NewReplacer(linkMark, "", addressMark, "").Replace(text)
	for _, step := range []struct {
		needs   string // one of these, without which it is passed over
		pattern *regexp.Regexp
		with    string
	}{
		{"[", wikilink, "$1"}, {"[", markdownLink, "$1"}, {"<[", htmlTag, ""}, {"*", emphasis, "$1$2$3"},
		{"/:.", webLink, linkMark}, {"@", address, addressMark},
		{linkMark + addressMark, markRun, "$1"}, // programs write a link's target after its text
	} {
		if strings.ContainsAny(text, step.needs) && (step.pattern != webLink || mayLink(text)) {
			text = step.pattern.ReplaceAllString(text, step.with)
		}
	}
	return strings.TrimLeft(blockMarks.ReplaceAllString(message.OneLine(text), ""), "# ")
}

func mayLink(text string) bool {
	return strings.ContainsAny(text, "/:") || strings.Contains(strings.ToLower(text), "www.")
}
