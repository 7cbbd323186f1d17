package emaillog

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// holdArchive asks whether a file was rightly split into threads, since the headers
// that split it are anyone's to write. It returns nothing once that is accepted.
func (l *Logger) holdArchive(ctx context.Context, r Request, exports []store.Export) ([]Report, error) {
	sum := sha256.New()
	report := newReport(store.Export{File: r.File})
	for i, e := range exports {
		sum.Write([]byte(e.Source))
		report.Messages += len(e.Letters)
		report.Split = append(report.Split, fmt.Sprintf("%d. %s", i+1, describe(e.Letters)))
	}
	key := fmt.Sprintf("%x", sum.Sum(nil))
	answer, err := store.Get(ctx, l.store, func(tx *store.Tx) (store.Review, error) { return tx.FindReview(kindSplit, key) })
	switch {
	case err != nil || answer.State == store.Approved || r.Split && l.dryRun:
		return nil, err
	case r.Split:
		return nil, l.store.Update(ctx, func(tx *store.Tx) error { return withdraw(tx, kindSplit, key) })
	case answer.State == store.Rejected:
		report.Outcome = Declined
		report.note("You rejected this split (%s). Export each thread to a file of its own, or accept it with `brainsd email-log --yes`.", answer.ID)
		return []Report{report}, nil
	}
	blockers := []store.Question{splitQuestion(key, r.File, report.Split)}
	if l.setup.logs == "" {
		blockers = append(blockers, folderQuestion())
	}
	report.Outcome = Waiting
	err = l.wait(ctx, &report, blockers, r.Keep, exports...)
	return []Report{report}, err
}

// describe returns a thread's subject, size and dates.
func describe(letters []message.Letter) string {
	parts := []string{count(len(letters), "message")}
	first, last := letters[0], letters[len(letters)-1]
	if from, to := language.DayOf(first.Date), language.DayOf(last.Date); !from.IsZero() && to.After(from) {
		parts = append(parts, date(from)+" to "+date(to))
	} else if !to.IsZero() {
		parts = append(parts, date(to))
	}
	return fmt.Sprintf("%s (%s)", orUntitled(titleOf(subjectOf(letters))), strings.Join(parts, ", "))
}
