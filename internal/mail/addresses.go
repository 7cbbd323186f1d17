package mail

import (
	"net/textproto"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

type mailbox struct{ name, address string }

func readPeople(header textproto.MIMEHeader, raw *message.Raw) {
	var written []string
	read := func(field string) []string {
		list := strings.Join(header.Values(field), ", ")
		for _, piece := range splitList(list) {
			if piece = strings.TrimSpace(piece); piece != "" {
				written = append(written, decodeWords(piece))
			}
		}
		var addresses []string
		for _, box := range parseMailboxes(list) {
			if !slices.Contains(addresses, box.address) {
				addresses = append(addresses, box.address)
			}
			if _, named := raw.Names[box.address]; !named && box.name != "" && !strings.EqualFold(box.name, box.address) {
				raw.Names[box.address] = box.name
			}
		}
		return addresses
	}
	if from := read("From"); len(from) > 0 {
		raw.From = from[0]
	} else if name := cleanName(header.Get("From")); name != "" {
		raw.Names[""] = name
	}
	raw.To, raw.Cc, raw.Bcc = read("To"), read("Cc"), read("Bcc")
	raw.ReplyTo = read("Reply-To")
	keepVerbatim(&raw.Content, message.InName, written...)
	if list := listAddress(header); list != "" && !slices.Contains(raw.ReplyTo, list) {
		raw.ReplyTo = append(raw.ReplyTo, list)
	}
}

var listPost = pattern.New(`(?i)<mailto:([^>?\s]{1,254})`)

// listAddress returns where posts to the message's discussion list go.
func listAddress(header textproto.MIMEHeader) string {
	if m := listPost.Regexp().FindStringSubmatch(header.Get("List-Post")); m != nil {
		return cleanAddress(m[1])
	}
	return ""
}

// parseMailboxes reads an address list as people and programs really write it:
// with semicolons, unquoted commas in names, and quotes that never close.
// net/mail refuses the whole list for any of those.
func parseMailboxes(list string) []mailbox {
	var boxes []mailbox
	var surname string // an earlier piece with no address, as in `Doe, John <j@x.example>`
	for _, piece := range splitList(list) {
		name, address := splitMailbox(piece)
		if address == "" {
			surname = ""
			if !strings.Contains(piece, ":") {
				surname = strings.TrimSpace(piece)
			}
			continue
		}
		if surname != "" && strings.TrimSpace(name) != "" {
			name = surname + ", " + name
		}
		surname = ""
		if boxes = append(boxes, mailbox{cleanName(name), address}); len(boxes) == maxAddresses {
			break
		}
	}
	return boxes
}

// splitList cuts at commas and semicolons outside quotes and comments.
func splitList(list string) []string {
	quotesPair := (strings.Count(list, `"`)-strings.Count(list, `\"`))%2 == 0
	commentsPair := strings.Count(list, "(") == strings.Count(list, ")")
	var pieces []string
	start, quoted, depth := 0, false, 0
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = quotesPair && !quoted
		case quoted:
		case c == '(' && commentsPair:
			depth++
		case c == ')' && depth > 0:
			depth--
		case (c == ',' || c == ';') && depth == 0:
			pieces, start = append(pieces, list[start:i]), i+1
		}
	}
	return append(pieces, list[start:])
}

var (
	bareAddress = pattern.New(`[^\s<>()\[\]",;:]+@[^\s<>()\[\]",;:]+`)
	groupLabel  = pattern.New(`^[^"@<=]*:`)
)

func splitMailbox(piece string) (name, address string) {
	// The last bracket holds the address, whatever the name pretends to be.
	if open := strings.LastIndexByte(piece, '<'); open >= 0 {
		inside, _, _ := strings.Cut(piece[open+1:], ">")
		if found := bareAddress.Regexp().FindString(strings.ReplaceAll(inside, `"`, "")); found != "" {
			return piece[:open], cleanAddress(found)
		}
	}
	at := bareAddress.Regexp().FindStringIndex(piece)
	if at == nil {
		return "", ""
	}
	name = groupLabel.Regexp().ReplaceAllString(strings.TrimSuffix(piece[:at[0]], "mailto:"), "") + piece[at[1]:]
	return strings.Trim(name, " ()[]"), cleanAddress(piece[at[0]:at[1]])
}

func cleanAddress(address string) string {
	const maxLength = 254 // RFC 5321, section 4.5.3.1
	return truncate(strings.Map(func(r rune) rune {
		if lower := unicode.ToLower(r); r < utf8.RuneSelf || lower >= utf8.RuneSelf {
			return lower
		}
		return r // "İ" and the Kelvin sign would turn a lookalike into the real address
	}, strings.Trim(tidy(address), "'.")), maxLength)
}

var unescapeName = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `"`, "")

func cleanName(name string) string {
	name = strings.Trim(decodeField(unescapeName.Replace(name)), " '")
	if bare := strings.Trim(name, " '<>"); !strings.ContainsAny(bare, "<>") { // else it is markup, which the guard must see whole
		return bare
	}
	return name
}

// IsColleague reports whether an address is at a domain of the user's that is no webmail's.
func IsColleague(me message.Identity, address string) bool {
	_, domain, _ := strings.Cut(address, "@")
	return !IsWebmail(domain) && slices.ContainsFunc(me.Addresses, func(mine string) bool { return strings.HasSuffix(mine, "@"+domain) })
}

// IsWebmail reports whether a domain says nothing about who a person is.
func IsWebmail(domain string) bool {
	brand, _, _ := strings.Cut(domain, ".")
	return slices.Contains([]string{
		"gmail", "googlemail", "outlook", "hotmail", "live", "yahoo", "icloud", "me", "aol", "fastmail", "proton", "protonmail", "gmx",
	}, brand)
}

// SplitSender reads "Ana Ruiz <ana@ruiz.example>", or either part alone.
func SplitSender(text string) (name, address string) {
	if !strings.Contains(text, "@") {
		return text, ""
	}
	name, address = splitMailbox(text)
	return cleanName(name), cleanAddress(address)
}
