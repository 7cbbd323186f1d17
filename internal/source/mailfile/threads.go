package mailfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/textfile"
)

// Thread is an exported conversation that has passed the guard.
type Thread struct {
	Letters []message.Letter // oldest first
	Omitted int              // earlier messages that lay beyond a limit
	Outage  string           // why the classifier did not see all of it, if it did not
}

// NoText is the error for an export that has only headers.
const NoText UnusableError = "it holds no message text, and may have been cut short; export the mail again"

// Threads reads an export of mail: whole messages, or a thread as text. Any text
// counts as one, if only of a single message by nobody.
func Threads(ctx context.Context, settings *config.Config, r io.Reader, name string, ending mail.Ending) ([]Thread, error) {
	in, err := newReader(r)
	if err != nil {
		return nil, Unusable(err)
	}
	split, err := splitThreads(ctx, in, name, ending, settings.EmailLog.MaxThreads)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, Unusable(err)
	}
	scanner := guard.New(settings.Guard)
	var threads []Thread
	for _, letters := range split {
		if slices.ContainsFunc(letters, func(l message.RawLetter) bool { return l.Body != "" || l.Hidden != "" || l.Attachments != nil }) {
			t := Thread{Omitted: Beyond(settings.EmailLog, len(letters), func(i int) int { return len(letters[i].Body) })}
			t.Letters, t.Outage = scanner.Screen(ctx, letters[t.Omitted:])
			threads = append(threads, t)
		}
	}
	if threads == nil {
		return nil, NoText
	}
	return threads, ctx.Err()
}

// Unusable explains why a file could not be read.
func Unusable(err error) UnusableError { return UnusableError(explain(err)) }

// Beyond returns how many of a thread's n messages, from the oldest, lie beyond the limits.
func Beyond(limits config.EmailLog, n int, size func(i int) int) int {
	total := 0
	for i := n - 1; i >= 0; i-- {
		if total += size(i); n-i > limits.MaxMessages || i < n-1 && total>>20 >= limits.MaxTextMB {
			return i + 1
		}
	}
	return 0
}

func splitThreads(ctx context.Context, in *bufio.Reader, name string, ending mail.Ending, most int) ([][]message.RawLetter, error) {
	head, err := in.Peek(sniffSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if title := mail.TitleAbove(head); title > 0 {
		_, _ = in.Discard(title) // cannot fail: these bytes are buffered
		head = head[title:]
	}
	emlx := mail.IsEmlx(head)
	if !emlx && !mail.IsMbox(head) && !mail.IsSource(head) && (!mail.Looks(head) || !strings.EqualFold(filepath.Ext(name), ".eml")) {
		return pastedThread(in, head, ending)
	}
	var archive mail.Archive
	var last *filed
	tooMany := UnusableError(fmt.Sprintf("it holds more than %d threads; split it, or raise email_log.max_threads", most))
	for m, err := range messages(in, name, time.Time{}) {
		if err != nil || ctx.Err() != nil {
			return nil, err
		}
		if last != nil {
			archive.Add(last.Data, last.Arrived, mail.Whole)
		}
		if last = &m; archive.Count() > 2*most { // later messages join some, but not so many
			return nil, tooMany
		} else if archive.Full() {
			return nil, UnusableError(fmt.Sprintf("it is over the limit of %d MB of text; split it", mail.MaxArchiveMB))
		}
	}
	if last != nil {
		if last.closed {
			ending = mail.Whole
		}
		archive.Add(last.Data, last.Arrived, ending)
	}
	if archive.Count() > most {
		return nil, tooMany
	}
	return archive.Threads(), nil
}

func pastedThread(in io.Reader, head []byte, ending mail.Ending) ([][]message.RawLetter, error) {
	if reason := NotText(head); reason != "" {
		return nil, reason
	}
	data, err := io.ReadAll(io.LimitReader(in, mail.MaxSize+1))
	if len(data) > mail.MaxSize {
		return nil, UnusableError("it is over the limit of 64 MB for a thread saved as text; export it as mbox")
	} else if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(data)
	if strings.Count(text, "\n")+strings.Count(text, "\f") > mail.MaxPastedLines {
		return nil, UnusableError("it is over the limit of a million lines for a thread saved as text; export it as mbox")
	}
	return [][]message.RawLetter{mail.PastedThread(text, ending)}, err
}

// NotText says why a file that starts so holds no text to read, or nothing if it may.
func NotText(head []byte) UnusableError {
	starts := func(magic string) bool { return bytes.HasPrefix(bytes.ToLower(bytes.TrimSpace(head)), []byte(magic)) }
	switch other := otherFormat(head); {
	case other != "":
		return UnusableError(other)
	case starts("%pdf-"), starts(`{\rtf`), starts("<!doctype html"), starts("<html"):
		return "it is a PDF, rich text or a web page; save the mail as .eml, or copy its text into a .txt file"
	case isBinary(head):
		return "it is neither mail nor text; save the mail as .eml, mbox or .txt"
	}
	return ""
}
