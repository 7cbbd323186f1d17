package transcript

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/oauth"
	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/transcriptfile"
)

// Drive is some folders of Google Drive. Each read lists them whole, since a search
// by date would miss an old file that was moved in.
type Drive struct {
	keeper Keeper
	config.Transcripts
	api driveAPI
}

// NewDrive returns the source for those folders. It does not connect.
func NewDrive(folders config.Transcripts, keeper Keeper) *Drive {
	return &Drive{keeper, folders, driveAPI{folders.Drive.APIURL, oauth.New(folders.Login(), keeper.Settings.State)}}
}

// Describe implements [source.Source].
func (d *Drive) Describe() store.Source {
	return store.Source{Name: d.Source(), Address: "drive:" + strings.Join(d.Drive.Folders, " "), Channel: config.TranscriptChannel}
}

// Read implements [source.Source]. The newest files come first, so that a deadline costs only old ones.
func (d *Drive) Read(ctx context.Context, _ source.Urgency, _ *source.Meter) error {
	began := time.Now()
	known, err := d.keeper.known(ctx, d.Source())
	if err != nil {
		return err
	}
	var found listing
	files, err := d.list(ctx, &found)
	if err != nil {
		return err
	}
	slices.SortFunc(files, func(a, b driveFile) int { return b.ModifiedTime.Compare(a.ModifiedTime) })
	for _, file := range files {
		if err := d.take(ctx, file, known[file.ID]); errors.As(err, new(FileError)) {
			found.note(file.Name, err)
		} else if err != nil {
			return err
		}
	}
	return d.keeper.finish(ctx, d.Source(), began, found)
}

// Check implements [source.Checker].
func (d *Drive) Check(ctx context.Context) error {
	_, err := d.list(ctx, &listing{})
	return err
}

func (d *Drive) take(ctx context.Context, file driveFile, known store.TranscriptFile) error {
	state := store.TranscriptFile{Name: file.ID, Size: file.Size, Changed: file.ModifiedTime.UnixNano(), Transcript: known.Transcript}
	if state == known {
		return nil
	}
	name := strings.ReplaceAll(file.Name, "/", "-") // Meet writes dates so
	if file.MimeType == googleDoc {
		name += ".txt"
	}
	data, err := d.api.download(ctx, file)
	if err != nil {
		return err
	}
	return d.keeper.takeOnce(ctx, d.Source(), state, File{Source: d.Name, Name: name, Content: bytes.NewReader(data), Saved: cmp.Or(file.CreatedTime, file.ModifiedTime)})
}

// list returns the transcripts in the folders and beneath them.
func (d *Drive) list(ctx context.Context, found *listing) (files []driveFile, err error) {
	var queue []driveFile
	for _, id := range d.Drive.Folders { // a list of what is in a folder that is not there may just be empty
		folder, err := d.api.file(ctx, id)
		if err == nil && (folder.Trashed || folder.MimeType != googleFolder && folder.MimeType != googleShortcut) {
			err = FileError{errors.New("it is in the trash, or is no folder")}
		}
		if errors.As(err, new(FileError)) {
			return nil, source.Refusal{Err: fmt.Errorf("the folder %s: %w; check `folders:`, and which account signed in", id, err)}
		} else if err != nil {
			return nil, err
		}
		queue = append(queue, folder)
	}
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		var more []driveFile
		switch file := queue[0]; {
		case len(seen) > maxEntries:
			return nil, errTooMany
		case seen[file.ID], file.Trashed:
		case file.MimeType == googleFolder:
			more, err = d.api.children(ctx, file.ID)
		case file.MimeType == googleShortcut && !strings.HasPrefix(file.Shortcut.TargetMimeType, "video/"): // as Meet leaves for those who attended
			more = make([]driveFile, 1)
			more[0], err = d.api.file(ctx, file.Shortcut.TargetID)
		case file.MimeType == googleDoc, !strings.HasPrefix(file.MimeType, googleKinds) && transcriptfile.Named(file.Name):
			files = append(files, file)
		case otherFormat.MatchString(path.Base(file.Name)):
			err = errOtherFormat
		}
		if seen[queue[0].ID] = true; errors.As(err, new(FileError)) {
			found.note(queue[0].Name, err)
			more, err = nil, nil
		} else if err != nil {
			return nil, err
		}
		queue = append(queue, more...)
	}
	return files, nil
}
