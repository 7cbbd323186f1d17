package emaillog

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"brainsd/internal/review"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// apply carries out a plan, and completes its report. A dry run stops after the checks.
func (l *Logger) apply(ctx context.Context, v *vault.Editor, p *plan) error {
	if err := l.vault.View(func(files fs.FS) error { p.report.Problems = l.problems(files, &p.report); return nil }); err != nil {
		return err
	}
	if p.blockers != nil && p.report.Outcome != Declined {
		if err := l.wait(ctx, &p.report, p.blockers, p.keep, p.export); err != nil || !l.dryRun {
			return err
		}
	}
	if p.thread.Source == "" {
		return nil
	}
	if err := p.checkTargets(v); err != nil {
		return fmt.Errorf("nothing was written: %w", err)
	}
	if l.dryRun {
		p.report.Outcome, p.report.DryRun = p.foreseen(), true
		return nil
	}
	if err := l.store.Update(ctx, func(tx *store.Tx) error { return l.record(tx, p) }); err != nil {
		return err
	}
	if written, err := p.write(v); err != nil && written != nil {
		return fmt.Errorf("stopped after writing %s, and the next run adds the rest: %w", strings.Join(written, ", "), err)
	} else if err != nil {
		return err
	}
	return l.store.Update(ctx, func(tx *store.Tx) error { return tx.MarkWritten(p.thread, p.due) })
}

// checkTargets finds which lines are missing, and that each can be added.
func (p *plan) checkTargets(v *vault.Editor) error {
	for i := range p.report.Mentions {
		m := &p.report.Mentions[i]
		text, err := v.Text(m.Path)
		if err != nil {
			return err
		}
		lines := linesFor(text, p.thread, *m)
		p.report.noteDuplicates(m.Path, lines)
		switch given := slices.Contains(p.thread.Mentioned, m.Path); {
		case len(lines) > 0:
			m.Line = Present
		case m.Line != ToWrite:
		case given && !p.rerun:
			m.Line = Removed
		default:
			if err := v.CheckWritable(m.Path); err != nil {
				return err
			}
		}
	}
	// A line that is already there needs nobody's approval.
	p.questions = slices.DeleteFunc(p.questions, func(q question) bool {
		return q.Kind == kindMention && slices.ContainsFunc(p.report.Mentions, func(m Mention) bool { return m.Line != Pending && keyOf(q.Question).key == p.thread.Source+"/"+m.Path })
	})
	return nil
}

// numbered is a line of a file.
type numbered struct {
	number int
	text   string
}

// linesFor returns the lines that link to a thread's entry, by its id or by the name
// that the person gave it. A line that says the very same of the same subject counts
// too, in case two exports of one thread were not known for such.
func linesFor(text string, thread store.Export, m Mention) (lines []numbered) {
	name := vault.Link(".", path.Base(thread.Entry))
	slug := entryID.ReplaceAllString(strings.TrimLeft(name, "0123456789-"), "-")
	same := fmt.Sprintf(`- %s: "%s"`, m.Date, m.Quote)
	for i, line := range strings.Split(text, "\n") {
		if strings.Contains(line, "-"+thread.Source[:idLength]) || strings.Contains(line, "/"+name+")") ||
			strings.HasPrefix(line, same) && (strings.Contains(line, slug) || !anyID.MatchString(line)) {
			lines = append(lines, numbered{i + 1, line})
		}
	}
	return lines
}

func (r *Report) noteDuplicates(file string, lines []numbered) {
	for i := 1; i < len(lines); i++ {
		how := "differ, but link to the same entry"
		if lines[i].text == lines[0].text {
			how = "are identical"
		}
		r.note("Duplicate mention: lines %d and %d of %s %s. Both were left; remove one by hand.", lines[0].number, lines[i].number, file, how)
	}
}

func (p *plan) merge(file string) string {
	return mergeEntry(file, p.logged.Written, p.thread.Written, p.rerun)
}

func (p *plan) foreseen() Outcome {
	switch {
	case p.blockers != nil:
		return Waiting
	case len(p.files) == 0:
		return Logged
	case p.merge(p.files[0].text) != p.files[0].text,
		slices.ContainsFunc(p.report.Mentions, func(m Mention) bool { return m.Line == ToWrite }):
		return Updated
	}
	return Unchanged
}

// record stores the thread and its questions, before the vault is touched.
func (l *Logger) record(tx *store.Tx, p *plan) (err error) {
	p.thread.Logged = l.now
	if p.thread.ID, err = tx.SaveExport(p.thread, marksOf(p.thread.Letters)); err != nil {
		return err
	}
	var raised []store.ReviewID
	for _, q := range p.questions {
		r, err := review.Ask(tx, q.Question, l.now)
		if err != nil {
			return err
		}
		q.note(&p.report, r.ID)
		raised = append(raised, r.ID)
	}
	moot, err := tx.SetRaised(p.thread.ID, raised)
	if err != nil {
		return err
	}
	for _, r := range moot {
		err = errors.Join(err, review.Lapse(tx, r))
	}
	return errors.Join(err, withdraw(tx, kindDate, p.export.Source))
}

// withdraw takes a question out of the queue, if it is there.
func withdraw(tx *store.Tx, kind, key string) error {
	r, err := tx.FindReview(kind, key)
	if err != nil || r.State != store.Pending {
		return err
	}
	return review.Lapse(tx, r)
}

// write makes the entry first, so that no line links to nothing.
func (p *plan) write(v *vault.Editor) (written []string, err error) {
	r := &p.report
	r.Outcome = Logged
	if len(p.files) == 0 {
		err = v.Create(p.thread.Entry, []byte(p.thread.Written))
	} else {
		var changed bool
		changed, err = v.Rewrite(p.thread.Entry, p.merge)
		if r.Outcome = Unchanged; changed {
			r.Outcome = Updated
		}
	}
	if err != nil {
		return nil, err
	}
	written = []string{p.thread.Entry}
	for i := range r.Mentions {
		m := &r.Mentions[i]
		if m.Line == ToWrite {
			if err := v.AppendItem(m.Path, m.line(p.thread.Entry)); err != nil {
				return written, err
			}
			if m.Line, written = Written, append(written, m.Path); p.rerun {
				m.Line = CaughtUp
			}
			if r.Outcome == Unchanged {
				r.Outcome = Updated
			}
		}
		if m.Line.shown() && !slices.Contains(p.thread.Mentioned, m.Path) {
			p.thread.Mentioned = append(p.thread.Mentioned, m.Path)
		}
	}
	return written, nil
}

// wait asks what must be known first. The threads wait for the first question.
func (l *Logger) wait(ctx context.Context, r *Report, blockers []store.Question, keep bool, exports ...store.Export) error {
	for _, q := range blockers {
		r.Questions = append(r.Questions, Asked{Kind: q.Kind, Summary: q.Summary.String(), Evidence: q.Evidence.String(), Effect: q.Effect.String()})
	}
	if r.DryRun = l.dryRun; l.dryRun {
		return nil
	}
	return l.store.Update(ctx, func(tx *store.Tx) error {
		for i, q := range blockers {
			asked, err := askAgain(tx, q, l.now)
			if err != nil {
				return err
			}
			r.Questions[i].ID = asked.ID
		}
		for _, e := range exports {
			if e.Awaits = r.Awaits(); keep {
				if _, err := tx.SaveExport(e, nil); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
