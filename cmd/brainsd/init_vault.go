package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"

	"brainsd/internal/config"
	"brainsd/internal/emaillog"
	"brainsd/internal/entities"
	"brainsd/internal/setup"
	"brainsd/internal/source/calendar"
)

func (in *interview) askVault(context.Context) error {
	usual := config.DefaultVault
	if found := setup.ObsidianVaults(); found != nil && in.vault == "" && !in.yes { // nobody's notes are adopted unasked
		in.say(plain, "Obsidian has %s. brainsd would add its lists and briefings there, and only ever append to a note of yours.", strings.Join(found, " and "))
		usual = found[0]
	} else if in.vault == "" {
		in.say(plain, "Lists and briefings go in a folder of markdown. An existing Obsidian vault works.")
	}
	var settings *config.Config
	if err := in.ask(question{prompt: "The vault", flag: "--vault", given: &in.vault, usual: usual, take: func(answer string) (err error) {
		in.plan.Vault = setup.Place(answer)
		if settings, err = in.plan.Settings(); err != nil {
			return err
		}
		entries, err := os.ReadDir(settings.Vault)
		if in.plan.NewVault = len(entries) == 0; err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%w; name a folder that you can write to", err)
		}
		return nil
	}}); err != nil {
		return err
	}
	if folder, err := entities.InVault(settings); err == nil && folder.Inferable() > 0 {
		in.plan.Infer = in.offer("infer-frontmatter", in.infer, count(folder.Inferable(), "note on a person, organization or meeting lacks", "notes on people, organizations and meetings lack")+" a type or a name. Take those from the folder and the filename?", true)
	} else if in.plan.Infer = in.infer; !in.plan.NewVault && errors.Is(err, entities.ErrNoFolders) {
		in.say(faint, "To log threads against people, add a folder named people, in lower case, to it later.")
	}
	if emaillog.HasSetup(settings) {
		return nil
	}
	return in.ask(question{prompt: "Its folder for the mail threads that you log", flag: "--log-folder", given: &in.logFolder, usual: emaillog.SuggestedLogs, take: func(answer string) error {
		in.plan.LogFolder = answer
		return emaillog.CheckLogFolder(settings, answer)
	}})
}

func (in *interview) askCalendar(ctx context.Context) error {
	if in.calendar == "" && !in.yes {
		in.say(plain, `The briefing can show your day. Google Calendar has a "secret address in iCal format"; Outlook and iCloud can publish a link.`)
	}
	return in.ask(question{prompt: "A calendar's address or .ics file, or nothing", flag: "--calendar", given: &in.calendar, take: func(answer string) error {
		if in.plan.Feed, in.plan.CalendarFile = "", ""; answer == "" {
			return nil
		} else if strings.Contains(answer, "://") {
			in.plan.Feed = answer
		} else {
			in.plan.CalendarFile = setup.Place(answer)
		}
		settings, err := in.plan.Settings()
		if err == nil {
			err = calendar.New(settings.Calendars[0], settings, nil, slog.New(slog.DiscardHandler)).Check(ctx)
		}
		if err != nil {
			return fmt.Errorf("that calendar cannot be read: %s", strings.ReplaceAll(err.Error(), "`file:` in the settings", "the path"))
		}
		return nil
	}})
}
