// Package transcript takes meeting transcripts through the guard into the store, and
// saves each once in the vault.
package transcript

import (
	"context"
	"hash/fnv"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/transcriptfile"
)

// Keeper takes transcripts from anywhere.
type Keeper struct {
	Store    *store.Store
	Settings *config.Config
	Log      *slog.Logger
}

// File is a transcript's file.
type File struct {
	Source  string
	Name    string // its path within the source, with slashes
	Content io.Reader
	Saved   time.Time // which stands in for the day of a meeting that states none
	Earlier int64     // the transcript that the file held when it was last read, or 0
}

// FileError is why a file cannot be read, with the next step.
type FileError struct{ error }

// Take stores a transcript, unless it is a copy of one that is stored, and returns its id.
// A longer or corrected version replaces the stored one. [Keeper.Publish] writes its page.
func (k Keeper) Take(ctx context.Context, f File, now time.Time) (id int64, err error) {
	zone := k.Settings.Timezone.Location
	read, err := transcriptfile.Read(f.Content, f.Name, zone)
	if err != nil {
		return 0, FileError{err}
	}
	t := k.screen(ctx, read)
	if t.Source, t.Captured, t.Day, t.Dated = f.Source, now, read.Day, true; read.Day.IsZero() || read.Day.After(now.AddDate(0, 0, 1)) {
		t.Day, t.Dated = language.DayOf(slices.MinFunc([]time.Time{f.Saved, now}, time.Time.Compare).In(zone)), false
	}
	words := wordsOf(t)
	t.Opening = digestOf(words[:min(len(words), openingWords)])
	err = k.Store.Update(ctx, func(tx *store.Tx) error {
		like, err := tx.TranscriptsLike(f.Earlier, t.Opening)
		if err != nil {
			return err
		}
		for _, other := range like {
			if theirs := wordsOf(other); (!t.Dated || !other.Dated || t.Day.Equal(other.Day)) && overlap(words, theirs) {
				corrected := other.ID == f.Earlier && !slices.Equal(t.Turns, other.Turns) && len(words) > len(theirs)/2
				if t.ID, id = other.ID, other.ID; !corrected && !strings.HasPrefix(strings.Join(words, " "), strings.Join(theirs, " ")+" ") && len(words) <= len(theirs)*11/10 {
					return nil
				}
				break
			}
		}
		id, err = tx.SaveTranscript(t)
		return err
	})
	return id, err
}

func (k Keeper) screen(ctx context.Context, read transcriptfile.Transcript) (t store.Transcript) {
	const longestLabel = 120
	labels, texts := []string{read.Title}, make([]string, len(read.Turns))
	places := map[string]int{}
	for i, turn := range read.Turns {
		if texts[i] = turn.Text; places[turn.Speaker] == 0 {
			places[turn.Speaker], labels = len(labels), append(labels, turn.Speaker)
		}
	}
	scanner := guard.New(k.Settings.Guard)
	names, speech := scanner.ScreenEach(ctx, labels), scanner.ScreenRun(ctx, texts)
	if speech.Outage != "" {
		k.Log.Warn("a transcript was not fully scanned", "error", speech.Outage)
	}
	t.Meeting = names.Texts[0].Shorten(longestLabel)
	for i, turn := range read.Turns {
		t.Turns = append(t.Turns, store.Turn{Speaker: names.Texts[places[turn.Speaker]].Shorten(longestLabel), At: turn.At, Text: speech.Texts[i]})
	}
	return t
}

const openingWords = 20

// wordsOf returns what was said, the same in every format.
func wordsOf(t store.Transcript) (words []string) {
	for _, turn := range t.Turns {
		words = append(words, strings.FieldsFunc(strings.ToLower(turn.Text.String()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })...)
	}
	return words
}

func digestOf(words []string) message.Digest {
	hash := fnv.New64a()
	hash.Write([]byte(strings.Join(words, " ")))
	return message.Digest(hash.Sum64())
}

// overlap reports whether nearly all runs of words in the shorter text are in the longer.
func overlap(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	run := min(len(a), 4)
	longer := map[message.Digest]bool{}
	for i := range len(b) - run + 1 {
		longer[digestOf(b[i:i+run])] = true
	}
	shared, all := 0, len(a)-run+1
	for i := range all {
		if longer[digestOf(a[i:i+run])] {
			shared++
		}
	}
	return 10*shared >= 8*all
}
