package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// entry is a command as the references show it.
type entry struct {
	group, usage, text, example string
	flags                       [][2]string // each as it is written, and what it does
}

func entriesOf(parent *cobra.Command, group string) (all []entry) {
	for _, command := range parent.Commands() {
		if !command.IsAvailableCommand() || command.Name() == "completion" {
			continue
		}
		e := entry{
			group: cmp.Or(group, command.GroupID), usage: strings.TrimSuffix(command.UseLine(), " [flags]"), text: cmp.Or(command.Long, command.Short+"."),
			example: strings.ReplaceAll("\n"+command.Example, "\n  ", "\n")[1:], flags: flagsOf(command.LocalNonPersistentFlags()),
		}
		if !command.HasSubCommands() || command.Long != "" {
			all = append(all, e)
		}
		all = append(all, entriesOf(command, e.group)...)
	}
	return all
}

func flagsOf(set *pflag.FlagSet) (flags [][2]string) {
	set.VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "false" && f.DefValue != "[]" {
			usage += " (default " + f.DefValue + ")"
		}
		if f.Shorthand != "" {
			usage += " (or -" + f.Shorthand + ")"
		}
		if f.Name != "help" && !f.Hidden {
			flags = append(flags, [2]string{strings.TrimSpace("--" + f.Name + " " + value), usage})
		}
	})
	return flags
}

// exitCodes is what each means, from 0.
var exitCodes = []string{
	"Done. `status` and `guard scan` give 0 whatever they report.",
	"Failed.",
	"Bad usage or settings, the vault's `.email-agent.yml` included.",
	"Done in part: a source is unread or stale; a file, a broken event or one of several ids was skipped; a whole file waits for a decision; or the vault could not be written.",
}

func manPage(root *cobra.Command) string {
	var page strings.Builder
	escape := strings.NewReplacer(`\`, `\e`, "-", `\-`, "`", `\(ga`, "'", `\(aq`, `"`, `\(dq`, "\n.", "\n\\&.", "…", "...", "“", `\(lq`, "”", `\(rq`)
	put := func(macros, text string) { page.WriteString(macros + "\n" + escape.Replace("\n" + text)[1:] + "\n") }
	put(fmt.Sprintf(".TH BRAINSD 1 %q %q\n.nh\n.ad l\n.SH NAME", thisBuild().Time.Format("2006-01-02"), "brainsd "+version()), "brainsd - "+strings.ToLower(root.Short))
	put(".SH SYNOPSIS\n.B brainsd", "COMMAND [FLAGS]")
	put(".SH DESCRIPTION", root.Long)
	flags := func(all [][2]string) {
		for _, f := range all {
			put(".TP\n.B "+escape.Replace(f[0]), f[1])
		}
	}
	flags(flagsOf(root.PersistentFlags()))
	page.WriteString(".SH COMMANDS\n")
	for _, e := range entriesOf(root, "") {
		put(".SS "+escape.Replace(e.usage), e.text)
		flags(e.flags)
		put(".PP\n.RS\n.nf", e.example)
		page.WriteString(".fi\n.RE\n")
	}
	page.WriteString(".SH EXIT STATUS\n")
	for code, meaning := range exitCodes {
		put(fmt.Sprint(".TP\n.B ", code), meaning)
	}
	put(".SH SEE ALSO", "The manual, in /usr/share/doc/brainsd.")
	return page.String()
}

func (c *cli) manualCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "manual",
		Short:   "Print the man page",
		Example: "  brainsd manual | man -l -",
		Args:    takes(),
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(c.stdout, manPage(command.Root()))
			return err
		},
	}
}
