package slack

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"brainsd/internal/textfile"
)

// Limits on one file of an export: a day, or a list. An entry takes far more
// memory than its shortest JSON, so the first does not imply the others.
const (
	maxFileMB  = 64
	maxEntries = 250_000
	maxEntryMB = 4
)

// readJSON reads a file that is one list. A missing file is an empty one.
func readJSON[T any](files fs.FS, name string) (all []T, err error) {
	refuse := func(format string, args ...any) error {
		return ExportError(fmt.Sprintf("%q in it is ", name) + fmt.Sprintf(format, args...))
	}
	damaged := refuse("damaged; download the export again")
	text, err := readText(files, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.Is(err, textfile.TooLarge(maxFileMB)):
		return nil, refuse("over the limit of %d MB; export a shorter time", maxFileMB)
	case err != nil:
		return nil, damaged
	case strings.TrimSpace(text) == "null":
		return nil, nil
	}
	list := json.NewDecoder(strings.NewReader(text))
	if start, _ := list.Token(); start != json.Delim('[') {
		return nil, damaged
	}
	var written json.RawMessage
	for list.More() {
		var entry T
		switch err := list.Decode(&written); {
		case len(all) == maxEntries:
			return nil, refuse("over the limit of 250,000 entries; export a shorter time")
		case len(written) > maxEntryMB<<20:
			return nil, refuse("over the limit of %d MB for one entry; download the export again", maxEntryMB)
		case err != nil || json.Unmarshal(written, &entry) != nil:
			return nil, damaged
		}
		all = append(all, entry)
	}
	if end, _ := list.Token(); end != json.Delim(']') {
		return nil, damaged
	} else if _, err := list.Token(); !errors.Is(err, io.EOF) {
		return nil, damaged
	}
	return all, nil
}

func readText(files fs.FS, name string) (string, error) {
	f, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := textfile.ReadAll(f, maxFileMB)
	if err != nil {
		return "", err
	}
	return textfile.Decode(data)
}
