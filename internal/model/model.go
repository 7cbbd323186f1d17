// Package model asks the optional language model. It takes only cleared text, gives
// the model no tools, and checks every answer against that text.
//
// Asking and reading are apart: [Model.Consult] fills a cache over the network,
// and a job's decision then reads only the cache, and does without what is not there.
package model

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/store"
)

const (
	// retryAfter is how long a question rests once its answer was of no use, so that it cannot starve the others.
	retryAfter = time.Hour
	keepFor    = 90 * 24 * time.Hour
)

// Question is something to ask the model: an [Ask] or a [Thread].
type Question interface {
	prompt() prompt
	// check says, in our own words, what is wrong with an answer. usable is whether any of it can be kept.
	check(answer string) (usable bool, err error)
}

type prompt struct {
	task    string // what to do; it holds no outside text
	schema  string
	data    string // JSON
	message int64  // whose text is in it, if it is one stored message's
}

// Model is the configured model, for one run of a job.
type Model struct {
	settings config.Model
	zone     *time.Location
	store    *store.Store
	client   *client
	spent    time.Duration
	failure  error // the first of this run
	down     bool  // nothing more is asked in this run
}

// New returns the model of the settings, or nil if they name none.
func New(s *store.Store, settings *config.Config) *Model {
	if !settings.Model.Set() {
		return nil
	}
	return &Model{settings: settings.Model, zone: settings.Timezone.Location, store: s, client: &client{settings: settings.Model}}
}

// Name returns what the model is called.
func (m *Model) Name() string { return m.settings.Name }

// Failure returns why the built-in result had to do in this run, or nil.
func (m *Model) Failure() error { return m.failure }

func (m *Model) digest(p prompt) []byte {
	sum := sha256.Sum256(fmt.Append(nil, m.settings.URL, "\x00", m.settings.Name, "\x00", p.task, "\x00", p.data))
	return sum[:16]
}

// cached returns a question's answer if it has one, and otherwise whether it is worth asking now.
func (m *Model) cached(tx *store.Tx, q Question) (answer string, ask bool, err error) {
	known, err := tx.ModelAnswer(m.digest(q.prompt()))
	return known.Answer, known.Answer == "" && time.Since(known.At).Abs() > retryAfter, err
}

// Consult asks questions until the server fails, or the day's calls or this run's time
// are used up. What goes wrong with the model is recorded, and is no error.
func (m *Model) Consult(ctx context.Context, questions []Question) error {
	const patience = 2 // timeouts; a slow model must not hold up the list
	if len(questions) == 0 || m.down {
		return nil
	}
	for _, q := range questions {
		if m.down = m.down || m.spent >= patience*time.Duration(m.settings.Timeout); m.down {
			m.fail(errors.New("the model is too slow to be asked everything at once; the next sweep goes on"))
			break
		}
		began := time.Now()
		if err := m.consult(ctx, q, began); err != nil {
			return err
		}
		m.spent += time.Since(began)
	}
	return m.store.Update(ctx, func(tx *store.Tx) error {
		reason := ""
		if m.failure != nil {
			reason = m.failure.Error()
		}
		return errors.Join(tx.SetModelError(reason, time.Now()), tx.ForgetModelAnswers(time.Now().Add(-keepFor)))
	})
}

func (m *Model) fail(err error) {
	if m.failure == nil {
		m.failure = err
	}
}

// consult counts a call before it is made, so that neither a crash nor a second process can pass the limit.
func (m *Model) consult(ctx context.Context, q Question, now time.Time) error {
	day := now.In(m.zone).Format(time.DateOnly)
	err := m.store.Update(ctx, func(tx *store.Tx) error {
		use, err := tx.ModelUse()
		if m.down = m.settings.DailyLimit == 0 || use.Day == day && use.Calls >= m.settings.DailyLimit; m.down || err != nil {
			return err
		}
		return tx.CountModelCalls(day, 1)
	})
	if m.down {
		m.fail(fmt.Errorf("the model has reached its limit of %d a day; raise model.daily_limit to allow more calls", m.settings.DailyLimit))
	}
	if m.down || err != nil {
		return err
	}
	p := q.prompt()
	answer, err := m.client.ask(ctx, p)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	usable := false
	if err == nil {
		usable, err = q.check(answer)
	}
	if m.fail(err); !usable {
		answer = ""
	}
	fault, _ := errors.AsType[serverFault](err)
	m.down = fault.general
	return m.store.Update(ctx, func(tx *store.Tx) error {
		if fault.unsent {
			return tx.CountModelCalls(day, -1)
		} else if fault.general && !fault.timedOut {
			return nil
		}
		return tx.SaveModelAnswer(store.ModelAnswer{Question: m.digest(p), Message: p.message, Answer: answer, At: now})
	})
}
