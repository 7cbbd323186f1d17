package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"brainsd/internal/message"
)

// Tx is a transaction. It is valid only inside [Store.View] or [Store.Update].
type Tx struct {
	ctx      context.Context
	tx       *sql.Tx
	prepared map[string]*sql.Stmt

	revised   bool           // it has changed something that a judgement may rest on
	judging   bool           // it only carries out a judgement
	unindexed map[int64]bool // messages whose text the index is still to get
}

// LatestChange returns the number of the latest change.
func (t *Tx) LatestChange() (int64, error) { return value[int64](t, `SELECT change FROM meta`) }

func (t *Tx) nextChange() (int64, error) {
	return value[int64](t, `UPDATE meta SET change = change + 1 RETURNING change`)
}

func (t *Tx) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := t.prepared[query]; ok {
		return stmt, nil
	}
	stmt, err := t.tx.PrepareContext(t.ctx, query)
	if err == nil {
		t.prepared[query] = stmt
	}
	return stmt, err
}

func (t *Tx) exec(query string, args ...any) error {
	_, err := t.insert(query, args...)
	return err
}

// insert runs a statement and returns the id of the last row inserted.
func (t *Tx) insert(query string, args ...any) (int64, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.ExecContext(t.ctx, args...)
	if err != nil {
		return 0, err
	}
	changed, err := result.RowsAffected()
	if t.revised = t.revised || changed > 0; err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// note is exec for what every run records, even with no news. It makes no new revision.
func (t *Tx) note(query string, args ...any) error {
	defer func(before bool) { t.revised = before }(t.revised)
	return t.exec(query, args...)
}

// end comes last in a transaction that has not failed.
func (t *Tx) end() error {
	if err := t.indexNow(); err != nil || !t.revised || t.judging {
		return err
	}
	return t.exec(`UPDATE meta SET revision = revision + 1`)
}

// Revision returns a number that grows with any change but a sweep's and the records of runs,
// and what [Tx.SetJudged] last recorded.
func (t *Tx) Revision() (revision int64, judged string, err error) {
	err = t.tx.QueryRowContext(t.ctx, `SELECT revision, judged FROM meta`).Scan(&revision, &judged)
	return revision, judged, err
}

// Judging marks the transaction as a sweep's own, which gives no cause to judge again.
func (t *Tx) Judging() { t.judging = true }

// SetJudged records the grounds on which every open item has been judged.
func (t *Tx) SetJudged(grounds string) error {
	return t.note(`UPDATE meta SET judged = ?1 WHERE judged <> ?1`, grounds)
}

// rows runs a query. columns says where in a T each column goes.
func rows[T any](t *Tx, columns func(*T) []any, query string, args ...any) ([]T, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return nil, err
	}
	result, err := stmt.QueryContext(t.ctx, args...)
	if err != nil {
		return nil, err
	}
	defer result.Close()
	var all []T
	for result.Next() {
		var row T
		if err := result.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, result.Err()
}

// values runs a query of one column.
func values[T any](t *Tx, query string, args ...any) ([]T, error) {
	return rows(t, func(v *T) []any { return []any{v} }, query, args...)
}

// value returns the first row of one column, or zero if there is none.
func value[T any](t *Tx, query string, args ...any) (T, error) {
	return first(values[T](t, query, args...))
}

func first[T any](all []T, err error) (T, error) {
	if len(all) == 0 {
		var none T
		return none, err
	}
	return all[0], err
}

// column converts a value as it is scanned.
type column[T any] func(T) error

func (c column[T]) Scan(src any) error {
	v, ok := src.(T)
	if !ok && src != nil {
		return fmt.Errorf("a column holds %T where %T was expected", src, v)
	}
	return c(v)
}

func unix(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.Unix()
}

func asTime(into *time.Time) column[int64] {
	return func(seconds int64) error {
		if seconds != 0 {
			*into = time.Unix(seconds, 0).UTC()
		}
		return nil
	}
}

func asList(into *[]string) column[string] {
	return func(list string) error { *into = strings.Fields(list); return nil }
}

func asLines(into *[]string) column[string] {
	return func(lines string) error { *into = strings.Split(lines, "\n"); return nil }
}

func asJSON[T any](into *T) column[string] {
	return func(encoded string) error { return json.Unmarshal([]byte(encoded), into) }
}

func asCleared(into *message.Cleared) column[string] {
	return func(text string) error { *into = message.Clear(text); return nil }
}

func asNames(into *map[string]message.Cleared) column[string] {
	return func(encoded string) error {
		if encoded == "" {
			return nil
		}
		var names map[string]string
		if err := json.Unmarshal([]byte(encoded), &names); err != nil {
			return err
		}
		*into = make(map[string]message.Cleared, len(names))
		for address, name := range names {
			(*into)[address] = message.Clear(name)
		}
		return nil
	}
}

// among ends a test for being in the list that is a query's first argument.
const among = `(SELECT value FROM json_each(?1))`

func asJSONList[T string | int64](list []T) string {
	data, _ := json.Marshal(append([]T{}, list...)) // text and numbers always encode
	return string(data)
}
