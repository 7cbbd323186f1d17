package main

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"
)

// release is set by deploy/package.
var release string

type build struct {
	Version  string    `json:"version"`
	Commit   string    `json:"commit"` // "unknown" if it was built outside a checkout
	Modified bool      `json:"modified"`
	Time     time.Time `json:"time,omitzero"` // of the commit
	Go       string    `json:"go"`
	Platform string    `json:"platform"`
}

func thisBuild() build {
	b := build{Version: release, Commit: "unknown", Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			switch s.Key {
			case "vcs.revision":
				b.Commit = s.Value
			case "vcs.modified":
				b.Modified = s.Value == "true"
			case "vcs.time":
				b.Time, _ = time.Parse(time.RFC3339, s.Value) // Go writes it so
			}
		}
		if info.Main.Version != "(devel)" {
			b.Version = cmp.Or(b.Version, info.Main.Version)
		}
	}
	b.Version = cmp.Or(b.Version, "devel")
	return b
}

func version() string { return thisBuild().Version }

func (c *cli) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version, and the commit that it was built from",
		Example: "  brainsd version",
		Args:    takes(),
		RunE: func(*cobra.Command, []string) error {
			b := thisBuild()
			return c.print(time.UTC, b, func(p *page) {
				p.line(0, say(plain, "brainsd %s (commit %.12s%s, %s, %s)", b.Version, b.Commit, map[bool]string{true: " with changes"}[b.Modified], b.Go, b.Platform))
			})
		},
	}
}
