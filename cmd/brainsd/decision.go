package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"
)

// decision is a command that acts on each of several ids by itself, so that a
// mistake in one does not stop the others.
type decision[ID, Result any] struct {
	field  string // of the JSON object, which lists the results
	parse  func(string) (ID, error)
	act    func(context.Context, session, ID) (Result, error)
	render func(*page, Result)
	// then does what the decisions set going, and returns how to show that. It may be nil.
	then func(context.Context, session) (func(*page), error)
}

func (d decision[ID, Result]) command(c *cli, name, short, example string) *cobra.Command {
	return &cobra.Command{
		Use:     name + " ID...",
		Short:   short,
		Example: "  " + example,
		Args:    takes("ID..."),
		RunE:    c.withSession(func(ctx context.Context, s session, args []string) error { return d.run(ctx, c, s, args) }),
	}
}

func (d decision[ID, Result]) run(ctx context.Context, c *cli, s session, args []string) error {
	var ids []ID
	for _, arg := range args {
		id, err := d.parse(arg)
		if err != nil {
			return usageError{err}
		}
		ids = append(ids, id)
	}
	var results []Result
	var failure error
	for _, id := range ids {
		if result, err := d.act(ctx, s, id); err != nil {
			c.warn(err.Error())
			failure = errPartial
		} else {
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return errFailed
	}
	sequel := func(*page) {}
	if d.then != nil {
		var err error
		if sequel, err = d.then(ctx, s); err != nil {
			c.warn("the decision is saved, but not yet carried out: " + err.Error())
			failure = errPartial
		}
	}
	unpublished := c.publish(ctx, s)
	err := c.print(s.settings.Timezone.Location, map[string][]Result{d.field: results}, func(p *page) {
		for _, result := range results {
			d.render(p, result)
		}
		sequel(p)
	})
	return cmp.Or(err, failure, unpublished)
}
