package entities

import (
	"cmp"
	"io/fs"
	"strings"

	"gopkg.in/yaml.v3"

	"brainsd/internal/language"
)

// Addresses returns the mail addresses and phones' addresses among an entity's aliases.
func (e *Entity) Addresses() []string { return e.addresses }

// About returns who an entity is: a role and organization from its frontmatter, or
// else the first sentence of the note. It may be empty.
func (e *Entity) About(vault fs.FS) string {
	const headSize = 8 << 10
	text, _ := e.Head(vault, headSize) // a file that is gone says nothing
	text = strings.TrimLeft(text, " \t\n")
	if opening, rest, _ := strings.Cut(text, "\n"); strings.TrimSpace(opening) == "---" {
		lines, closed := beforeRule(rest, true)
		if !closed {
			return ""
		}
		var front struct{ Role, Title, Description, Organization, Company string }
		_ = yaml.Unmarshal([]byte(lines), &front) // a value that is not text is left empty
		role, firm := cmp.Or(front.Role, front.Description, front.Title), cmp.Or(front.Organization, front.Company)
		if role == e.Name {
			role = ""
		}
		if role != "" && firm != "" {
			return role + " at " + firm
		} else if role+firm != "" {
			return role + firm
		}
		_, text, _ = strings.Cut(rest[len(lines):], "\n")
	}
	text, _, _ = strings.Cut(text, "\n- ") // mention lines are other people's words
	for _, s := range language.Prose(text) {
		if !strings.HasPrefix(s.Text, "#") && !strings.HasPrefix(s.Text, "- ") {
			return strings.TrimSuffix(s.Text, ".")
		}
	}
	return ""
}
