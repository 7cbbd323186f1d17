package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/service"
)

type serviceResult struct {
	Path    string `json:"path"`
	Changed bool   `json:"changed"`
}

func (c *cli) serviceCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "service",
		Short:   "Have systemd or launchd start the daemon at login",
		Example: "  brainsd service install",
		Args:    takesCommand,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(c.installCommand(), c.uninstallCommand(), c.printServiceCommand())
	return command
}

func (c *cli) installCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "install",
		Short: "Write the service's file, and start it",
		Long: "Write a systemd user unit or a launchd agent for this binary and these settings, and start it.\n" +
			"Run it again after you move either, or upgrade. It refuses a secret that a service could not see.",
		Example: "  brainsd service install",
		Args:    takes(),
		RunE: func(command *cobra.Command, _ []string) error {
			settings, err := config.Load(c.configPath)
			if err != nil {
				return err
			}
			path, err := installService(command.Context(), settings)
			if err != nil {
				return err
			}
			return c.print(time.UTC, serviceResult{path, true}, func(p *page) {
				if p.line(0, say(strong, "brainsd is started, and starts at each login."), say(plain, "Its file is %s.", path)); runtime.GOOS == "linux" {
					p.line(0, say(faint, "To keep it running while you are logged out, run `loginctl enable-linger`."))
				}
			})
		},
	}
}

func installService(ctx context.Context, settings *config.Config) (path string, err error) {
	manager, err := service.For(runtime.GOOS)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(settings.Path); err != nil {
		return "", usageError{fmt.Errorf("there is no %s; run `brainsd init` first", settings.Path)}
	}
	if other, _ := daemon.Find(ctx, settings.State); other != nil && !manager.Running(ctx) {
		return "", fmt.Errorf("a daemon that is no service is running (process %d); stop it first", other.PID)
	}
	binary, err := service.Binary()
	if err != nil {
		return "", err
	}
	return manager.Install(ctx, binary, settings)
}

func (c *cli) uninstallCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "uninstall",
		Short:   "Stop the service, and remove its file",
		Long:    "Stop the service, and remove its file. The settings, the state folder and the vault stay.",
		Example: "  brainsd service uninstall",
		Args:    takes(),
		RunE: func(command *cobra.Command, _ []string) error {
			var result serviceResult
			manager, err := service.For(runtime.GOOS)
			if err == nil {
				result.Path, result.Changed, err = manager.Uninstall(command.Context())
			}
			if err != nil {
				return err
			}
			return c.print(time.UTC, result, func(p *page) {
				if result.Changed {
					p.line(0, say(strong, "The service is stopped and removed."), say(plain, "Your settings, state and vault stay."))
				} else {
					p.line(0, say(plain, "No service is installed at %s.", result.Path))
				}
			})
		},
	}
}

func (c *cli) printServiceCommand() *cobra.Command {
	var system string
	command := &cobra.Command{
		Use:     "print",
		Short:   "Print the file that install would write",
		Example: "  brainsd service print\n  brainsd service print --os darwin",
		Args:    takes(),
		RunE: func(*cobra.Command, []string) error {
			manager, err := service.For(cmp.Or(system, runtime.GOOS))
			if err != nil {
				return usageError{fmt.Errorf("--os: %w", err)}
			}
			settings, err := config.Load(c.configPath)
			binary, unknown := service.Binary()
			if err != nil || unknown != nil {
				return cmp.Or(err, unknown)
			}
			text, err := manager.Render(binary, settings)
			if err != nil {
				return err
			} else if unseen := service.Unseen(settings); unseen != nil {
				c.warn(unseen.Error())
			}
			if c.json {
				return c.print(time.UTC, map[string]string{"content": text}, nil)
			}
			_, err = io.WriteString(c.stdout, text)
			return err
		},
	}
	command.Flags().StringVar(&system, "os", "", "for this `SYSTEM`, linux or darwin (default this one)")
	return command
}
