package inbox

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

// kindQuestion is the kind of the inbox's one question. Its value is stored, and shown.
const kindQuestion = "file-kind"

func (p *pass) askKind(ctx context.Context, key, name string) (r store.Review, err error) {
	q := store.Question{
		Kind: kindQuestion, Key: key,
		Summary:  message.Compose("Is the dropped file %s a mail thread?", guard.Clear(name)),
		Evidence: message.Compose("It is text, but nothing in it shows whether it is mail, a chat or a transcript."),
		Effect:   message.Compose("it is logged as mail; if it is something else, add --answer chat or --answer transcript"),
	}
	err = p.Store.Update(ctx, func(tx *store.Tx) (err error) {
		r, err = review.Ask(tx, q, p.now)
		return err
	})
	return r, err
}

func answeredKind(r store.Review) (kind, error) {
	k := cmp.Or(kind(strings.ToLower(strings.TrimSpace(r.Answer))), mailKind)
	if !slices.Contains([]kind{mailKind, chat, spoken}, k) {
		return unknown, fmt.Errorf("%s: %q is not a kind of file; answer mail, chat or transcript", r.ID, r.Answer)
	}
	return k, nil
}

// Handlers returns the handler of the inbox's question. It checks an answer, and
// [Inbox.Resume] then acts on it.
func Handlers() map[string]review.Handler { return map[string]review.Handler{kindQuestion: handler{}} }

type handler struct{}

// Applies is always true: the question lapses when its file goes.
func (handler) Applies(*store.Tx, store.Review) (bool, error) { return true, nil }

func (handler) Decided(_ *store.Tx, r store.Review) error {
	_, err := answeredKind(r)
	return err
}

func (handler) Prompt(store.Review) review.Prompt {
	return review.Prompt{Effect: message.Compose("it is read as what you choose"), Answer: string(mailKind), Choices: []review.Choice{
		{Answer: string(mailKind), Label: message.Compose("Mail")}, {Answer: string(chat), Label: message.Compose("A chat")}, {Answer: string(spoken), Label: message.Compose("A transcript")},
	}}
}
