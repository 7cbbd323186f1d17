package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"brainsd/internal/golden"
)

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	root := (&cli{}).rootCommand()
	page := "# Commands\n\n<!-- Generated from cmd/brainsd by `go test ./cmd/brainsd -run Reference -update`. -->\n\n" +
		"Commands work with or without the daemon, unless they say otherwise. Results go to standard output; logs, warnings and progress go to\n" +
		"standard error. An item's id is `M-12`, just `12`, or `P-2`. [JSON](json.md) has the fields of each result. Every command takes:\n"
	flags := func(all [][2]string) {
		for i, f := range all {
			page += map[bool]string{true: "\n"}[i == 0] + fmt.Sprintf("- `%s`: %s\n", f[0], f[1])
		}
	}
	flags(flagsOf(root.PersistentFlags()))
	page += "\n| Exit code | Meaning |\n|---|---|\n"
	for code, meaning := range exitCodes {
		page += fmt.Sprintf("| %d | %s |\n", code, meaning)
	}
	group := ""
	for _, e := range entriesOf(root, "") {
		if e.group != group {
			group, page = e.group, page+"\n## "+e.group+"\n"
		}
		page += fmt.Sprintf("\n### `%s`\n\n%s\n", strings.TrimPrefix(e.usage, "brainsd "), e.text)
		flags(e.flags)
		if e.example != e.usage {
			page += "\n```sh\n" + e.example + "\n```\n"
		}
	}
	golden.Check(t, "../../docs/commands.md", page)
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if !strings.Contains(command.Example, command.Name()) {
			t.Errorf("`%s` has no example", command.CommandPath())
		}
		for _, inner := range command.Commands() {
			check(inner)
		}
	}
	check((&cli{}).rootCommand())
}

var (
	docLink    = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	codeBlock  = regexp.MustCompile("(?s)```.*?```|`[^`\n]*\\]\\([^`\n]*`")
	headingNot = regexp.MustCompile(`[^\w\n #-]`)
)

func TestEachLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md") // the pattern is good
	readme, err := os.ReadFile("../../README.md")
	must(t, err)
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if must(t, err); strings.Contains(page, "docs/") && !strings.Contains(string(readme), "(docs/"+filepath.Base(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
		for _, link := range docLink.FindAllStringSubmatch(codeBlock.ReplaceAllString(string(text), ""), -1) {
			target, err := text, error(nil)
			if link[1] != "" {
				target, err = os.ReadFile(filepath.Join(filepath.Dir(page), link[1]))
			}
			if headings := headingNot.ReplaceAllString(strings.ToLower(string(target)), ""); err != nil ||
				link[2] != "" && !regexp.MustCompile("(?m)^#+ "+strings.ReplaceAll(link[2], "-", "[ -]")+"$").MatchString(headings) {
				t.Errorf("%s links to %s", page, link[0])
			}
		}
	}
}
