package chatexport

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/chatfile"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

// kindOrder is the kind of the question about an export's dates. Its value is stored, and shown.
const kindOrder = "date-order"

// parse asks for the order of the dates, if neither the file nor the person has settled it.
func (im Importer) parse(ctx context.Context, text string, result *Result) (chatfile.Chat, error) {
	now := time.Now().In(im.Settings.Timezone.Location)
	const opening = 3 // lines, which a longer export of the chat has too
	lines := strings.SplitN(text, "\n", opening+1)
	key := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, lines[:min(len(lines), opening)])))
	asked, err := store.Get(ctx, im.Store, func(tx *store.Tx) (store.Review, error) { return tx.FindReview(kindOrder, key) })
	if err != nil {
		return chatfile.Chat{}, err
	}
	answer, _ := chatfile.ParseOrder(asked.Answer) // it was checked when it was given, if it was
	chat, err := chatfile.Parse(text, cmp.Or(im.Order, answer), now)
	unsettled, open := errors.AsType[chatfile.Unsettled](err)
	switch {
	case err == nil && asked.State == store.Pending:
		return chat, im.Store.Update(ctx, func(tx *store.Tx) error { return review.Lapse(tx, asked) })
	case err == nil:
		return chat, nil
	case !open:
		return chat, FileError(err.Error())
	case asked.State == store.Rejected:
		return chat, FileError(fmt.Sprintf("%v, and you rejected %s; import it with --date-order dmy or mdy", err, asked.ID))
	}
	q := store.Question{
		Kind: kindOrder, Key: key,
		Summary:  message.Compose("Does the day or the month come first in %s?", guard.Clear(filepath.Base(result.Path))),
		Evidence: message.Compose("Nothing was imported, because %s.", guard.Clear(unsettled.Error())),
		Effect:   message.Compose("it is imported, with --answer dmy if the day comes first, mdy if the month does, or ymd if the year does"),
	}
	if q.Data = asked.Data; im.Keep {
		if q.Data, err = filepath.Abs(result.Path); err != nil {
			return chat, err
		}
	}
	result.Question = unsettled.Error()
	return chat, im.Store.Update(ctx, func(tx *store.Tx) error {
		asked, err := review.Ask(tx, q, now)
		result.Awaits = asked.ID
		return err
	})
}

// Handlers returns the handler of the question. It checks an answer, and [Resume] then acts on it.
func Handlers() map[string]review.Handler { return map[string]review.Handler{kindOrder: handler{}} }

type handler struct{}

func (handler) Applies(*store.Tx, store.Review) (bool, error) { return true, nil }

func (handler) Decided(_ *store.Tx, r store.Review) error {
	if _, err := chatfile.ParseOrder(r.Answer); err != nil && r.State == store.Approved {
		return fmt.Errorf("%s: add --answer dmy if the day comes first, or --answer mdy if the month does", r.ID)
	}
	return nil
}

func (handler) Prompt(store.Review) review.Prompt {
	return review.Prompt{Effect: message.Compose("it is imported, with its dates read as you choose"), Choices: []review.Choice{
		{Answer: "dmy", Label: message.Compose("Day first")}, {Answer: "mdy", Label: message.Compose("Month first")}, {Answer: "ymd", Label: message.Compose("Year first")},
	}}
}

// Resume imports each file that was kept waiting, and has its answer now.
func Resume(ctx context.Context, s *store.Store, settings *config.Config) (results []Result, failures error) {
	answered, err := store.Get(ctx, s, func(tx *store.Tx) ([]store.Review, error) { return tx.ApprovedWithData(kindOrder) })
	for _, r := range answered {
		result, err := Importer{Store: s, Settings: settings}.Import(ctx, r.Data)
		switch {
		case err == nil:
			results = append(results, result)
		case errors.As(err, new(FileError)), errors.Is(err, ErrNobodyIsMe):
			failures = errors.Join(failures, fmt.Errorf("the export of %s: %w. Then import it again; your answer is remembered", r.ID, err))
		default:
			return results, err
		}
		r.Data = ""
		if err := s.Update(ctx, func(tx *store.Tx) error { _, err := tx.SaveReview(r); return err }); err != nil {
			return results, err
		}
	}
	return results, errors.Join(err, failures)
}
