package textfile

import (
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
)

var codePageNames = map[int]string{
	932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 866: "ibm866", 10000: "macintosh", 20866: "koi8-r", 21866: "koi8-u",
	50220: "iso-2022-jp", 50221: "iso-2022-jp", 50222: "iso-2022-jp", 51932: "euc-jp", 51949: "euc-kr", 54936: "gb18030",
}

// FromCodePage decodes text in one of Windows' numbered encodings. Under any
// other number it is UTF-8 if it can be, and else Windows-1252.
func FromCodePage(data []byte, page int) string {
	const iso8859 = 28590
	name, ok := codePageNames[page]
	if !ok && page > iso8859 {
		name = "iso-8859-" + strconv.Itoa(page-iso8859)
	} else if !ok {
		name = "windows-" + strconv.Itoa(page)
	}
	encoding, err := htmlindex.Get(name)
	if err != nil && utf8.Valid(data) {
		return string(data)
	} else if err != nil {
		encoding = charmap.Windows1252
	}
	text, _ := encoding.NewDecoder().Bytes(data) // it replaces what is bad
	return string(text)
}
