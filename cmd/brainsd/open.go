package main

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/daemon"
	"brainsd/internal/web"
)

type boardOpening struct {
	URL    string `json:"url"`
	Opened bool   `json:"opened"`
}

func (c *cli) openCommand() *cobra.Command {
	var onlyPrint bool
	command := &cobra.Command{
		Use:   "open",
		Short: "Open the board in your browser",
		Long: "Open the running daemon's board, through a link that signs the browser in.\n" +
			"The link works once, within ten minutes. After that, a bookmark will do.",
		Example:    "  brainsd open\n  brainsd open --print",
		SuggestFor: []string{"board", "web", "ui"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) (err error) {
			var result boardOpening
			if result.URL, err = boardLink(ctx, s); err != nil {
				return err
			}
			result.Opened = !onlyPrint && !c.json && browse(result.URL)
			return c.print(s.settings.Timezone.Location, result, func(p *page) {
				switch {
				case result.Opened:
					p.line(0, say(plain, "The board is opening in your browser. If it does not, use this link, which works once:"))
				case !onlyPrint:
					p.line(0, say(plain, "No browser could be started. Open this link, which works once:"))
				}
				p.text.WriteString(result.URL + "\n") // never wrapped
			})
		}),
	}
	command.Flags().BoolVar(&onlyPrint, "print", false, "only print the link")
	return command
}

func boardLink(ctx context.Context, s session) (string, error) {
	switch running, err := daemon.Find(ctx, s.settings.State); {
	case err != nil:
		return "", err
	case running == nil:
		return "", errors.New("the daemon, which serves the board, is not running; start it with `brainsd run`")
	case running.Board == "":
		return "", errors.New(cmp.Or(running.BoardError, running.Outdated(s.settings), "the board is turned off; remove `board: {listen: off}` from the settings, and reload the daemon"))
	default:
		return web.Link(ctx, s.store, s.settings, running.Board)
	}
}

// browse reports whether a browser seems to have started. Some openers stay for as long as it runs.
func browse(url string) bool {
	opener := exec.Command(cmp.Or(map[string]string{"darwin": "open"}[runtime.GOOS], "xdg-open"), url)
	ended := make(chan error, 1)
	go func() { ended <- opener.Run() }()
	select {
	case err := <-ended:
		return err == nil
	case <-time.After(2 * time.Second):
		return true
	}
}
