package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/logs"
	"brainsd/internal/mcp"
)

func (c *cli) mcpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mcp",
		Short: "Serve tools to an AI agent, on standard input and output",
		Long: "Serve the Model Context Protocol on standard input and output, for an MCP client to start.\n" +
			"No tool sends, releases, trusts or approves. It works with or without the daemon.",
		Example: `  {"mcpServers": {"brainsd": {"command": "brainsd", "args": ["mcp"]}}}`,
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			out := os.Stdout
			os.Stdout = os.Stderr // a library's stray print would break the protocol
			load := func() (*config.Config, error) {
				settings, err := config.Load(s.settings.Path)
				if err == nil && settings.State != s.settings.State {
					err = errors.New("`state:` has changed in the settings; restart this MCP server")
				}
				return settings, err
			}
			return mcp.Serve(ctx, s.store, load, logs.New(s.settings.Log, c.stderr), version(), os.Stdin, out)
		}),
	}
}
