package main

import (
	"cmp"
	"context"
)

// decision is a command that acts on each of several ids by itself, so that a
// mistake in one does not stop the others.
type decision[ID, Result any] struct {
	field  string // of the JSON object, which lists the results
	parse  func(string) (ID, error)
	act    func(context.Context, ID) (Result, error)
	render func(*page, Result)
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
		if result, err := d.act(ctx, id); err != nil {
			c.warn(err.Error())
			failure = errPartial
		} else {
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return errFailed
	}
	unpublished := c.publish(ctx, s)
	err := c.print(s.settings.Timezone.Location, map[string][]Result{d.field: results}, func(p *page) {
		for _, result := range results {
			d.render(p, result)
		}
	})
	return cmp.Or(err, failure, unpublished)
}
