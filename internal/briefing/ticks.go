package briefing

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

var (
	// boxLine is a caveat's line: up to its box, the box, its words, and its id, which Obsidian hides.
	boxLine = regexp.MustCompile(`(?m)^([ \t>]*[-*+] +\[)([^\]\n]?)(\] .*?) +\^(c-[0-9a-f]{6})\b`)
	// openBox also matches a caveat that has lost its id, or that the person wrote.
	openBox  = regexp.MustCompile(`(?m)^[ \t>]*[-*+] +\[ ?\] +(?:🔴|🟡|.* \^c-[0-9a-f]{6}\b)`)
	flagLine = regexp.MustCompile(`(?m)^unverified:.*\n`)
)

// Tend keeps the frontmatter true to the boxes that the person has ticked. It reports whether
// today's briefing lacks a source that has been read since, as happens when the network comes up late.
func Tend(ctx context.Context, s *store.Store, settings *config.Config, now time.Time) (mendable bool, err error) {
	debts, err := store.Get(ctx, s, (*store.Tx).Debts)
	if err != nil || len(debts) == 0 {
		return false, err
	}
	err = vault.New(settings.Vault, settings.State).Edit(ctx, func(v *vault.Editor) error {
		debts, err = noteTicks(ctx, s, v)
		return err
	})
	if err != nil {
		return false, err
	}
	coverage, err := store.Get(ctx, s, func(tx *store.Tx) (board.Coverage, error) { return board.New(s, settings).FullCoverage(tx, now) })
	today := now.In(settings.Timezone.Location).Format(time.DateOnly)
	return slices.ContainsFunc(coverage.Sources, func(source board.Source) bool {
		return source.Sound() && !source.Unswept && slices.ContainsFunc(debts, func(d store.Debt) bool { return d.Key == sourceKey+source.Name && slices.Contains(d.Days, today) })
	}), err
}

// noteTicks returns the debts as the person has left their boxes. A tick on any page counts for all,
// and clearing the latest takes it back.
func noteTicks(ctx context.Context, s *store.Store, v *vault.Editor) ([]store.Debt, error) {
	const recent = 14 // pages
	debts, err := store.Get(ctx, s, (*store.Tx).Debts)
	if err != nil {
		return nil, err
	}
	var changed []store.Debt
	for i := range debts {
		d := &debts[i]
		days := d.Days[max(0, len(d.Days)-recent):]
		if d.Waived {
			days = days[len(days)-1:]
		}
		if slices.ContainsFunc(days, func(day string) bool { return hasBox(v, day, d.ID, !d.Waived) }) {
			d.Waived = !d.Waived
			setBoxes(v, *d, d.Waived, "")
			changed = append(changed, *d)
		}
	}
	if changed == nil {
		return debts, nil
	}
	return debts, s.Update(ctx, func(tx *store.Tx) error { return saveDebts(tx, changed) })
}

func hasBox(v *vault.Editor, day, id string, ticked bool) bool {
	text, _ := v.Text(pageOf(day)) // a page that is gone has no box
	return slices.ContainsFunc(boxLine.FindAllStringSubmatch(text, -1), func(m []string) bool { return m[4] == id && isTicked(m[2]) == ticked })
}

func isTicked(box string) bool { return strings.TrimSpace(box) != "" }

// setBoxes sets a debt's box on each page that shows it. A page that is gone or read-only is no reason to fail today's.
func setBoxes(v *vault.Editor, d store.Debt, ticked bool, note string) {
	for _, day := range d.Days {
		_, _ = v.Rewrite(pageOf(day), func(old string) string {
			return withFlag(boxLine.ReplaceAllStringFunc(old, func(line string) string {
				m := boxLine.FindStringSubmatch(line)
				if m[4] != d.ID || isTicked(m[2]) == ticked {
					return line
				}
				return strings.TrimSpace(m[1]+map[bool]string{true: "x", false: " "}[ticked]+m[3]+" "+note) + " ^" + m[4]
			}))
		})
	}
}

// withFlag returns a page with `unverified: true` in its frontmatter exactly if a caveat is unticked.
func withFlag(page string) string {
	front := frontmatter.FindString(page)
	open := openBox.MatchString(page[len(front):])
	if front == "" || open && strings.Contains(front, "\nunverified: true\n") {
		return page
	}
	mended := flagLine.ReplaceAllString(front, "")
	if end := strings.LastIndex(mended, "---"); open {
		mended = mended[:end] + "unverified: true\n" + mended[end:]
	}
	return mended + page[len(front):]
}

// Tick sets a caveat's box on a day's page as its owner would in an editor, and on every other page that has it.
func Tick(ctx context.Context, s *store.Store, settings *config.Config, day, id string, ticked bool) error {
	debts, err := store.Get(ctx, s, (*store.Tx).Debts)
	if err != nil {
		return err
	}
	d := store.Debt{ID: id, Days: []string{day}}
	if at := slices.IndexFunc(debts, func(d store.Debt) bool { return d.ID == id }); at >= 0 {
		d.Days = append(d.Days, debts[at].Days...)
	}
	return vault.New(settings.Vault, settings.State).Edit(ctx, func(v *vault.Editor) error {
		if _, err := time.Parse(time.DateOnly, day); err != nil || !hasBox(v, day, id, true) && !hasBox(v, day, id, false) {
			return errors.New("that caveat is no longer on the page")
		}
		if err := v.CheckWritable(pageOf(day)); err != nil {
			return err
		}
		setBoxes(v, d, ticked, "")
		_, err := noteTicks(ctx, s, v)
		return err
	})
}
