package mail

import (
	"bytes"
	"strconv"

	"brainsd/internal/pattern"
)

var (
	emlxLength = pattern.New(`^(\d{1,10}) *\r?\n`)
	emlxFlags  = pattern.New(`<key>flags</key>\s*<integer>(\d{1,19})</integer>`)
)

// IsEmlx reports whether head is the start of one of Apple Mail's .emlx files:
// a byte count, that many bytes of message, and a property list.
func IsEmlx(head []byte) bool {
	count := emlxLength.Regexp().Find(head)
	return count != nil && Looks(head[len(count):])
}

// Emlx returns the message in a file that [IsEmlx], and the role of the folder
// that its flags stand for: Drafts, Trash or Ordinary.
func Emlx(file []byte) ([]byte, Role) {
	const deletedFlag, draftFlag = 1 << 1, 1 << 6
	data := file[len(emlxLength.Regexp().Find(file)):]
	// The count goes wrong when line ends are converted, so look for the list itself.
	end := bytes.LastIndex(data, []byte("<?xml"))
	if end < 0 || !bytes.Contains(data[end:], []byte("<plist")) {
		return data, Ordinary
	}
	var flags uint64
	if m := emlxFlags.Regexp().FindSubmatch(data[end:]); m != nil {
		flags, _ = strconv.ParseUint(string(m[1]), 10, 64) // the pattern admits only what fits
	}
	switch {
	case flags&draftFlag != 0:
		return data[:end], Drafts
	case flags&deletedFlag != 0:
		return data[:end], Trash
	}
	return data[:end], Ordinary
}
