package service

import (
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"brainsd/deploy"
	"brainsd/internal/config"
)

// What the files in deploy/ have in the places that are filled in.
const (
	packagedStart   = "ExecStart=/usr/bin/brainsd run\n"
	packagedProgram = "\t\t<string>/usr/local/bin/brainsd</string>\n"
	packagedPath    = "/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin"
)

// Render returns the unit or the agent that runs a binary on some settings.
func (m Manager) Render(binary string, settings *config.Config) (string, error) {
	path := searchPath(settings)
	if strings.ContainsFunc(binary+settings.Path+path, unicode.IsControl) {
		return "", fmt.Errorf("a service file cannot hold a path with a control character, as %q or %q has; rename that folder", binary, settings.Path)
	}
	if m.launchd {
		program := fmt.Sprintf("\t\t<string>%s</string>\n\t\t<string>--config</string>\n\t\t<string>%s</string>\n", inXML(binary), inXML(settings.Path))
		return strings.NewReplacer(packagedProgram, program, packagedPath, inXML(path)+packagedPath).Replace(deploy.Agent), nil
	}
	start := "ExecStart=" + inUnit(binary)
	if strings.ContainsAny(binary, `"'\$`) { // systemd takes none of these in a program's own name
		start = `ExecStart=/bin/sh -c 'exec "$$0" "$$@"' ` + inCommand(binary)
	}
	if start += " --config " + inCommand(settings.Path) + " run\n"; path != "" {
		start += "Environment=" + inUnit("PATH="+path+"/usr/local/bin:/usr/bin:/bin") + "\n"
	}
	return strings.Replace(deploy.UserUnit, packagedStart, start, 1), nil
}

// inUnit quotes a word as systemd.syntax(7) says.
func inUnit(word string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "%", "%%").Replace(word) + `"`
}

func inCommand(argument string) string { return inUnit(strings.ReplaceAll(argument, "$", "$$")) }

func inXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a builder takes anything
	return escaped.String()
}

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

// Binary returns the path by which this program was started, if that is a link that an upgrade will move along.
func Binary() (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	typed, _ := exec.LookPath(os.Args[0]) // what is not found is not the same file
	own, _ := os.Stat(binary)
	if info, err := os.Stat(typed); err == nil && os.SameFile(info, own) {
		return filepath.Abs(typed)
	}
	return binary, nil
}

// Serves reports whether the user's service file is for these settings.
func (m Manager) Serves(settings *config.Config) bool {
	installed := m.Installed()
	return strings.Contains(installed, inCommand(settings.Path)) || strings.Contains(installed, ">"+inXML(settings.Path)+"<")
}
