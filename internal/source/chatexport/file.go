package chatexport

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path"
	"strings"

	"brainsd/internal/chatfile"
	"brainsd/internal/textfile"
)

const (
	maxText   = 64 << 20 // bytes, unpacked
	sniffSize = 4 << 10
	zipMagic  = "PK\x03\x04"
)

// Is reports whether a file is a chat export, or a zip that holds one.
func Is(file string) bool {
	in, _, err := open(file)
	if err != nil {
		return false
	}
	defer in.Close()
	return startsChat(in)
}

func startsChat(in io.Reader) bool {
	head, _ := io.ReadAll(io.LimitReader(textfile.NewReader(in), sniffSize)) // what cannot be read is no chat
	return chatfile.Looks(strings.ToValidUTF8(string(head), " "))
}

type zipped struct {
	io.ReadCloser
	archive io.Closer
}

func (z zipped) Close() error { return z.archive.Close() }

// open returns a file or, if it is a zip, the chat within it. Nothing is unpacked to disk.
func open(file string) (_ io.ReadCloser, name string, err error) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return nil, "", FileError("it is not a file that can be read; check the path")
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, "", FileError("it cannot be opened; check that you may read it")
	}
	magic := make([]byte, len(zipMagic))
	if _, _ = f.ReadAt(magic, 0); !bytes.Equal(magic, []byte(zipMagic)) { // a shorter file is no zip
		return f, "", nil
	}
	_ = f.Close() // it was only read
	archive, err := zip.OpenReader(file)
	if archive == nil {
		return nil, "", FileError(fmt.Sprintf("it is a damaged zip (%v); export the chat again", err))
	}
	// People send each other exports too, so WhatsApp's own name for this one comes first.
	for _, wanted := range []func(string) bool{
		func(name string) bool { return name == "_chat.txt" },
		func(name string) bool { return chatfile.TitleIn(name) != "" },
		func(name string) bool { return strings.EqualFold(path.Ext(name), ".txt") },
	} {
		for _, entry := range archive.File {
			if name := path.Base(entry.Name); wanted(name) && !strings.HasPrefix(name, "._") {
				if in, err := entry.Open(); err == nil && startsChat(in) {
					in, err = entry.Open()
					return zipped{in, archive}, name, err
				}
			}
		}
	}
	_ = archive.Close() // it was only read
	return nil, "", FileError("it is a zip that holds no chat; use WhatsApp's Export chat")
}

// readText returns the chat, and its name within a zip.
func readText(file string) (text, name string, err error) {
	in, name, err := open(file)
	if err != nil {
		return "", "", err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, maxText+1))
	if len(data) > maxText {
		return "", "", FileError("its text is over the limit of 64 MB; keep only its end, from the start of a line")
	}
	if err == nil {
		text, err = textfile.Decode(data)
	}
	if err != nil {
		return "", "", FileError(fmt.Sprintf("it is damaged (%v); export the chat again", err))
	}
	return text, name, nil
}
