package guard

import (
	"encoding/base64"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxLayers is how many times base64 is decoded within base64.
const maxLayers = 3

// reveal returns a paragraph folded, with spaced-out words closed up, and with
// what its base64 says added at the end. Each layer is shorter than the last, so
// the work stays linear.
func reveal(paragraph string, layers int) string {
	text := fold(unquote(paragraph))
	var decoded []string
	if layers > 0 {
		decoded = encodedText(text)
	}
	if text = closeUp(text); len(decoded) == 0 {
		return text
	}
	out := []byte(text)
	for _, inner := range decoded {
		out = append(out, ".\n"...)
		for _, b := range []byte(reveal(inner, layers-1)) {
			if out = append(out, b); isLetter(b) {
				out = append(out, disguise)
			}
		}
	}
	return string(out)
}

// unquote takes the quote marks off each line.
func unquote(paragraph string) string {
	if !strings.HasPrefix(paragraph, ">") && !strings.Contains(paragraph, "\n>") {
		return paragraph
	}
	var out strings.Builder
	for line := range strings.Lines(paragraph) {
		out.WriteString(strings.TrimLeft(line, quoteMarks))
	}
	return out.String()
}

// closeUp joins each run of single letters, as in "h i d e  t h i s". The gap
// that the run uses most is the one within words.
func closeUp(text string) string {
	const fewestLetters, widestGap = 4, 8
	single := func(i int) bool {
		return isLetter(text[i]) && (i == 0 || !inWord(text[i-1])) && (i+1 == len(text) || !inWord(text[i+1]))
	}
	var out []byte
	var letters []int
	copied := 0
	for i := 0; i < len(text); i++ {
		if !single(i) {
			continue
		}
		letters = append(letters[:0], i)
		for next := i + 1; next < min(len(text), i+widestGap); next++ {
			if single(next) {
				letters, i = append(letters, next), next
			} else if inWord(text[next]) {
				break
			}
		}
		if len(letters) >= fewestLetters {
			out = appendJoined(append(out, text[copied:letters[0]]...), text, letters)
			copied = i + 1
		}
	}
	if out == nil {
		return text
	}
	return string(out) + text[copied:]
}

func appendJoined(out []byte, text string, letters []int) []byte {
	gap := func(n int) string { return text[letters[n-1]+1 : letters[n]] }
	uses, commonest := map[string]int{}, ""
	for n := 1; n < len(letters); n++ {
		if uses[gap(n)]++; uses[gap(n)] > uses[commonest] {
			commonest = gap(n)
		}
	}
	for n, at := range letters {
		if n > 0 && gap(n) != commonest {
			out = append(out, gap(n)...)
		}
		out = append(out, text[at], disguise)
	}
	return out
}

// encodedText returns what each run of base64 in text says, if that is prose.
func encodedText(text string) []string {
	const shortest = 16
	isBase64 := func(b byte) bool { return isLetter(b) || isDigit(b) || b == '+' || b == '/' || b == '-' || b == '_' }
	var found []string
	for i := 0; i < len(text); i++ {
		start, lineStart := i, i
		for ; i < len(text); i++ {
			if text[i] == '\n' && i-lineStart >= shortest { // it is wrapped
				lineStart = i + 1
			} else if !isBase64(text[i]) {
				break
			}
		}
		if i-start >= shortest {
			if prose := decodeProse(text[start:i]); prose != "" {
				found = append(found, prose)
			}
		}
	}
	return found
}

var standardAlphabet = strings.NewReplacer("-", "+", "_", "/", "\n", "")

// decodeProse returns the readable start of what a run decodes to. The run may
// have taken in a word from the line below it.
func decodeProse(run string) string {
	const fewestSpaces = 2
	data, _ := base64.RawStdEncoding.AppendDecode(nil, []byte(standardAlphabet.Replace(run))) // a stray last character is dropped
	text := string(data)
	if end := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) }); end >= 0 {
		text = text[:end]
	}
	if strings.Count(text, " ") < fewestSpaces {
		return ""
	}
	return text
}
