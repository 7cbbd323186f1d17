package entities

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"brainsd/internal/textfile"
)

const frontmatterMax = 1 << 20 // bytes

// frontmatter leaves the values as nodes, so that none is converted to text.
type frontmatter struct {
	Type, Name, Aliases, SourceThread yaml.Node
}

// The library's own error would repeat the file's words.
var errNotYAML = errors.New("its frontmatter is not valid YAML; look for an unclosed quote or bracket, a tab or a repeated key")

// misplaced is frontmatter beneath a title, where no editor takes it for that.
var misplaced = regexp.MustCompile(`^[^\n]+\n+---[ \t]*\n(?:[^\n]+\n){0,20}?(?i:type): `)

func (f *file) frontmatter(vault fs.FS) (frontmatter, error) {
	const usual = 4 << 10
	for _, size := range []int64{usual, frontmatterMax} {
		text, whole, err := f.head(vault, size)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		if err != nil {
			return frontmatter{}, fmt.Errorf("it cannot be read: %w", err)
		}
		text = strings.TrimLeft(textfile.PlainSpaces(text), " \t\n")
		opening, rest, _ := strings.Cut(text, "\n")
		if strings.TrimSpace(opening) != "---" {
			f.titled = misplaced.MatchString(text)
			return frontmatter{}, nil
		}
		if lines, closed := beforeRule(rest, whole); closed {
			return parseFrontmatter(lines)
		} else if whole {
			return frontmatter{}, errors.New("its frontmatter does not end; close it with a line of ---")
		}
	}
	return frontmatter{}, errors.New("its frontmatter does not end within the limit of 1 MB; close it with a line of ---")
}

// beforeRule returns the lines above the one that closes frontmatter. That line
// counts only if it is surely whole.
func beforeRule(text string, whole bool) (string, bool) {
	end := 0
	for line := range strings.Lines(text) {
		if rule := strings.TrimRight(line, " \t\n"); rule == "---" || rule == "..." {
			return text[:end], whole || strings.HasSuffix(line, "\n")
		}
		end += len(line)
	}
	return "", false
}

// parseFrontmatter walks the keys itself, since the library compares each with every other.
// Their case does not matter, though the one in lower case wins.
func parseFrontmatter(lines string) (front frontmatter, err error) {
	var document yaml.Node
	switch err := yaml.Unmarshal([]byte(lines), &document); {
	case err != nil:
		return front, errNotYAML
	case len(document.Content) == 0, document.Content[0].Tag == "!!null":
		return front, nil
	case document.Content[0].Kind != yaml.MappingNode:
		return front, errNotYAML
	}
	fields := map[string]*yaml.Node{"type": &front.Type, "name": &front.Name, "aliases": &front.Aliases, "source_thread": &front.SourceThread}
	seen := map[string]bool{}
	for pairs := document.Content[0].Content; len(pairs) >= 2; pairs = pairs[2:] {
		key := pairs[0].Value
		if seen[key] {
			return frontmatter{}, errNotYAML
		}
		seen[key] = true
		if field := fields[strings.ToLower(key)]; field != nil && (field.IsZero() || fields[key] != nil) {
			*field = *pairs[1]
		}
	}
	return front, nil
}
