package mail

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cention-sany/utf7"
	"github.com/gogs/chardet"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
)

// The decoders here keep going after damage. Those of enmime and the standard
// library drop the rest of a part, or all of it, at the first bad byte, and a
// message fetched in part always ends in one.

func decodeTransfer(content []byte, transfer string) []byte {
	switch strings.ToLower(strings.Trim(transfer, " \t\";")) {
	case "base64":
		return decodeBase64(content)
	case "quoted-printable":
		return decodeQuotedPrintable(content)
	}
	return content
}

func decodeBase64(content []byte) []byte {
	var out, run []byte
	flush := func() {
		out, _ = base64.RawStdEncoding.AppendDecode(out, run) // a stray last character is dropped
		run = run[:0]
	}
	for line := range bytes.Lines(content) {
		line = bytes.TrimSpace(line)
		if bytes.ContainsAny(line, " -_:.,") { // plain text, such as a list's footer
			flush()
			out = append(append(append(out, '\n'), line...), '\n')
			continue
		}
		for _, c := range line {
			switch {
			case c == '=':
				flush()
			case c == '+', c == '/', '0' <= c && c <= '9', 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z':
				run = append(run, c)
			}
		}
	}
	flush()
	return out
}

func decodeQuotedPrintable(content []byte) []byte {
	out := make([]byte, 0, len(content))
	for line := range bytes.Lines(content) {
		line, soft := bytes.CutSuffix(bytes.TrimRight(line, " \t\r\n"), []byte("="))
		for i := 0; i < len(line); i++ {
			if line[i] == '=' && i+2 < len(line) {
				if decoded, err := hex.AppendDecode(out, line[i+1:i+3]); err == nil {
					out, i = decoded, i+2
					continue
				}
			}
			out = append(out, line[i])
		}
		if !soft {
			out = append(out, '\n')
		}
	}
	return out
}

var codePages = strings.NewReplacer("cp932", "shift_jis", "cp936", "gbk", "cp949", "euc-kr")

// decodeCharset returns data as UTF-8. It follows the label unless the label is
// missing, unknown or plainly wrong.
func decodeCharset(data []byte, label string) string {
	label = strings.ToLower(strings.Trim(label, " \"'"))
	if strings.HasSuffix(label, "utf-7") {
		if text, err := utf7.UTF7DecodeBytes(data); err == nil {
			return string(text)
		}
	}
	if bytes.HasPrefix(data, []byte("\xfe\xff")) && strings.HasPrefix(label, "utf-16") {
		label = "utf-16be"
	}
	enc, name := charset.Lookup(codePages.Replace(label))
	// Text in a legacy charset is almost never valid UTF-8 by chance, while UTF-8
	// is often labelled as ASCII or Latin-1.
	if enc == nil || name == "utf-8" || name == "windows-1252" || name == "replacement" {
		switch {
		case bytes.Contains(data, []byte("\x1b$B")):
			enc = japanese.ISO2022JP
		case mostlyUTF8(data):
			return string(data)
		case name != "windows-1252" || strings.Contains(label, "ascii"):
			enc = detectCharset(data)
		}
	}
	text, err := enc.NewDecoder().Bytes(data)
	if err != nil {
		return string(data)
	}
	return string(text)
}

// mostlyUTF8 allows for a few damaged bytes, such as a character cut in two.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	balance := 0
	for _, r := range string(data) {
		switch {
		case r == utf8.RuneError:
			balance--
		case r >= utf8.RuneSelf:
			balance++
		}
	}
	return balance > 0
}

// detectCharset guesses only for text that is largely not ASCII. For Western
// text with a few accents, Windows-1252 is right more often than a detector.
func detectCharset(data []byte) encoding.Encoding {
	const sampleSize, minConfidence = 4096, 30
	sample := data[:min(len(data), sampleSize)]
	high := 0
	for _, b := range sample {
		if b >= utf8.RuneSelf {
			high++
		}
	}
	if high > 8 && high > len(sample)/4 {
		if best, err := chardet.NewTextDetector().DetectBest(sample); err == nil && best.Confidence >= minConfidence {
			if enc, _ := charset.Lookup(strings.ReplaceAll(best.Charset, "GB-", "GB")); enc != nil {
				return enc
			}
		}
	}
	return charmap.Windows1252
}

// unflow rejoins the lines of format=flowed text (RFC 3676).
func unflow(text string, deleteSpace bool) string {
	var out strings.Builder
	open, openDepth := false, 0
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		words := strings.TrimLeft(line, ">")
		depth := len(line) - len(words)
		words = strings.TrimPrefix(words, " ")
		if open && (depth != openDepth || words == "" || words == "-- ") {
			out.WriteByte('\n')
			open = false
		}
		if !open && depth > 0 {
			out.WriteString(line[:depth] + " ")
		}
		open, openDepth = strings.HasSuffix(words, " ") && words != "-- ", depth
		if open && deleteSpace {
			words = words[:len(words)-1]
		}
		out.WriteString(words)
		if !open {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// colourCode comes with text pasted from a terminal.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

// tidy returns valid UTF-8 of bounded size, with "\n" line ends and no other
// control character but the tab.
func tidy(text string) string {
	text = strings.ReplaceAll(truncate(text, MaxText), "\r\n", "\n")
	if strings.Contains(text, "\x1b[") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~', r == '\n', r == '\t':
			return r
		case r == '\r', r == '\f', r == '\v', r == '\u0085', r == '\u2028', r == '\u2029':
			return '\n'
		case r == '\u00a0', r == '\u202f':
			return ' '
		case r == '\ufeff', unicode.IsControl(r):
			return -1
		}
		return r
	}, text))
}

// truncate cuts text to at most size bytes, between characters.
func truncate(text string, size int) string {
	if len(text) <= size {
		return text
	}
	for size > 0 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size]
}
