// Package textfile reads text files as editors and exporters really save them.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sniffSize is how much of a file is examined to learn its form.
const sniffSize = 4096

// NewReader undoes what applies to a whole file: a byte-order mark, UTF-16, and
// lines that end in a bare carriage return. Other bytes pass unchanged, since a
// mail file may declare its own charsets.
func NewReader(r io.Reader) *bufio.Reader {
	in := bufio.NewReaderSize(r, sniffSize)
	head, _ := in.Peek(sniffSize) // a read error comes back with the first Read
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		_, _ = in.Discard(3) // cannot fail: these bytes are buffered
	case bytes.HasPrefix(head, []byte("\xff\xfe")), narrowUTF16(head, 1):
		in = utf16Reader(in, unicode.LittleEndian)
	case bytes.HasPrefix(head, []byte("\xfe\xff")), narrowUTF16(head, 0):
		in = utf16Reader(in, unicode.BigEndian)
	}
	head, _ = in.Peek(sniffSize)
	if bytes.IndexByte(head, '\n') < 0 && bytes.Count(head, []byte("\r")) > 1 {
		return bufio.NewReader(returnsToNewlines{in})
	}
	return in
}

// Decode returns a file's content as UTF-8 with "\n" line ends. Bytes that are
// not UTF-8 are taken for Windows-1252.
func Decode(data []byte) (string, error) {
	if !bytes.ContainsAny(data, "\r\x00\ufeff") && utf8.Valid(data) { // as most are
		return string(data), nil
	}
	data, err := io.ReadAll(NewReader(bytes.NewReader(data)))
	if err == nil && !utf8.Valid(data) && utf8.Valid(withoutLastRune(data)) && bytes.ContainsFunc(withoutLastRune(data), func(r rune) bool { return r >= utf8.RuneSelf }) {
		data = withoutLastRune(data) // UTF-8 that was cut within a character
	}
	if err == nil && !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return string(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))), err
}

func withoutLastRune(data []byte) []byte {
	end := len(data) - 1
	for end > 0 && !utf8.RuneStart(data[end]) {
		end--
	}
	return data[:end]
}

// narrowUTF16 reports whether head starts with ASCII written as UTF-16, with
// the zero byte of each pair at the given offset.
func narrowUTF16(head []byte, zero int) bool {
	const pairs = 4
	if len(head) < 2*pairs {
		return false
	}
	for i := range pairs {
		if head[2*i+zero] != 0 || head[2*i+1-zero] == 0 {
			return false
		}
	}
	return true
}

func utf16Reader(r io.Reader, order unicode.Endianness) *bufio.Reader {
	decoder := unicode.UTF16(order, unicode.UseBOM).NewDecoder()
	return bufio.NewReaderSize(transform.NewReader(r, decoder), sniffSize)
}

type returnsToNewlines struct{ r io.Reader }

func (c returnsToNewlines) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}

// EncodeLike returns text in the encoding of a file that starts with data, and
// with its line ends. What Windows-1252 lacks becomes an HTML entity.
func EncodeLike(data []byte, text string) ([]byte, error) {
	var encoder *encoding.Encoder
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), narrowUTF16(data, 1):
		encoder = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder()
	case bytes.HasPrefix(data, []byte("\xfe\xff")), narrowUTF16(data, 0):
		encoder = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder()
	case !utf8.Valid(data):
		encoder = encoding.HTMLEscapeUnsupported(charmap.Windows1252.NewEncoder())
	default:
		encoder = encoding.Nop.NewEncoder()
	}
	plain := bytes.ReplaceAll(data, []byte{0}, nil) // UTF-16's line ends too
	if bytes.Contains(plain, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	} else if bytes.Contains(plain, []byte("\r")) && !bytes.Contains(plain, []byte("\n")) {
		text = strings.ReplaceAll(text, "\n", "\r")
	}
	return encoder.Bytes([]byte(text))
}
