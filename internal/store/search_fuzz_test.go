package store

import (
	"testing"
)

// No query is a syntax error, and none widens a search as OR or NOT would.
func FuzzSearch(f *testing.F) {
	f.Add(`"words of" pla* OR NEAR(a b) body:x -y ^z 語 "`)
	s, err := Open(f.Context(), f.TempDir())
	if err != nil {
		f.Fatal(err)
	}
	defer s.Close()
	if err := s.Update(f.Context(), func(tx *Tx) error {
		if err := tx.Register(Source{Name: "work"}); err != nil {
			return err
		}
		_, err := tx.Add(me, mail("a", ana, sam, 1).arrival())
		return err
	}); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, query string) {
		found, err := Get(t.Context(), s, func(tx *Tx) ([]Message, error) { return tx.Search("absent "+query, 1) })
		if err != nil || len(found) > 0 {
			t.Errorf("got %d messages, %v", len(found), err)
		}
	})
}
