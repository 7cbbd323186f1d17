package mail

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"time"

	"brainsd/internal/pattern"
)

// separator matches the line above each message: "From ", a sender, and a date.
var separator = pattern.New(`^From (?:.*\s)?((?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? .*\d:\d\d.*?)\s*$|^From (?:- ?)?\r?\n$`)

// IsMbox reports whether head is the start of an mbox file.
func IsMbox(head []byte) bool {
	head = bytes.TrimLeft(head, "\r\n")
	return separator.Regexp().Match(head[:bytes.IndexByte(head, '\n')+1])
}

// Entry is one message of a mailbox file.
type Entry struct {
	Data    []byte    // at most MaxSize bytes
	Arrived time.Time // zero if the file does not say
}

// Mbox yields the messages of an mbox file, holding one in memory at a time.
// Many writers do not escape "From " in a body, so a line separates messages
// only if it has a date and a header follows it.
func Mbox(r io.Reader) iter.Seq2[Entry, error] {
	const lineBuffer, lookahead = 64 << 10, 200
	return func(yield func(Entry, error) bool) {
		in := bufio.NewReaderSize(r, lineBuffer)
		var entry Entry
		flush := func() bool { return len(bytes.TrimSpace(entry.Data)) == 0 || yield(entry, nil) }
		for lineStart := true; ; {
			line, err := in.ReadSlice('\n')
			if lineStart && err == nil && bytes.HasPrefix(line, []byte("From ")) {
				line = bytes.Clone(line) // Peek may move the buffer
				next, _ := in.Peek(lookahead)
				if m := separator.Regexp().FindSubmatch(line); m != nil && headerStart.Regexp().Match(next) {
					if !flush() {
						return
					}
					entry = Entry{Arrived: parseDate(string(m[1]))}
					continue
				}
			}
			if lineStart && bytes.HasPrefix(line, []byte(">")) && bytes.HasPrefix(bytes.TrimLeft(line, ">"), []byte("From ")) {
				line = line[1:]
			}
			entry.Data = append(entry.Data, line[:min(len(line), MaxSize-len(entry.Data))]...)
			lineStart = err == nil
			switch {
			case errors.Is(err, io.EOF):
				flush()
				return
			case err != nil && !errors.Is(err, bufio.ErrBufferFull):
				yield(Entry{}, err)
				return
			}
		}
	}
}
