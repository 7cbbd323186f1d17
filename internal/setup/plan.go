// Package setup turns a newcomer's answers into the files that brainsd starts from.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"brainsd/internal/config"
	"brainsd/internal/emaillog"
	"brainsd/internal/entities"
)

// The secrets' files, which lie beside the settings.
const (
	passwordFile = "mail.password"
	clientFile   = "mail.client-secret"
	feedFile     = "calendar.url"
)

// Plan is the answers so far.
type Plan struct {
	Path string // of the settings

	Names, Addresses []string
	User, Host       string
	Port             int // 0 is the usual one
	Security, CAFile string
	SentFolder       string

	Password               string
	ClientID, ClientSecret string

	Vault, Inbox, State string // as typed; empty is the usual place
	NewVault, Infer     bool
	LogFolder           string // empty if the vault has one
	Feed, CalendarFile  string
}

// File is one to write.
type File struct {
	Path    string
	Content string
	Secret  bool // its content is not shown
}

func scalar(text string) string {
	data, _ := yaml.Marshal(&yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Style: yaml.DoubleQuotedStyle}) // text always encodes
	return strings.TrimSpace(string(data))
}

func list(texts []string) string {
	var quoted []string
	for _, text := range texts {
		quoted = append(quoted, scalar(text))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// secretName is a name beside the settings that no other secret has.
func (p *Plan) secretName(name, secret string) string {
	for n, tried := 2, name; ; n, tried = n+1, fmt.Sprintf("%s.%d", name, n) {
		if old, err := os.ReadFile(filepath.Join(filepath.Dir(p.Path), tried)); errors.Is(err, fs.ErrNotExist) || string(old) == secret+"\n" || n > 100 {
			return tried
		}
	}
}

func (p *Plan) text() string {
	var text strings.Builder
	line := func(format string, values ...string) {
		for _, value := range values {
			if value == "" || value == `""` || value == "[]" {
				return
			}
			format = strings.Replace(format, "%s", strings.ReplaceAll(value, "%", "\x00"), 1)
		}
		text.WriteString(strings.ReplaceAll(format, "\x00", "%") + "\n")
	}
	line("# docs/settings.md has every key, and `brainsd doctor` checks this file.\nme:")
	line("  names: %s", list(p.Names))
	line("  addresses: %s", list(p.Addresses))
	line("vault: %s", scalar(p.Vault))
	line("inbox: %s", scalar(p.Inbox))
	line("state: %s", scalar(p.State))
	line("mail:\n  - name: mail\n    user: %s", scalar(p.User))
	line("    host: %s", scalar(p.Host))
	if p.Port != 0 {
		line("    port: %s", fmt.Sprint(p.Port))
	}
	line("    security: %s", scalar(p.Security))
	line("    ca_file: %s", scalar(p.CAFile))
	line("    folders: {sent: [%s]}", scalar(p.SentFolder))
	if line("    oauth:\n      client_id: %s", scalar(p.ClientID)); p.ClientID == "" {
		line("    password: {file: %s}", p.secretName(passwordFile, p.Password))
	} else if p.ClientSecret != "" {
		line("      client_secret: {file: %s}", p.secretName(clientFile, p.ClientSecret))
	}
	if line("calendars:\n  - {name: calendar, file: %s}", scalar(p.CalendarFile)); p.Feed != "" {
		line("calendars:\n  - {name: calendar, url: {file: %s}}", p.secretName(feedFile, p.Feed))
	}
	if p.Infer {
		line("email_log: {infer_frontmatter: true}")
	}
	return text.String()
}

// Settings returns them as they would be, with each secret at hand though no file holds it yet.
func (p *Plan) Settings() (*config.Config, error) {
	settings, err := config.Parse(p.Path, []byte(p.text()))
	if fault, ok := errors.AsType[*config.Error](err); ok {
		return nil, errors.New(strings.TrimPrefix(fault.Problem, "mail[0].")) // there is no file to point at
	}
	settings.Mail[0].Password.Given, settings.Mail[0].OAuth.ClientSecret = p.Password, config.Value{Written: p.ClientSecret}
	if p.Feed != "" {
		settings.Calendars[0].URL = config.Value{Written: p.Feed}
	}
	return settings, nil
}

// Files returns what [Write] writes, the settings last, and the folders that it makes first.
func (p *Plan) Files() (files []File, folders []string, err error) {
	settings, err := p.Settings()
	if err != nil {
		return nil, nil, err
	}
	folders = []string{filepath.Dir(p.Path), settings.Inbox, settings.Vault}
	for _, t := range entities.Types {
		if p.NewVault {
			folders = append(folders, filepath.Join(settings.Vault, t.Folder()))
		}
	}
	if p.LogFolder != "" {
		name, content := emaillog.SetupFile(p.LogFolder)
		files = append(files, File{Path: filepath.Join(settings.Vault, name), Content: content})
	}
	for _, s := range [][2]string{{passwordFile, p.Password}, {clientFile, p.ClientSecret}, {feedFile, p.Feed}} {
		if s[1] != "" {
			files = append(files, File{filepath.Join(filepath.Dir(p.Path), p.secretName(s[0], s[1])), s[1] + "\n", true})
		}
	}
	return append(files, File{Path: p.Path, Content: p.text()}), folders, nil
}

// Write replaces no file.
func Write(files []File, folders []string) (err error) {
	for _, folder := range folders {
		err = cmp.Or(err, os.MkdirAll(folder, 0o700))
	}
	for i := 0; i < len(files) && err == nil; i++ {
		if old, missing := os.ReadFile(files[i].Path); missing == nil && string(old) == files[i].Content { // from a run that was cut short
			err = os.Chmod(files[i].Path, 0o600)
		} else {
			err = create(files[i])
		}
	}
	if err != nil {
		return fmt.Errorf("%w; check that you may write there, and run `brainsd init` again", err)
	}
	return nil
}

func create(file File) error {
	f, err := os.OpenFile(file.Path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = f.WriteString(file.Content)
	if err = cmp.Or(err, f.Sync(), f.Close()); err != nil {
		_ = os.Remove(file.Path) // half of it would stop the next run
	}
	return err
}
