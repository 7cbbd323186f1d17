package logs

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
)

// followEvery is how often the file is looked at. Polling works on every file system.
const followEvery = 200 * time.Millisecond

// Tail reads a log as it grows and rotates.
type Tail struct {
	path    string
	file    *os.File // nil until the log exists
	partial []byte   // a line that is still being written
}

// NewTail starts at the beginning of a state folder's current log.
func NewTail(state string) *Tail { return &Tail{path: Path(state)} }

// Lines returns the whole lines written since the last call.
func (t *Tail) Lines() ([]string, error) {
	current, err := os.Stat(t.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// The old file is read to its end after the new one is seen, so no line falls between them.
	if err := t.drain(); err != nil {
		return nil, err
	}
	if current != nil && !t.reading(current) {
		t.Close()
		if t.file, err = os.Open(t.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if err := t.drain(); err != nil {
			return nil, err
		}
	}
	end := bytes.LastIndexByte(t.partial, '\n')
	if end < 0 {
		return nil, nil
	}
	lines := strings.Split(string(t.partial[:end]), "\n")
	t.partial = bytes.Clone(t.partial[end+1:])
	return lines, nil
}

// reading reports whether the open file is still the log, and was not emptied.
func (t *Tail) reading(current fs.FileInfo) bool {
	if t.file == nil {
		return false
	}
	open, err := t.file.Stat()
	if err != nil || !os.SameFile(open, current) {
		return false
	}
	offset, err := t.file.Seek(0, io.SeekCurrent)
	return err == nil && offset <= open.Size()
}

func (t *Tail) drain() error {
	if t.file == nil {
		return nil
	}
	data, err := io.ReadAll(t.file)
	t.partial = append(t.partial, data...)
	return err
}

// Follow hands on each new line until ctx ends.
func (t *Tail) Follow(ctx context.Context, each func(line string)) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(followEvery):
		}
		lines, err := t.Lines()
		if err != nil {
			return err
		}
		for _, line := range lines {
			each(line)
		}
	}
}

// Close releases the file.
func (t *Tail) Close() {
	if t.file != nil {
		_ = t.file.Close() // it was only read
		t.file = nil
	}
}

// Last returns at most so many lines from the end of the log, and reads little more than those.
func Last(state string, n int) ([]string, error) {
	const longLine = 1 << 10
	file, err := os.Open(Path(state))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	from := max(0, size-int64(n)*longLine)
	data, err := io.ReadAll(io.NewSectionReader(file, from, size-from))
	lines := strings.Split(string(data), "\n")
	if lines = lines[:len(lines)-1]; from > 0 && len(lines) > 0 { // the last is unfinished, and the first may be cut
		lines = lines[1:]
	}
	return lines[max(0, len(lines)-n):], err
}
