package mailfile

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/textfile"
)

// ScanReport is the guard's verdicts on files.
type ScanReport struct {
	Results []Result  `json:"results"` // one for each message, in order
	Skipped []Problem `json:"skipped"`
}

// The verdicts, as they are shown.
const (
	Clean       = "clean"
	Flagged     = "flagged"
	Unavailable = "unavailable" // the built-in scan passed it, and the classifier failed
)

// Result is the verdict on one message, with none of its text.
type Result struct {
	Path      string        `json:"path,omitempty"`
	Message   int           `json:"message,omitempty"` // its place in the file, from 1
	Verdict   string        `json:"verdict"`
	Score     float64       `json:"score"`
	Reasons   []string      `json:"reasons"`
	Faults    []guard.Place `json:"faults"`
	Truncated bool          `json:"truncated,omitempty"` // its text went on beyond the limit
	Error     string        `json:"error,omitempty"`     // of the classifier
}

type fileScan struct {
	scanner *guard.Scanner
	report  ScanReport
}

// Scan judges mail and text files, and all the files beneath a folder, without
// storing anything. The path "-" is stdin. Its error is for ctx.
func Scan(ctx context.Context, scanner *guard.Scanner, paths []string, stdin io.Reader) (ScanReport, error) {
	s := fileScan{scanner, ScanReport{Results: []Result{}, Skipped: []Problem{}}}
	for _, path := range paths {
		if path == "-" {
			s.read(ctx, path, stdin)
		} else if info, err := os.Stat(path); err == nil && info.IsDir() {
			s.folder(ctx, path)
		} else {
			s.file(ctx, path)
		}
	}
	return s.report, ctx.Err()
}

func (s *fileScan) folder(ctx context.Context, dir string) {
	before := len(s.report.Results) + len(s.report.Skipped)
	// The slash follows a link to a folder. The only error is that of ctx, which Scan returns.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			s.skip(path, explain(err))
		} else if isRegular(path) && !companion.MatchString(entry.Name()) {
			s.file(ctx, path)
		}
		return ctx.Err()
	})
	if len(s.report.Results)+len(s.report.Skipped) == before {
		s.skip(dir, "it holds no files; name text, .eml, .emlx, .msg or mbox files")
	}
}

func (s *fileScan) file(ctx context.Context, path string) {
	f, err := os.Open(path)
	if err != nil {
		s.skip(path, explain(err))
		return
	}
	defer f.Close()
	s.read(ctx, path, f)
}

func (s *fileScan) read(ctx context.Context, path string, r io.Reader) {
	in, err := newReader(r)
	if err != nil {
		s.skip(path, explain(err))
		return
	}
	place := 0
	for m, err := range messages(in, path, time.Time{}) {
		var raw message.Raw
		if errors.As(err, new(UnusableError)) {
			raw, err = readText(in)
		} else if err == nil {
			raw = withHeader(m.Data)
		}
		if err != nil {
			s.skip(path, explain(err))
		}
		if err != nil || ctx.Err() != nil {
			return
		}
		place++
		s.add(path, place, raw, s.scanner.Scan(ctx, raw).Verdict())
	}
}

// withHeader parses a message. One with no Message-ID may be typed text that only
// starts as mail does, so the lines taken for its header are scanned as well.
func withHeader(data []byte) message.Raw {
	raw := mail.Parse(data, time.Time{})
	if raw.MessageID == "" {
		raw.Alternative += "\n\n" + mail.StrayLines(data)
	}
	return raw
}

func readText(in io.Reader) (message.Raw, error) {
	data, err := io.ReadAll(io.LimitReader(in, 2*mail.MaxText))
	if err != nil {
		return message.Raw{}, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return message.Raw{}, UnusableError("it is empty; save the text again")
	}
	if isBinary(data[:min(len(data), sniffSize)]) {
		return message.Raw{}, UnusableError("it is neither text nor mail; save it as plain text, .eml or mbox, and unpack any archive")
	}
	if len(data) == 2*mail.MaxText { // a character cut in two would make it seem not to be UTF-8
		data = []byte(strings.ToValidUTF8(string(data), " "))
	}
	text, err := textfile.Decode(data)
	return mail.ParseText(text), err
}

// isBinary allows for a stray NUL, as some exports leave in text.
func isBinary(head []byte) bool {
	const stray = 4
	return bytes.HasPrefix(head, []byte("%PDF-")) || bytes.Count(head, []byte{0}) > stray
}

func (s *fileScan) add(path string, place int, raw message.Raw, v message.Verdict) {
	result := ResultOf(raw, v)
	result.Path, result.Message = path, place
	s.report.Results = append(s.report.Results, result)
}

// ResultOf returns the verdict on a message as it is shown.
func ResultOf(raw message.Raw, v message.Verdict) Result {
	result := Result{Verdict: Clean, Score: v.Score, Reasons: v.Reasons(), Faults: guard.Places(v.Faults), Truncated: raw.Truncated, Error: v.Outage}
	switch {
	case v.Flagged():
		result.Verdict = Flagged
	case v.Outage != "":
		result.Verdict = Unavailable
	}
	return result
}

func (s *fileScan) skip(path, problem string) {
	s.report.Skipped = append(s.report.Skipped, Problem{Path: path, Error: problem})
}
