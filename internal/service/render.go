package service

import (
	"encoding/xml"
	"fmt"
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

// Serves reports whether the user's service file is for these settings.
func (m Manager) Serves(settings *config.Config) bool {
	installed := m.Installed()
	return strings.Contains(installed, inCommand(settings.Path)) || strings.Contains(installed, ">"+inXML(settings.Path)+"<")
}
