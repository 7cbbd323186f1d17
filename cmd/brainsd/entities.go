package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/emaillog"
	"brainsd/internal/entities"
)

func (c *cli) entitiesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "entities",
		Short: "List what the vault tracks, and what is wrong with it",
		Long: "List the people, organizations and meetings that threads are matched against, and each\n" +
			"file or alias that is left out, with the reason. The exit code is 3 if a file was skipped.",
		Example:    "  brainsd entities",
		SuggestFor: []string{"people", "contacts", "vault"},
		Args:       takes(),
		RunE: func(*cobra.Command, []string) error {
			settings, err := config.Load(c.configPath)
			if err != nil {
				return err
			}
			survey, err := emaillog.TakeSurvey(settings)
			if err == nil {
				err = c.print(settings.Timezone.Location, survey, func(p *page) { p.survey(survey) })
			}
			if err == nil && slices.ContainsFunc(survey.Problems, func(p entities.Problem) bool { return p.Skipped }) {
				return errPartial
			}
			return err
		},
	}
}

func (p *page) survey(s emaillog.Survey) {
	for _, t := range entities.Types {
		own := slices.DeleteFunc(slices.Clone(s.Entities), func(e *entities.Entity) bool { return e.Type != t })
		p.gap()
		p.line(0, say(strong, "%s", count(len(own), string(t), t.Folder())))
		for _, e := range own {
			aliases := ""
			if len(e.Aliases) > 0 {
				aliases = "(" + strings.Join(e.Aliases, ", ") + ")"
			}
			p.item(say(plain, "%s %s", e.Name, aliases), say(faint, "%s", e.Path))
		}
	}
	if len(s.Problems) > 0 {
		p.gap()
		p.line(0, say(warning, "%s", count(len(s.Problems), "problem", "problems")))
	}
	for _, problem := range s.Problems {
		p.item(say(plain, "%s", emaillog.DescribeProblem(problem)))
	}
	p.gap()
	if s.Inferable > 0 {
		p.line(0, say(plain, "%s", emaillog.InferAdvice(s.Inferable)))
	}
	if s.Logs == "" {
		p.line(0, say(faint, "No log folder is set; the first thread that you log asks for one."))
	} else {
		p.line(0, say(faint, "Log entries go in %s.", s.Logs))
	}
}
