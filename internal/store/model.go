package store

import "time"

// ModelAnswer is what the language model said to one question.
type ModelAnswer struct {
	Question []byte // a digest
	Message  int64  // whose text it may repeat, or 0
	Answer   string // empty if none of use was given
	At       time.Time
}

// ModelAnswer returns the answer to a question. Its time is zero if there is none.
func (t *Tx) ModelAnswer(question []byte) (ModelAnswer, error) {
	return first(rows(t, func(a *ModelAnswer) []any { return []any{&a.Question, &a.Message, &a.Answer, asTime(&a.At)} },
		`SELECT question, message, answer, at FROM model_answers WHERE question = ?`, question))
}

// SaveModelAnswer keeps an answer, unless its message has lost its text meanwhile.
func (t *Tx) SaveModelAnswer(a ModelAnswer) error {
	return t.exec(`INSERT OR REPLACE INTO model_answers SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS (SELECT 1 FROM messages WHERE id = ?2 AND erased)`,
		a.Question, a.Message, a.Answer, unix(a.At))
}

// ForgetModelAnswers deletes those about messages from before a time, unless they are still listed.
// A log entry is made again from its answer, so those stay.
func (t *Tx) ForgetModelAnswers(before time.Time) error {
	return t.exec(`DELETE FROM model_answers WHERE at < ? AND message AND NOT EXISTS (SELECT 1 FROM items WHERE items.message = model_answers.message AND state IN (?, ?, ?))`,
		unix(before), Owed, Unsure, Snoozed)
}

// ModelUse is how the language model has fared.
type ModelUse struct {
	Day    string
	Calls  int    // on that day
	Error  string // why the built-in result last had to do; empty once the model answers again
	Failed time.Time
}

// ModelUse returns that record.
func (t *Tx) ModelUse() (ModelUse, error) {
	return first(rows(t, func(u *ModelUse) []any { return []any{&u.Day, &u.Calls, &u.Error, asTime(&u.Failed)} }, `SELECT day, calls, error, failed FROM model_use`))
}

// CountModelCalls adds to a day's calls.
func (t *Tx) CountModelCalls(day string, calls int) error {
	return t.exec(`UPDATE model_use SET calls = max(0, iif(day = ?1, calls, 0) + ?2), day = ?1`, day, calls)
}

// SetModelError records why the model was of no use or, with no reason, that it was.
func (t *Tx) SetModelError(reason string, at time.Time) error {
	return t.exec(`UPDATE model_use SET error = ?, failed = ?`, reason, unix(at))
}
