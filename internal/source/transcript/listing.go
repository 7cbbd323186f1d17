package transcript

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// maxEntries bounds the walk of a folder that was named by mistake, such as the home folder.
const maxEntries = 100_000

var (
	errTooMany     = fmt.Errorf("it holds more than %d files; name a folder that holds only meetings", maxEntries)
	errOtherFormat = FileError{errors.New("that format is not read; export it as .vtt, .txt or .docx")}
)

// listing is what a folder holds.
type listing struct {
	files, folders []string
	faults         []string
}

func (l *listing) note(name string, problem error) {
	if guard.NameSteers(name) {
		name = message.Withheld
	}
	l.faults = append(l.faults, fmt.Sprintf("%s: %v", name, problem))
}

func (l *listing) failure() error {
	const named = 3
	if len(l.faults) == 0 {
		return nil
	}
	text := strings.Join(l.faults[:min(len(l.faults), named)], ". ")
	if len(l.faults) > named {
		text += fmt.Sprintf(". So it is with %d more files", len(l.faults)-named)
	}
	return source.Incomplete{Err: errors.New(text)}
}

// otherFormat matches a transcript in a format that is not read.
var otherFormat = regexp.MustCompile(`(?i)transcript.*\.(?:pdf|doc|odt|rtf|pages|gdoc)$`)

// known returns a source's files as they were when they were last read.
func (k Keeper) known(ctx context.Context, name string) (map[string]store.TranscriptFile, error) {
	before, err := store.Get(ctx, k.Store, func(tx *store.Tx) ([]store.TranscriptFile, error) { return tx.TranscriptFiles(name) })
	known := map[string]store.TranscriptFile{}
	for _, file := range before {
		known[file.Name] = file
	}
	return known, err
}

// takeOnce takes a file, and then records its state, so that it is not read again until that changes.
func (k Keeper) takeOnce(ctx context.Context, name string, state store.TranscriptFile, f File) (err error) {
	f.Earlier = state.Transcript
	if state.Transcript, err = k.Take(ctx, f, time.Now()); err != nil {
		return err
	}
	return k.Store.Update(ctx, func(tx *store.Tx) error { return tx.SaveTranscriptFile(name, state) })
}

// finish ends a read that has tried every file.
func (k Keeper) finish(ctx context.Context, name string, began time.Time, found listing) error {
	if err := k.Store.Update(ctx, func(tx *store.Tx) error { return tx.Settle(name, began, false) }); err != nil {
		return err
	}
	if err := k.Publish(ctx); err != nil {
		return source.Incomplete{Err: err}
	}
	return found.failure()
}
