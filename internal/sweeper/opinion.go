package sweeper

import (
	"context"
	"slices"

	"brainsd/internal/language"
	"brainsd/internal/model"
	"brainsd/internal/store"
)

// hearModel lets what the model has already said settle the asks whose wording is in doubt,
// and describe the one that is shown. It returns what the model has yet to be asked.
// Whom an ask is for, and anything that the person has done, is never the model's to decide.
func (j *judge) hearModel(tx *store.Tx, c conversation, item store.Item, t *turn) (questions []model.Ask, err error) {
	if j.model == nil {
		return nil, nil
	}
	only := len(t.asks) == 1
	var standing []ask
	for _, a := range t.asks {
		q := model.Ask{Message: a.ID, Unsure: a.Confidence == language.Unsure && a.Wording, From: a.Sender(), Subject: a.Subject, Words: a.Body.Lines(c.wordsOf(a.Message))}
		// What disappears is sent nowhere.
		if !q.Unsure && (a.Confidence != language.Sure || !only) || !a.Expires.IsZero() || !item.Holds(a.ID) && !j.rules.recent(a.Time, a.Anchor) {
			standing = append(standing, a)
			continue
		}
		verdict, ask, err := j.model.Verdict(tx, q)
		if err != nil {
			return nil, err
		} else if ask {
			questions = append(questions, q)
		}
		chosen := item.Holds(a.ID) && (item.State != store.Unsure || item.Floor != 0)
		switch {
		case verdict.Given && !verdict.Owed && q.Unsure && !chosen:
			t.ended[a.ID], t.skipped = modelSaysNo, modelSaysNo
			continue
		case verdict.Owed && q.Unsure:
			a.Confidence, a.Sentence, a.Reason, a.byModel = language.Sure, verdict.Quote.String(), "wants an answer, by the model", true
		}
		if only {
			a.context = verdict.Context
		}
		standing = append(standing, a)
	}
	t.asks = standing
	return questions, nil
}

// consult asks first what could change the list, since the day's calls may run out.
func (j *judge) consult(ctx context.Context, asks []model.Ask) error {
	if len(asks) == 0 {
		return nil
	}
	var settling, describing []model.Question
	for _, a := range asks {
		if a.Unsure {
			settling = append(settling, a)
		} else {
			describing = append(describing, a)
		}
	}
	return j.model.Consult(ctx, slices.Concat(settling, describing))
}
