package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"brainsd/internal/store"
)

// An archive writes only a database and cursors, and only within its folder. The
// input is the tar file, since nearly any change to a gzip file only breaks its sum.
func FuzzUnpack(f *testing.F) {
	for _, name := range []string{"cursors/sweep/a.json", "cursors/../../a", "board-token"} {
		var seed bytes.Buffer
		archive := tar.NewWriter(&seed)
		for _, name := range []string{manifestName, store.FileName, name} {
			_ = archive.WriteHeader(&tar.Header{Name: name, Size: 2}) // nothing fails in memory
			_, _ = archive.Write([]byte("{}"))
		}
		_ = archive.Close()
		f.Add(seed.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var zipped bytes.Buffer
		w, _ := gzip.NewWriterLevel(&zipped, gzip.NoCompression) // likewise
		_, _ = w.Write(data)
		_ = w.Close()
		archive, rest, _, err := open(&zipped)
		if err != nil {
			return
		}
		top := t.TempDir()
		if unpack(archive, rest, filepath.Join(top, "a/state")) == nil {
			if _, err := os.Stat(filepath.Join(top, "a/state", store.FileName)); err != nil {
				t.Error(err)
			}
		}
		_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() && name != "a/state/"+store.FileName && !strings.HasPrefix(name, "a/state/cursors/") {
				t.Errorf("it wrote %s", name)
			}
			return nil
		})
	})
}
