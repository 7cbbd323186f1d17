package service

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"brainsd/internal/config"
)

// searchPath returns the folders of the user's own commands, each with a colon after it. A service has no shell's PATH.
func searchPath(settings *config.Config) (path string) {
	commands := [][]string{settings.Notify.Command}
	for _, s := range settings.Secrets {
		commands = append(commands, s.Command)
	}
	for _, command := range slices.DeleteFunc(commands, func(c []string) bool { return len(c) == 0 || strings.Contains(c[0], "/") }) {
		if found, err := exec.LookPath(command[0]); err == nil && !strings.Contains(":"+path, ":"+filepath.Dir(found)+":") {
			path += filepath.Dir(found) + ":"
		}
	}
	return path
}

// Unseen returns why a service could not get one of the secrets, or nil.
func Unseen(settings *config.Config) error {
	for _, s := range settings.Secrets {
		problem := ""
		if s.Env != "" {
			problem = fmt.Sprintf("a service does not see your shell's variable %s; save its value in a file with mode 600, and write {file: PATH}", s.Env)
		} else if _, err := os.ReadFile(s.File); s.File != "" && err != nil {
			problem = fmt.Sprintf("%v; save the secret in that file, with mode 600", err)
		} else if len(s.Command) > 0 && !Runnable(s.Command[0], s.Dir) {
			problem = fmt.Sprintf("the command %s was not found; install it, or write its whole path", s.Command[0])
		}
		if problem != "" {
			return &config.Error{Path: settings.Path, Line: s.Line, Problem: s.Key + ": " + problem}
		}
	}
	return nil
}

// Runnable reports whether a program is on the PATH or, if it has a slash, at its path from a folder.
func Runnable(program, dir string) bool {
	if strings.Contains(program, "/") && !filepath.IsAbs(program) {
		program = filepath.Join(dir, program)
	}
	_, err := exec.LookPath(program)
	return err == nil
}
