package entities

import (
	"io/fs"

	"brainsd/internal/config"
	"brainsd/internal/vault"
)

// InVault loads the entities as the settings say.
func InVault(settings *config.Config) (folder *Folder, err error) {
	err = vault.New(settings.Vault, settings.State).View(func(files fs.FS) (err error) {
		folder, err = Load(files, OptionsOf(settings))
		return err
	})
	return folder, err
}

// OptionsOf returns those that the settings give.
func OptionsOf(settings *config.Config) Options {
	return Options{MaxFiles: settings.EmailLog.MaxEntityFiles, Infer: settings.EmailLog.InferFrontmatter}
}
