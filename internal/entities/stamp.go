package entities

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"

	"brainsd/internal/config"
	"brainsd/internal/vault"
)

// Stamp changes whenever an entity file does. It opens none.
func Stamp(settings *config.Config) (uint64, error) {
	sum := fnv.New64a()
	err := vault.New(settings.Vault, settings.State).View(func(root fs.FS) error {
		files, err := list(root, settings.EmailLog.MaxEntityFiles)
		for _, f := range files {
			if info, err := fs.Stat(root, f.Path); err == nil { // one that cannot be read counts as absent
				fmt.Fprintln(sum, f.Path, info.Size(), info.Mode(), info.ModTime().UnixNano())
			}
		}
		return err
	})
	if errors.Is(err, ErrNoFolders) {
		err = nil
	}
	return sum.Sum64(), err
}
