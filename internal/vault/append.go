package vault

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"brainsd/internal/textfile"
)

// tailSlack is how much may have been added by hand since an interrupted append.
const tailSlack = 1 << 20

// AppendOnce adds each entry that the end of the file does not already hold, a
// blank line apart, and finishes one that was cut short. It may thus be repeated
// after a crash. A file that was saved as UTF-16 stays so.
func (e *Editor) AppendOnce(name string, entries []string) error {
	f, err := e.open(name, os.O_RDWR|os.O_APPEND)
	if err != nil {
		return err
	}
	data, err := lacking(f, entries)
	if err != nil {
		return errors.Join(err, f.Close())
	}
	if err := appendAndClose(f, data); err != nil {
		return err
	}
	return e.syncDir(filepath.Dir(name))
}

// lacking returns the bytes that a file needs in order to hold the entries.
func lacking(f *os.File, entries []string) ([]byte, error) {
	head := make([]byte, 8)
	n, _ := f.ReadAt(head, 0) // a read error comes back below
	if letter, _ := textfile.EncodeLike(head[:n], "a"); len(letter) > 1 {
		return lackingInUTF16(f, entries)
	}
	window := int64(tailSlack)
	for _, entry := range entries {
		window += int64(len(entry) + 1)
	}
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	tail, err := io.ReadAll(io.NewSectionReader(f, max(0, info.Size()-window), window))
	return []byte(continuation(strings.ReplaceAll(string(tail), "\r\n", "\n"), entries)), err
}

func lackingInUTF16(f *os.File, entries []string) ([]byte, error) {
	data, err := io.ReadAll(f)
	if err != nil {
		return nil, err
	}
	if len(data)%2 != 0 {
		return nil, fmt.Errorf("%s is UTF-16 that ends within a character; save it again, as UTF-8", f.Name())
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	return textfile.EncodeLike(data, continuation(text, entries))
}

// continuation returns what must follow text for it to hold the entries.
func continuation(text string, entries []string) string {
	lastParagraph := text
	if gap := strings.LastIndex(text, "\n\n"); gap >= 0 {
		lastParagraph = text[gap+2:]
	}
	all := []byte(text)
	for _, entry := range entries {
		if strings.Contains(text, entry) {
			continue
		}
		if rest, torn := strings.CutPrefix(entry, lastParagraph); torn && len(all) == len(text) {
			all = append(all, rest...)
			continue
		}
		for len(all) > 0 && !bytes.HasSuffix(all, []byte("\n\n")) {
			all = append(all, '\n')
		}
		all = append(all, entry...)
	}
	return string(all[len(text):])
}

// appendAndClose adds all of data or, as on a full disk, none of it.
func appendAndClose(f *os.File, data []byte) error {
	before, err := f.Stat()
	if err != nil {
		return errors.Join(err, f.Close())
	}
	n, err := f.Write(data)
	if err == nil {
		err = f.Sync()
	} else if now, unknown := f.Stat(); unknown == nil && n > 0 && now.Size() == before.Size()+int64(n) { // so nobody else has added to it
		_ = f.Truncate(before.Size()) // the first error is the one to report
	}
	return errors.Join(err, f.Close())
}
