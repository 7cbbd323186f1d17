package mail

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"brainsd/internal/pattern"
)

// SplitSignature parts a message's own text into its prose and the rest: sign-off,
// name, contact block and legal footer. Lines that look like header fields are in
// neither. In doubt it takes a line for signature, which counts for less. sender is
// the display name, if there is one.
func SplitSignature(body, sender string) (prose, signature string) {
	var said, signed []string
	lines := strings.Split(body, "\n")
	for len(lines) > 0 {
		end := 1 + slices.IndexFunc(lines[1:], func(line string) bool { return postscript.MatchString(strings.TrimSpace(line)) })
		if end == 0 {
			end = len(lines)
		}
		text, footer := withoutFooters(lines[:end])
		text, block := cutSignature(text, sender)
		said, signed = append(append(said, text...), ""), slices.Concat(signed, block, footer)
		lines = lines[end:]
	}
	return strings.TrimSpace(strings.Join(said, "\n")), strings.TrimSpace(strings.Join(signed, "\n"))
}

// withoutFooters takes out what programs and lawyers add.
func withoutFooters(lines []string) (text, footer []string) {
	for paragraph := range strings.SplitSeq(strings.Join(lines, "\n"), "\n\n") {
		rows := strings.Split(paragraph, "\n")
		legal := len(rows)
		for n := 0; n < min(len(rows), 20) && boilerplate.MatchString(strings.Join(rows[n:], "\n")); n++ {
			if n == 0 || len(rows[n-1]) < 55 { // it starts below a line that was not wrapped
				legal = n
			}
		}
		for _, row := range rows[:legal] {
			if row = strings.TrimSpace(row); deviceLine.MatchString(row) && len(row) < 60 || isHeaderLine(row) {
				row = ""
			}
			text = append(text, row)
		}
		text, footer = append(text, ""), append(footer, rows[legal:]...)
	}
	return text, footer
}

func isHeaderLine(line string) bool {
	meaning, _, _ := readField(line)
	before, _, _ := strings.Cut(line, ":")
	// "A:" is also how an answer starts, and "Do:" a task.
	return meaning != noLabel && (strings.Contains(line, "@") || meaning != filesLabel && !slices.Contains([]string{"A", "Do", "Priority", "Data"}, before)) ||
		wroteWord.MatchString(line) && (attributionStart.MatchString(line) || strings.Contains(line, "@"))
}

var (
	dashed      = regexp.MustCompile(`^(?:[—–~/]|--?) ?(\S.*)$`)
	trailingTag = regexp.MustCompile(`^(.*[.?!])\s+((?:[—–~]|--?) ?\p{Lu}.{0,40}|[\pL ]{2,20}, \p{Lu}.{0,40}|\p{Lu}[\pL'’ -]{1,40})$`)
	contact     = pattern.New(`(?i)@|https?://|www\.|\||·|•|\d[\d ().-]{7,}\d`)
	joiners     = strings.Fields("of and the at for to in de del da di du van von der den la le bin al et y e und &")
)

// cutSignature returns the lines above a signature, and the signature.
func cutSignature(lines []string, sender string) (text, signature []string) {
	const longest = 25 // lines with words, in a signature that nothing marks
	start, spoken := len(lines), slices.IndexFunc(lines, func(line string) bool { return line != "" })
	if spoken < 0 {
		return nil, nil
	}
	for i, seen := len(lines)-1, 0; i >= spoken && seen < longest; i-- {
		line := lines[i]
		if line == "" {
			continue
		}
		seen++
		if signsName(line) && !inList(lines[spoken:i+1]) && (i > spoken || dashed.MatchString(line)) || i > spoken && closes(lines[i:]) {
			start = i
			continue
		}
		// Only below a sign-off is a sentence taken for a slogan.
		if !isContactLine(line) && start < len(lines) || isSentence(line) && (seen > longest/2 || !closedAbove(lines, spoken, i)) {
			break
		}
	}
	for i := spoken + 1; i < start; i++ {
		if signsAs(lines[i], sender) && !inList(lines[spoken:i+1]) && (lines[i-1] == "" || isClosing(lines[i-1])) {
			start = i
		} else if signatureMark.MatchString(lines[i]) && (lines[i] == "--" || len(lines)-i < longest) || signsOff(lines[i], lines[i+1:]) && lines[i-1] == "" && len(lines)-i < 2*longest {
			start = i
		}
	}
	text, signature = slices.Clone(lines[:start]), lines[start:]
	for len(text) > 0 && text[len(text)-1] == "" {
		text = text[:len(text)-1]
	}
	if last := len(text) - 1; last >= 0 && start == len(lines) {
		if m := trailingTag.FindStringSubmatch(text[last]); m != nil && signsName(m[2]) && !strings.HasSuffix(m[2], "!") {
			text[last], signature = m[1], []string{m[2]}
		}
	}
	return text, signature
}

// signsAs reports whether a line is the sender's own name, or their first name, and no more.
func signsAs(line, sender string) bool {
	line, _, _ = strings.Cut(strings.Trim(line, "*_-—– "), " | ")
	first, _, _ := strings.Cut(sender, " ")
	return line != "" && (strings.EqualFold(line, sender) || strings.EqualFold(line, first))
}

// closes reports whether lines start with a sign-off that only a name follows, if anything does.
func closes(lines []string) bool {
	rest := lines[1+blankLines(lines[1:]):]
	return isClosing(lines[0]) && (len(rest) == 0 || signsName(rest[0]) || isContactLine(rest[0]))
}

func closedAbove(lines []string, spoken, at int) bool {
	for i := spoken + 1; i < at; i++ {
		if closes(lines[i:]) {
			return true
		}
	}
	return false
}

func isClosing(line string) bool { return len(line) <= longestSignOff && signOff.MatchString(line) }

var roleSeparators = strings.NewReplacer(" | ", ", ", " · ", ", ", " (", ", ", " - ", ", ", " — ", ", ")

// signsName reports whether a line is only a name, perhaps after a dash or a
// sign-off, or before a title.
func signsName(line string) bool {
	const mostWords = 5
	line = strings.Trim(line, "*_")
	if m := dashed.FindStringSubmatch(line); m != nil {
		line = m[1]
	}
	if lead, name, ok := strings.Cut(line, ", "); ok && isClosing(lead) {
		line = name
	}
	name, role, _ := strings.Cut(roleSeparators.Replace(line), ", ")
	words := strings.Fields(name)
	if len(words) == 0 || len(words) > mostWords || strings.ContainsAny(name, "?!:@0123456789") || strings.HasSuffix(line, "?") {
		return false
	}
	if all := strings.Fields(line); len(all) > 3 && strings.HasSuffix(line, ".") && len(all[len(all)-1]) > len("Corp.") {
		return false // "Thanks to Ana, Bo and Oskar."
	}
	if len(words) == 1 && role == "" { // hurried people sign in lower case
		return !strings.HasSuffix(name, ".") || len(name) <= 4 && isTitled(name)
	}
	return isTitled(name) && (role == "" || isContactLine(role)) || role == "" && len(words) == 2 && strings.Trim(words[1], "xo") == ""
}

// isTitled reports whether each word that matters starts with a capital.
func isTitled(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && !slices.Contains(joiners, word) && !strings.Contains(word, "/") {
			return false
		}
	}
	return true
}

// isContactLine reports whether a line could be a title, a firm or an address.
func isContactLine(line string) bool {
	return !isSentence(line) && (isTitled(line) || contact.MatchString(line) || len(strings.Fields(line)) <= 4 && !strings.ContainsAny(line[len(line)-1:], ".?!:"))
}

func isSentence(line string) bool {
	lower := 0
	for word := range strings.FieldsSeq(line) {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && !slices.Contains(joiners, word) && !strings.ContainsAny(word, "@/:") {
			lower++
		}
	}
	return lower >= 4 || lower >= 1 && strings.ContainsAny(line[len(line)-1:], ".?!")
}

// inList reports whether the last of lines is an item under "Attendees:" or among
// bullets, or the end of a wrapped sentence.
func inList(lines []string) bool {
	last := lines[len(lines)-1]
	above := lines[:len(lines)-1]
	if len(above) == 0 {
		return false
	}
	if previous := above[len(above)-1]; previous != "" && !isClosing(previous) {
		unfinished := !isContactLine(previous) && !strings.ContainsAny(previous[len(previous)-1:], ".?!)")
		if strings.HasPrefix(last, "- ") && strings.HasPrefix(previous, "- ") || unfinished && strings.HasSuffix(last, ".") || strings.HasSuffix(last, ".") && !isTitled(previous) && !strings.ContainsAny(previous[len(previous)-1:], ".?!,") {
			return true
		}
	}
	for i, line := range slices.Backward(above) {
		switch {
		case strings.HasSuffix(line, ":"):
			return true
		case line == "" && i > 0 && strings.HasSuffix(above[i-1], ":"):
		case line == "" || isClosing(line) || !isContactLine(line):
			return false
		}
	}
	return false
}
