package msgfile

import (
	"encoding/binary"
	"html"
	"strconv"
	"strings"
	"unicode/utf16"

	"brainsd/internal/textfile"
)

// primer is what the dictionary starts with (MS-OXRTFCP, section 2.1.2.1).
const primer = `{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor MS Sans SerifSymbolArialTimes New RomanCourier` +
	`{\colortbl\red0\green0\blue0` + "\r\n" + `\par \pard\plain\f0\fs20\b\i\u\tab\tx`

// maxRTF bounds, in bytes, what is unpacked. Pictures are most of a large one.
const maxRTF = 32 << 20

func decompress(packed []byte) ([]byte, error) {
	const headerSize, window = 16, 4096
	if len(packed) < headerSize {
		return nil, ErrDamaged
	} else if kind := string(packed[8:12]); kind == "MELA" {
		return packed[headerSize:], nil
	} else if kind != "LZFu" {
		return nil, ErrDamaged
	}
	var dictionary [window]byte
	var out []byte
	at := copy(dictionary[:], primer)
	put := func(b byte) { out, dictionary[at], at = append(out, b), b, (at+1)%window }
	for in := packed[headerSize:]; len(in) > 0; {
		flags := in[0]
		in = in[1:]
		for bit := 0; bit < 8 && len(in) > 0; bit++ {
			if flags>>bit&1 == 0 {
				put(in[0])
				in = in[1:]
				continue
			} else if len(in) < 2 {
				return nil, ErrDamaged
			}
			reference := int(binary.BigEndian.Uint16(in))
			if in = in[2:]; reference>>4 == at || len(out) > maxRTF {
				return out, nil
			}
			for i := range reference&0xF + 2 {
				put(dictionary[(reference>>4+i)%window])
			}
		}
	}
	return nil, ErrDamaged // it has no end mark
}

// group is the state that a pair of braces scopes.
type group struct {
	skipped, fonts bool
	markup         bool // its text is HTML, as it was sent
	rtfOnly        bool // its text only draws that HTML
	hidden         bool
	font, fallback int // the latter counts the characters that follow each \u
}

// rtfReader turns RTF into HTML: the very HTML that Outlook wrapped in it (MS-OXRTFEX), or else
// its text, with what is hidden marked so.
type rtfReader struct {
	group
	outer     []group
	out       strings.Builder
	wrapped   bool
	codePage  int
	fontPages map[int]int
	bytes     []byte   // text that is not written yet, in the font's code page
	units     []uint16 // likewise, from \u
	skip      int
}

func rtfToHTML(rtf []byte) string {
	const maxDepth = 1000
	r := rtfReader{group: group{fallback: 1}, fontPages: map[int]int{}}
	for len(rtf) > 0 && len(r.outer) < maxDepth {
		c := rtf[0]
		switch rtf = rtf[1:]; {
		case c == '{':
			r.flush()
			r.outer, r.skip = append(r.outer, r.group), 0
		case c == '}' && len(r.outer) > 0:
			r.flush()
			r.group, r.outer, r.skip = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1], 0
		case c == '\\' && len(rtf) > 0:
			rtf = r.control(rtf)
		case c != '\r' && c != '\n' && c != 0:
			r.put(c)
		}
	}
	if r.flush(); r.wrapped || r.out.Len() == 0 {
		return r.out.String()
	}
	return "<html><body><pre>" + r.out.String() + "</pre></body></html>"
}

func (r *rtfReader) put(b byte) {
	if r.skip > 0 {
		r.skip--
		return
	} else if r.units != nil {
		r.flush()
	}
	r.bytes = append(r.bytes, b)
}

func (r *rtfReader) flush() {
	page, ok := r.fontPages[r.font]
	if !ok || r.markup {
		page = r.codePage
	}
	if len(r.bytes)+len(r.units) > 0 {
		r.write(textfile.FromCodePage(r.bytes, page) + string(utf16.Decode(r.units)))
	}
	r.bytes, r.units = r.bytes[:0], nil
}

func (r *rtfReader) write(text string) {
	switch {
	case r.skipped:
	case r.markup:
		r.out.WriteString(text)
	case r.rtfOnly:
	case r.hidden && !r.wrapped:
		r.out.WriteString(`<span style="display:none">` + html.EscapeString(text) + "</span>")
	default:
		r.out.WriteString(html.EscapeString(text))
	}
}

func span(data []byte, from int, within func(byte) bool) int {
	for from < len(data) && within(data[from]) {
		from++
	}
	return from
}

// control reads what follows a backslash, and returns the rest.
func (r *rtfReader) control(rtf []byte) []byte {
	letters := span(rtf, 0, func(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' })
	switch c := rtf[0]; {
	case c == '\'' && len(rtf) >= 3:
		b, _ := strconv.ParseUint(string(rtf[1:3]), 16, 8) // what is no number is a NUL, which is dropped later
		r.put(byte(b))
		return rtf[3:]
	case c == '\\', c == '{', c == '}':
		r.put(c)
		return rtf[1:]
	case c == '*' && strings.HasPrefix(string(rtf[1:min(len(rtf), 9)]), `\htmltag`):
		return rtf[1:]
	case letters == 0:
		r.word(string(c), 1)
		return rtf[1:]
	}
	end := letters
	if end < len(rtf) && rtf[end] == '-' {
		end++
	}
	end = span(rtf, end, func(c byte) bool { return c >= '0' && c <= '9' })
	number, err := strconv.Atoi(string(rtf[letters:end]))
	if err != nil {
		number = 1
	}
	if end < len(rtf) && rtf[end] == ' ' {
		end++
	}
	if string(rtf[:letters]) == "bin" {
		return rtf[end+min(max(0, number), len(rtf)-end):]
	}
	r.word(string(rtf[:letters]), number)
	return rtf[end:]
}

var (
	symbols = map[string]string{
		"par": "\n", "line": "\n", "row": "\n", "\n": "\n", "\r": "\n", "tab": "\t", "cell": "\t", "~": "\u00a0", "_": "-",
		"emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
	}
	// The code pages of \fcharset.
	charsets = map[int]int{128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250}
)

func (r *rtfReader) word(word string, number int) {
	if word != "u" || len(r.bytes) > 0 { // two may be the halves of one character
		r.flush()
	}
	switch word {
	case "u":
		r.units, r.skip = append(r.units, uint16(number)), r.fallback
	case "uc":
		r.fallback = number
	case "ansicpg":
		r.codePage = number
	case "f":
		r.font = number
	case "fcharset":
		if page, ok := charsets[number]; ok && r.fonts {
			r.fontPages[r.font] = page
		}
	case "fromhtml":
		r.wrapped = true
	case "htmltag":
		r.markup = true
	case "htmlrtf":
		r.rtfOnly = number != 0
	case "v":
		r.hidden = number != 0
	case "plain":
		r.hidden = false
	case "fonttbl":
		r.skipped, r.fonts = true, true
	case "*", "colortbl", "stylesheet", "info", "pict", "object", "fldinst", "header", "footer":
		r.skipped = true
	default:
		r.write(symbols[word])
	}
}
