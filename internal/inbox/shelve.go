package inbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"brainsd/internal/emaillog"
	"brainsd/internal/review"
	"brainsd/internal/store"
	"brainsd/internal/terminal"
)

// putAway moves a file to its shelf. Its record and report go first, so that no file
// lies there without them.
func (p *pass) putAway(ctx context.Context, d store.Drop, v verdict) error {
	before := d
	d.Awaits, d.Retry, d.Open, d.Filed = v.awaits, v.retry, v.open, p.now
	if !strings.HasPrefix(d.Name, v.shelf+"/") {
		d.Name = p.freeName(path.Join(v.shelf, d.Dropped))
	}
	err := os.MkdirAll(filepath.Dir(p.path(d.Name)), 0o700)
	if err == nil {
		err = os.WriteFile(p.path(d.Name+reportSuffix), []byte(reportText(v)), 0o600)
	}
	if err == nil {
		err = p.Store.Update(ctx, func(tx *store.Tx) error { return tx.SaveDrop(d) })
	}
	if err == nil && d.Name != before.Name {
		err = os.Rename(p.path(before.Name), p.path(d.Name))
	}
	if err != nil {
		if d.Name != before.Name {
			_ = os.Remove(p.path(d.Name + reportSuffix)) // the next try may choose another shelf
		}
		return fmt.Errorf("a dropped file cannot be put away: %w; check that the inbox is writable and has free space", err)
	}
	if d.Name != before.Name || !v.retry {
		p.Log.Info("dropped file put away", "in", v.shelf, "threads", len(v.reports)) // a file's name is often its subject
	}
	if d.Name != before.Name {
		_ = os.Remove(p.path(before.Name + reportSuffix)) // a new one stands beside the file
	}
	p.drops = append(slices.DeleteFunc(slices.Clone(p.drops), func(other store.Drop) bool { return other.Name == d.Name || other.Name == before.Name }), d)
	return p.Store.Update(ctx, func(tx *store.Tx) error {
		if d.Name != before.Name {
			err = tx.DeleteDrop(before.Name)
		}
		// The earlier pieces are now read as part of this file, and wait for nothing themselves.
		for i, piece := range p.drops {
			if slices.Contains(d.Pieces, piece.Name) && piece.Awaits != 0 {
				p.drops[i].Awaits = 0
				err = errors.Join(err, tx.SaveDrop(p.drops[i]), p.release(tx, piece.Awaits))
			}
		}
		return errors.Join(err, p.release(tx, before.Awaits))
	})
}

// forget is for a file that the person has taken away.
func (p *pass) forget(ctx context.Context, d store.Drop) error {
	p.drops = slices.DeleteFunc(slices.Clone(p.drops), func(other store.Drop) bool { return other.Name == d.Name })
	return p.Store.Update(ctx, func(tx *store.Tx) error { return errors.Join(tx.DeleteDrop(d.Name), p.release(tx, d.Awaits)) })
}

// release lets a question lapse if no file waits for it any longer.
func (p *pass) release(tx *store.Tx, id store.ReviewID) error {
	if id == 0 || slices.ContainsFunc(p.drops, func(d store.Drop) bool { return d.Awaits == id }) {
		return nil
	}
	r, err := tx.Review(id)
	if err != nil || r.State != store.Pending || emaillog.Shared(r) {
		return err
	}
	return review.Lapse(tx, r)
}

// freeName returns a name that no file has, and that leaves room for its report's.
func (p *pass) freeName(name string) string {
	const longest, longestExtension = 230, 10 // bytes
	dir, base := path.Split(name)
	extension := path.Ext(base)
	if len(extension) > longestExtension {
		extension = ""
	}
	stem := strings.TrimSuffix(base, extension)
	if len(base) > longest {
		stem = strings.ToValidUTF8(stem[:longest-len(extension)], "")
	}
	name = dir + stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(p.path(name)); err != nil {
			return name // any fault but absence shows when the file is moved
		}
		name = fmt.Sprintf("%s%s-%d%s", dir, stem, n, extension)
	}
}

// reportText holds no flagged fragment, since only a command fills those in.
func reportText(v verdict) string {
	var text strings.Builder
	line := func(indent, words string) {
		text.WriteString(strings.TrimRight(indent+terminal.Line(words), " ") + "\n")
	}
	if v.reason != "" {
		line("", v.reason)
	}
	for _, r := range v.reports {
		if text.Len() > 0 {
			line("", "")
		}
		line("", r.Headline())
		for _, section := range r.Sections() {
			if section.Title != "" {
				line("\n", section.Title)
			}
			for _, words := range section.Lines {
				line("  ", words)
			}
		}
	}
	return text.String()
}
