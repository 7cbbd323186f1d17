package main

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/store"
)

// The commands that change one item differ only in what they ask of the board.

func (c *cli) doneCommand() *cobra.Command {
	return c.itemCommand("done", "Mark an item as answered, as after a phone call, or a promise as kept", (*board.Board).Done)
}

func (c *cli) dismissCommand() *cobra.Command {
	return c.itemCommand("dismiss", "Close an item that needs no reply, or a promise that is none", (*board.Board).Dismiss)
}

func (c *cli) flagCommand() *cobra.Command {
	return c.itemCommand("flag", "Say that an unsure or snoozed item is owed a reply now", (*board.Board).Flag)
}

func (c *cli) undoCommand() *cobra.Command {
	return c.itemCommand("undo", "Take back an item's last change, whoever made it; again, to go further back", (*board.Board).Undo)
}

func (c *cli) snoozeCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "snooze ID WHEN",
		Short:   "Hide an item until later, or until they ask again",
		Long:    "Hide an item until WHEN, or until the sender asks again. It comes back as owed. WHEN is 4h, 3d,\ntomorrow, monday, 15 jan or 2030-01-15, and a day means its start.",
		Example: "  brainsd snooze M-12 3d\n  brainsd snooze M-12 monday\n  brainsd snooze M-12 2030-01-15",
		Args:    takes("ID", "WHEN..."),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			until, err := board.ParseWhen(strings.Join(args[1:], " "), time.Now().In(s.settings.Timezone.Location))
			if err != nil {
				return usageError{err}
			}
			return c.changeItem(ctx, s, args[0], func(b *board.Board, ctx context.Context, id store.ItemID) (board.Result, error) {
				return b.Snooze(ctx, id, until)
			})
		}),
	}
}

type itemAction func(*board.Board, context.Context, store.ItemID) (board.Result, error)

func (c *cli) itemCommand(name, short string, action itemAction) *cobra.Command {
	return &cobra.Command{
		Use:     name + " ID",
		Short:   short,
		Example: "  brainsd " + name + " M-12",
		Args:    takes("ID"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			return c.changeItem(ctx, s, args[0], action)
		}),
	}
}

func (c *cli) changeItem(ctx context.Context, s session, arg string, action itemAction) error {
	id, err := store.ParseItemID(arg)
	if err != nil {
		return usageError{err}
	}
	result, err := action(s.board, ctx, id)
	if err != nil {
		return err
	}
	unpublished := c.publish(ctx, s)
	err = c.print(s.settings.Timezone.Location, result, func(p *page) {
		verb, state := "is now", stateOf(result.Kind, result.State)
		if !result.Changed {
			verb = "was already"
		}
		if result.State == store.Snoozed {
			state += " until " + p.clock(result.SnoozedUntil)
		}
		p.line(0, say(accent, "%s", result.ID), say(plain, "%s %s:", verb, state), say(plain, "%s", titled(result.From.String(), result.Subject.String())))
	})
	return cmp.Or(err, unpublished)
}
