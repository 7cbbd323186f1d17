package transcript

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"brainsd/internal/config"
	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/transcriptfile"
)

// Folder is a watched folder. Its files are only ever read.
type Folder struct {
	keeper Keeper
	config.Transcripts
}

// New returns the source for a folder.
func New(folder config.Transcripts, keeper Keeper) *Folder { return &Folder{keeper, folder} }

// Describe implements [source.Source].
func (f *Folder) Describe() store.Source {
	return store.Source{Name: f.Source(), Address: "folder:" + f.Folder, Channel: config.TranscriptChannel}
}

// Read implements [source.Source]. A file that cannot be read is named, and tried again each time.
func (f *Folder) Read(ctx context.Context, _ source.Urgency, _ *source.Meter) error {
	began := time.Now()
	known, err := f.keeper.known(ctx, f.Source())
	if err != nil {
		return err
	}
	if len(known) == 0 { // one that has held files and is gone is not mounted
		_ = os.MkdirAll(f.Folder, 0o700) // the walk reports a failure
	}
	found, err := f.list()
	if err != nil {
		return err
	}
	for _, name := range found.files {
		if err := f.take(ctx, name, known[name]); errors.As(err, new(FileError)) {
			found.note(name, err)
		} else if err != nil {
			return err
		}
	}
	return f.keeper.finish(ctx, f.Source(), began, found)
}

// Check implements [source.Checker].
func (f *Folder) Check(context.Context) error {
	_, err := f.list()
	return err
}

func (f *Folder) take(ctx context.Context, name string, known store.TranscriptFile) error {
	place := filepath.Join(f.Folder, name)
	info, err := os.Stat(place)
	if err != nil {
		return unopened(err)
	}
	state := store.TranscriptFile{Name: name, Size: info.Size(), Changed: info.ModTime().UnixNano(), Transcript: known.Transcript}
	if state == known || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(place)
	if err != nil {
		return unopened(err)
	}
	defer file.Close()
	return f.keeper.takeOnce(ctx, f.Source(), state, File{Source: f.Name, Name: name, Content: file, Saved: info.ModTime()})
}

func unopened(err error) FileError {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return FileError{fmt.Errorf("it cannot be opened (%w); check that it is there, and readable", err)}
}

func (f *Folder) list() (l listing, err error) {
	settings, seen := f.keeper.Settings, 0
	ours := []string{settings.Vault, filepath.Join(settings.Vault, Pages), settings.Inbox, settings.State}
	err = fs.WalkDir(os.DirFS(f.Folder), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.ContainsAny(path.Base(name)[:1], ".~")
		switch seen++; {
		case err != nil && name == ".":
			return fmt.Errorf("%w; check `folder:` in the settings, and that its disk is mounted", errors.Unwrap(unopened(err).error))
		case seen > maxEntries:
			return errTooMany
		case err != nil:
			l.note(name, unopened(err))
		case entry.IsDir() && (hidden || slices.Contains(ours, filepath.Join(f.Folder, name))):
			return fs.SkipDir
		case entry.IsDir():
			l.folders = append(l.folders, name)
		case hidden:
		case transcriptfile.Named(name):
			l.files = append(l.files, name)
		case otherFormat.MatchString(entry.Name()):
			l.note(name, errOtherFormat)
		}
		return nil
	})
	return l, err
}

// Watch implements [source.Watcher]. It reports a change once the files have been quiet for a moment.
func (f *Folder) Watch(ctx context.Context, changed func()) error {
	const quiet, mostWatched = time.Second, 200 // a watch costs a file handle for each file on macOS
	hints, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer hints.Close()
	for due := time.After(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case err := <-hints.Errors:
			return err
		case event := <-hints.Events:
			if event.Has(fsnotify.Create|fsnotify.Remove|fsnotify.Rename) || event.Has(fsnotify.Write) && transcriptfile.Named(event.Name) {
				due = time.After(quiet)
			}
		case <-due:
			found, err := f.list()
			if err != nil {
				return err
			}
			// Zoom names its folders by date, so the last are the ones in use.
			for _, name := range append(found.folders[max(0, len(found.folders)-mostWatched):], ".") {
				_ = hints.Add(filepath.Join(f.Folder, name)) // the next poll finds what is missed
			}
			changed()
		}
	}
}
