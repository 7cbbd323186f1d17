package briefing

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/textfile"
	"brainsd/internal/vault"
)

// Page is a briefing as it stands in the vault, with the person's edits.
type Page struct {
	Day        string   // empty if there is none at all
	Days       []string // of every briefing, oldest first
	Unverified bool
	Markdown   string // without its frontmatter
}

// ErrNoPage is for a day that has no briefing.
var ErrNoPage = errors.New("there is no briefing for that day")

// Read returns a day's page, or the latest if the day is empty.
func Read(settings *config.Config, day string) (p Page, err error) {
	const largest = 4 << 20
	err = vault.New(settings.Vault, settings.State).View(func(files fs.FS) error {
		names, _ := fs.Glob(files, pageOf("????-??-??")) // the pattern is good
		for _, name := range names {
			own := strings.TrimSuffix(path.Base(name), ".md")
			if _, err := time.Parse(time.DateOnly, own); err == nil {
				p.Days = append(p.Days, own)
			}
		}
		if day == "" && len(p.Days) > 0 {
			day = p.Days[len(p.Days)-1]
		}
		if !slices.Contains(p.Days, day) {
			return fs.ErrNotExist
		}
		if info, err := fs.Stat(files, pageOf(day)); err == nil && info.Size() > largest {
			return fmt.Errorf("%s is over the limit of 4 MB; open it in your editor", pageOf(day))
		}
		data, err := fs.ReadFile(files, pageOf(day))
		if err != nil {
			return err
		}
		text, err := textfile.Decode(data)
		p.Day, p.Markdown, p.Unverified = day, strings.TrimSpace(frontmatter.ReplaceAllString(text, "")), openBox.MatchString(text)
		return err
	})
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return p, err
	case day == "":
		return p, nil
	}
	return p, ErrNoPage
}

// Part is a stretch of a page: plain markdown, a fold, or one caveat.
type Part struct {
	Markdown string
	Fold     string // its title
	Box      string // a caveat's id
	Ticked   bool
}

var foldLine = regexp.MustCompile(`^> *\[!\w+\][-+]? *(.*)`)

// Parts splits the page, without its title, where it is more than markdown.
func (p Page) Parts() (parts []Part) {
	for line := range strings.Lines(title.ReplaceAllString(p.Markdown, "")) {
		last := len(parts) - 1
		if m := boxLine.FindStringSubmatch(line); m != nil {
			parts = append(parts, Part{Markdown: strings.TrimPrefix(m[3], "] ") + line[len(m[0]):], Box: m[4], Ticked: isTicked(m[2])})
		} else if m := foldLine.FindStringSubmatch(line); m != nil {
			parts = append(parts, Part{Fold: strings.TrimSpace(m[1]) + " "})
		} else if rest, quoted := strings.CutPrefix(line, ">"); quoted && last >= 0 && parts[last].Fold != "" {
			parts[last].Markdown += strings.TrimPrefix(rest, " ")
		} else if last >= 0 && parts[last].Fold == "" && parts[last].Box == "" {
			parts[last].Markdown += line
		} else if strings.TrimSpace(line) != "" {
			parts = append(parts, Part{Markdown: line})
		}
	}
	return parts
}
