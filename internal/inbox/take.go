package inbox

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"brainsd/internal/chatfile"
	"brainsd/internal/emaillog"
	"brainsd/internal/mail"
	"brainsd/internal/msgfile"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/source/transcript"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

// verdict is what is to become of a file.
type verdict struct {
	shelf   string
	reason  string // for the top of its report
	awaits  store.ReviewID
	retry   bool
	open    bool
	reports []emaillog.Report
}

// take does a file's work, and puts it away. answer is the question that it waited for, if any.
func (p *pass) take(ctx context.Context, d store.Drop, answer store.Review) error {
	info := p.stat(d.Name)
	if info == nil {
		return p.forget(ctx, d)
	}
	// Noted before reading, so that whatever is added meanwhile counts as growth.
	d.Size, d.Changed = info.Size(), info.ModTime().UnixNano()
	v := verdict{shelf: failed, reason: fmt.Sprintf("Not logged: you rejected %s. To be asked again, move the file back to the inbox.", answer.ID)}
	if answer.State != store.Rejected || !emaillog.Shared(answer) { // any other rejection is found again
		if err := supervisor.Contain(p.Log, func() error { v = p.judge(ctx, d); return nil }); err != nil {
			v = verdict{shelf: failed, reason: "Not logged: " + err.Error()}
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	p.done.Threads = append(p.done.Threads, v.reports...)
	err := p.putAway(ctx, d, v)
	if err == nil && v.retry {
		err = errors.New(v.reason)
	}
	return err
}

func (p *pass) judge(ctx context.Context, d store.Drop) verdict {
	var pieces []io.Reader
	for _, name := range append(slices.Clone(d.Pieces), d.Name) {
		f, err := os.Open(p.path(name))
		if err != nil {
			return refusal(mailfile.Unusable(err))
		}
		defer f.Close()
		pieces = append(pieces, f)
	}
	in := bufio.NewReaderSize(io.MultiReader(pieces...), sniffSize)
	start, _ := in.Peek(sniffSize) // a read error comes back below
	k, head := kindOf(start)
	if k == unknown && chatexport.Is(p.path(d.Name)) { // a zip whose chat comes after its pictures
		k = chat
	}
	if k == unknown && transcriptName.MatchString(d.Dropped) { // so that its fault is named as a transcript's
		k = spoken
	}
	if k == unknown {
		if reason := mailfile.NotText(head); reason != "" {
			return refusal(reason)
		}
		asked, err := p.askKind(ctx, fmt.Sprintf("%x", sha256.Sum256(start)), d.Dropped)
		switch {
		case err != nil:
			return delay(err)
		case asked.State == store.Rejected:
			return verdict{shelf: failed, reason: fmt.Sprintf("Not logged: you rejected %s.", asked.ID)}
		case asked.State == store.Pending:
			reason := fmt.Sprintf("Waiting: nothing in it shows whether it is mail, a chat or a transcript. Answer %s in `brainsd review`.", asked.ID)
			return verdict{shelf: waiting, reason: reason, awaits: asked.ID, open: mail.Looks(head)}
		}
		k, _ = answeredKind(asked) // it was checked when it was given
	}
	if k == chat {
		return p.importChat(ctx, d)
	}
	if k == spoken {
		return p.keepTranscript(ctx, in, d)
	}
	v := p.logMail(ctx, in, d.Dropped)
	v.open = v.open || mail.IsSource(head) && !p.endsInLine(d)
	return v
}

func (p *pass) logMail(ctx context.Context, in io.Reader, name string) verdict {
	threads, err := mailfile.Threads(ctx, p.Settings, in, name, mail.MayGoOn)
	if reason, ok := errors.AsType[mailfile.UnusableError](err); ok {
		return refusal(reason)
	} else if err != nil {
		return delay(err)
	}
	logger, err := p.logger()
	if err != nil {
		return delay(err)
	}
	reports, err := logger.Log(ctx, emaillog.Request{File: name, Threads: threads})
	v := verdict{shelf: failed}
	for _, r := range reports {
		if v.open = v.open || r.Unfinished; r.Outcome == emaillog.Waiting && v.awaits == 0 {
			v.shelf, v.awaits = waiting, r.Awaits()
		} else if r.Outcome != emaillog.Declined && v.awaits == 0 {
			v.shelf = done
		}
	}
	if err != nil {
		v = delay(err)
	}
	v.reports = reports
	return v
}

func (p *pass) importChat(ctx context.Context, d store.Drop) verdict {
	result, err := chatexport.Importer{Store: p.Store, Settings: p.Settings}.Import(ctx, p.path(d.Name))
	switch {
	case errors.As(err, new(chatexport.FileError)):
		return verdict{shelf: failed, reason: "Not imported: " + err.Error() + "."}
	case errors.Is(err, chatexport.ErrNobodyIsMe):
		return verdict{shelf: waiting, reason: "Waiting until the daemon's settings are reloaded: " + err.Error() + "."}
	case err != nil:
		return delay(err)
	case result.Awaits != 0:
		return verdict{shelf: waiting, reason: result.String(), awaits: result.Awaits}
	}
	p.done.Chats = append(p.done.Chats, result)
	return verdict{shelf: done, reason: result.String()}
}

func (p *pass) keepTranscript(ctx context.Context, in io.Reader, d store.Drop) verdict {
	keeper := transcript.Keeper{Store: p.Store, Settings: p.Settings, Log: p.Log}
	id, err := keeper.Take(ctx, transcript.File{Source: "inbox", Name: d.Dropped, Content: in, Saved: time.Unix(0, d.Changed)}, p.now)
	if errors.As(err, new(transcript.FileError)) {
		return verdict{shelf: failed, reason: "Not saved as a transcript: " + err.Error() + "."}
	} else if err == nil {
		err = keeper.Publish(ctx)
	}
	if err != nil {
		return delay(err)
	}
	saved, err := store.Get(ctx, p.Store, func(tx *store.Tx) (store.Transcript, error) { return tx.Transcript(id) })
	if err != nil {
		return delay(err)
	}
	return verdict{shelf: done, reason: fmt.Sprintf("The transcript is saved as %s, for the next briefing.", saved.Page)}
}

// endsInLine reports whether a file ends as every mail that was saved whole does.
func (p *pass) endsInLine(d store.Drop) bool {
	f, err := os.Open(p.path(d.Name))
	if err != nil {
		return true
	}
	defer f.Close()
	last := []byte{'\n'}
	_, _ = f.ReadAt(last, d.Size-1) // if it has shrunk, it will be read again
	return last[0] == '\n'
}

func refusal(reason mailfile.UnusableError) verdict {
	return verdict{shelf: failed, reason: "Not logged: " + reason.Error() + ".", open: reason == mailfile.NoText}
}

// delay is for a fault that is not the file's, such as a vault that is not mounted.
func delay(err error) verdict {
	return verdict{shelf: waiting, reason: "Waiting, and tried again from time to time: " + err.Error() + ".", retry: true}
}

// arrival returns the record of a new file. A program that paused in the middle of
// a file, and then opened it again by name, has written only the rest of it there.
func (p *pass) arrival(name string) store.Drop {
	const longestPause = time.Hour
	d := store.Drop{Name: name, Dropped: name}
	start := func(name string) []byte {
		data := make([]byte, sniffSize)
		f, err := os.Open(p.path(name))
		if err != nil {
			return nil
		}
		defer f.Close()
		n, _ := io.ReadFull(f, data)
		return data[:n]
	}
	for _, before := range slices.Backward(p.drops) {
		if before.Dropped != name || p.now.Sub(before.Filed) > longestPause {
			continue
		}
		pieces := append(slices.Clone(before.Pieces), before.Name)
		first, rest := start(pieces[0]), start(name)
		line, _, _ := strings.Cut(string(rest), "\n")
		own := msgfile.Is(rest) || mail.IsMbox(rest) || mail.IsEmlx(rest) || mail.StartsMessage(string(rest)) || chatfile.Looks(line) || captions.Match(rest)
		if before.Open && !own && !bytes.HasPrefix(rest, first) && len(first) > 0 {
			d.Pieces = pieces
		}
		break
	}
	return d
}
