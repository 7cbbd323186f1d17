package emaillog

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"brainsd/internal/config"
	"brainsd/internal/textfile"
	"brainsd/internal/vault"
)

const (
	setupFile     = ".email-agent.yml"
	setupLimit    = 4000 // characters
	defaultSlug   = "YYYY-MM-DD-<short-topic>"
	anyCommitment = "any-commitment"
)

// SuggestedLogs is the log folder that is proposed.
const SuggestedLogs = "deals"

// SetupFile returns the vault's own settings file for a log folder.
func SetupFile(logFolder string) (name, content string) { return setupFile, setupText(logFolder) }

// HasSetup reports whether the vault has that file.
func HasSetup(settings *config.Config) bool {
	_, err := os.Lstat(filepath.Join(settings.Vault, setupFile))
	return err == nil
}

// CheckLogFolder returns why entries cannot go beneath a folder of a vault, which need not be there yet.
func CheckLogFolder(settings *config.Config, folder string) error {
	if _, err := logsIn(vault.New(settings.Vault, settings.State), folder); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// setup is what the vault's own settings file says.
type setup struct {
	logs  string // the folder of entries, within the vault; empty until one is chosen
	notes []string
}

func setupText(logFolder string) string {
	return fmt.Sprintf("log_folder: %s\nslug_format: %q\nfollow_up_definition: %s\n", strconv.Quote(logFolder), defaultSlug, anyCommitment)
}

var slugFormat = regexp.MustCompile(`^(?:YYYY|MM|DD|<short-topic>|[-_ ])+$`)

// readSetup returns a [config.Error] for a file that cannot be followed without guessing.
func readSetup(v *vault.Vault, files fs.FS, dir string) (s setup, err error) {
	fault := func(line int, problem string) error {
		return &config.Error{Path: filepath.Join(dir, setupFile), Line: line, Problem: problem}
	}
	text, err := readSetupFile(files)
	if err != nil {
		return s, fault(0, err.Error())
	}
	var nodes map[string]yaml.Node
	if yaml.Unmarshal([]byte(textfile.PlainSpaces(text)), &nodes) != nil {
		return s, fault(0, `it is not YAML with keys; write lines such as log_folder: "deals"`)
	}
	values := map[string]string{}
	for _, key := range []string{"log_folder", "slug_format", "follow_up_definition"} {
		if node := nodes[key]; node.Tag == "!!str" {
			values[key] = strings.TrimSpace(node.Value)
		} else if !node.IsZero() && node.Tag != "!!null" {
			return s, fault(node.Line, key+" is not text; write one value, in quotation marks")
		}
	}
	s.fallBack("slug_format", values["slug_format"], defaultSlug, slugFormat.MatchString(values["slug_format"]))
	s.fallBack("follow_up_definition", values["follow_up_definition"], anyCommitment, values["follow_up_definition"] == anyCommitment)
	if folder := values["log_folder"]; folder != "" {
		if s.logs, err = logsIn(v, folder); err != nil {
			return s, fault(nodes["log_folder"].Line, err.Error()+". Nothing was written")
		}
	}
	return s, nil
}

func readSetupFile(files fs.FS) (string, error) {
	f, err := files.Open(setupFile)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("%w; make it a readable file within the vault", err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, utf8.UTFMax*(setupLimit+2)))
	if err != nil {
		return "", fmt.Errorf("%w; make it a readable file within the vault", err)
	}
	text, err := textfile.Decode(data)
	if utf8.RuneCountInString(text) > setupLimit {
		return "", errors.New("it is over the limit of 4,000 characters; keep only log_folder, slug_format and follow_up_definition")
	}
	return text, err
}

func (s *setup) fallBack(key, value, fallback string, valid bool) {
	if value == "" {
		s.notes = append(s.notes, fmt.Sprintf("%s is not set in %s, so the default, %s, was used.", key, setupFile, fallback))
	} else if !valid {
		s.notes = append(s.notes, fmt.Sprintf("%s in %s is not valid, so this run fell back to the default, %s.", key, setupFile, fallback))
	}
}

// logsIn checks a log_folder, and returns where its entries really go.
func logsIn(v *vault.Vault, folder string) (logs string, err error) {
	parts := strings.FieldsFunc(folder, func(r rune) bool { return r == '/' || r == '\\' })
	switch {
	case strings.ContainsAny(folder[:1], `/\~`) || slices.Contains(parts, ".."):
		err = errors.New("leads out of the vault")
	case strings.ContainsFunc(folder, unicode.IsControl):
		err = errors.New("has a control character")
	default:
		logs, err = v.Confine(path.Join(folder, "logs"))
	}
	if err != nil {
		return "", fmt.Errorf("log_folder %q %w; name a folder within the vault, such as %q", folder, err, SuggestedLogs)
	}
	return logs, nil
}
