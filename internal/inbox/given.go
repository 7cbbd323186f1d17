package inbox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/emaillog"
	"brainsd/internal/mail"
	"brainsd/internal/source/mailfile"
)

// Given is files that the person names, rather than drops. They stay where they are.
type Given struct {
	Paths []string // "-" is Stdin; a folder stands for the mail in it
	Stdin io.Reader
	Day   time.Time
	Split bool
}

// Result is what became of files that were given.
type Result struct {
	Threads []emaillog.Report  `json:"threads"`
	Skipped []mailfile.Problem `json:"skipped"`
}

// Log logs each file by itself, so that a bad one is only skipped. An error is one
// that would stop every file.
func (g Given) Log(ctx context.Context, logger *emaillog.Logger, settings *config.Config) (Result, error) {
	result := Result{Threads: []emaillog.Report{}, Skipped: []mailfile.Problem{}}
	for _, path := range g.files() {
		request, err := g.read(ctx, settings, path)
		if reason, ok := errors.AsType[mailfile.UnusableError](err); ok {
			result.Skipped = append(result.Skipped, mailfile.Problem{Path: request.File, Error: reason.Error()})
			continue
		} else if err != nil {
			return result, err
		}
		reports, err := logger.Log(ctx, request)
		if result.Threads = append(result.Threads, reports...); err != nil {
			return result, fmt.Errorf("%s: %w", request.File, err)
		}
	}
	return result, nil
}

func (g Given) files() (files []string) {
	for _, path := range g.Paths {
		var inside []string
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			for _, name := range mailIn(os.DirFS(path), ".", true) {
				inside = append(inside, filepath.Join(path, name))
			}
		}
		if files = append(files, inside...); inside == nil {
			files = append(files, path)
		}
	}
	return files
}

func (g Given) read(ctx context.Context, settings *config.Config, path string) (r emaillog.Request, err error) {
	r = emaillog.Request{File: "the paste", Day: g.Day, Split: g.Split, Keep: true}
	in, ending := g.Stdin, mail.Whole
	if path != "-" {
		r.File, ending = path, mail.WholeAtLine
		f, err := os.Open(path)
		if err != nil {
			return r, mailfile.Unusable(err)
		}
		defer f.Close()
		if info, err := f.Stat(); err == nil && info.IsDir() {
			return r, mailfile.UnusableError("it is a folder that holds no mail; name .eml, .emlx, .msg, mbox, .txt or .md files")
		} else if err == nil && info.Mode().IsRegular() {
			r.Saved = info.ModTime()
		}
		in = f
	}
	buffered := bufio.NewReaderSize(in, sniffSize)
	start, _ := buffered.Peek(sniffSize) // a read error comes back below
	if k, _ := kindOf(start); k == chat {
		return r, mailfile.UnusableError("it reads as a chat, not as mail; use `brainsd import`")
	} else if k == spoken && path != "-" {
		return r, mailfile.UnusableError(fmt.Sprintf("it reads as a %s, not as mail; if it is mail, paste it with `brainsd email-log -`, or put From and Date lines at its top", k))
	}
	r.Threads, err = mailfile.Threads(ctx, settings, buffered, path, ending)
	return r, err
}
