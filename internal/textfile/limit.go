package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// TooLarge is the error for input that goes on past so many MB.
type TooLarge int

func (mb TooLarge) Error() string { return fmt.Sprintf("it is over the limit of %d MB", int(mb)) }

// ReadAll reads to the end, unless that lies past so many MB.
func ReadAll(r io.Reader, mb int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(mb)<<20+1))
	if len(data) > mb<<20 {
		return nil, TooLarge(mb)
	}
	return data, err
}

// ReadFile is [ReadAll] for the file at a path.
func ReadFile(path string, mb int) ([]byte, error) { return ReadFileWith(os.Open, path, mb) }

// ReadFileWith is [ReadFile] with another way to open it, such as an [os.Root]'s.
func ReadFileWith(open func(string) (*os.File, error), path string, mb int) ([]byte, error) {
	f, err := open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := ReadAll(f, mb)
	if errors.Is(err, TooLarge(mb)) {
		err = &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return data, err
}
