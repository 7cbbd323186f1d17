// Package transcriptfile reads meeting transcripts and notes as Zoom, Meet, Teams,
// Otter and Granola write them.
package transcriptfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"brainsd/internal/textfile"
)

// MaxSize is the largest file, and the most that a .docx may unpack to. A ten-hour meeting takes 2 MB as text.
const MaxSize = 32 << 20

// maxLines is ten times as many as that meeting has as captions.
const maxLines = 500_000

// ErrTooLarge names [MaxSize].
var ErrTooLarge = fmt.Errorf("it is over the limit of %d MB; split it", MaxSize>>20)

// Transcript is a meeting as its file tells it. None of its text has passed the guard.
type Transcript struct {
	Title string
	Day   time.Time // as midnight UTC; zero if neither the file nor its name gives one
	Turns []Turn
}

// Turn is a paragraph of speech, or one line of notes.
type Turn struct {
	Speaker string // empty in notes, and where the file does not say
	At      string // such as 12:05, into the meeting or by the clock; may be empty
	Text    string
}

// Named reports whether a file has the extension of a transcript.
func Named(name string) bool {
	return slices.Contains([]string{".vtt", ".srt", ".txt", ".md", ".docx"}, strings.ToLower(path.Ext(name)))
}

// Read tells the format by the content. name is the file's path, with slashes, from the
// folder that holds transcripts. An error gives the cause and the next step.
func Read(r io.Reader, name string, zone *time.Location) (Transcript, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return Transcript{}, err
	}
	text, err := textOf(data, name)
	if err != nil {
		return Transcript{}, err
	}
	if text = spaces.Replace(text); strings.Count(text, "\n") > maxLines {
		return Transcript{}, errors.New("it is over the limit of 500,000 lines; split it")
	}
	var t Transcript
	lines := strings.Split(text, "\n")
	if slices.ContainsFunc(lines, cueTiming.MatchString) {
		t.Turns = readCaptions(lines)
	} else {
		t.Turns = readText(t.readHeader(lines))
	}
	if t.Turns = paragraphs(t.Turns); len(t.Turns) == 0 {
		return t, errors.New("it holds no words beyond a title; export it again once the meeting has ended")
	}
	t.readName(name, zone)
	return t, nil
}

var spaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\t", "  ", "\x00", "", "\ufeff", "", "\u200e", "", "\u200f", "", "\v", "\n")

func textOf(data []byte, name string) (string, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte(magic)) }
	switch {
	case len(data) > MaxSize:
		return "", ErrTooLarge
	case starts("PK\x03\x04"):
		return docxText(data)
	case starts("\xd0\xcf\x11\xe0"):
		return "", errors.New("it is an old or password-protected Word file; save it as a plain .docx")
	case starts("%PDF-"), starts(`{\rtf`), starts("<!DOCTYPE html"), starts("<!doctype html"), starts("<html"):
		return "", errors.New("it is a PDF, rich text or a web page; export it as .vtt, .txt or .docx")
	}
	text, err := textfile.Decode(data)
	if err != nil || 100*strings.Count(text, "\x00") > len(text)+100 || strings.EqualFold(path.Ext(name), ".docx") && len(data) > 0 {
		return "", errors.New("it is damaged, or is no transcript; export it again")
	}
	return ansi.Strip(text), nil
}

// paragraphs cuts long turns, since the guard withholds a paragraph whole, and drops empty ones.
func paragraphs(turns []Turn) (all []Turn) {
	const usual, longest = 400, 1200 // bytes
	for _, turn := range turns {
		var piece []string
		size, words := 0, strings.Fields(turn.Text)
		for i, word := range words {
			piece, size = append(piece, word), size+len(word)+1
			if i == len(words)-1 || size > longest || size > usual && strings.ContainsAny(word[len(word)-1:], ".?!") {
				turn.Text = strings.Join(piece, " ")
				all, piece, size = append(all, turn), piece[:0], 0
			}
		}
	}
	return all
}
