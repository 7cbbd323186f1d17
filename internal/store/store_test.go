package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"brainsd/internal/message"
	_ "brainsd/internal/seeded"
)

const sam, ana, bob = "sam@okafor.example", "ana@ruiz.example", "bob@lindt.example"

var me = message.Identity{Addresses: []string{sam}}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Store {
	s, err := Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	must(t, s.Update(t.Context(), func(tx *Tx) error { return tx.Register(Source{Name: "work"}) }))
	return s
}

// scratch runs work in a transaction that is then rolled back.
func scratch(t rapid.TB, s *Store, work func(*Tx)) {
	discard := errors.New("discard")
	if err := s.Update(context.Background(), func(tx *Tx) error { work(tx); return discard }); !errors.Is(err, discard) {
		t.Fatal(err)
	}
}

// letter is a message with the verdict that it is to be stored with.
type letter struct {
	message.Raw
	Verdict message.Verdict
}

func (l letter) arrival() Arrival {
	return Arrival{Message: message.Seal(l.Raw, l.Verdict), Source: "work"}
}

func mail(id, from, to string, hour int, cites ...string) letter {
	a := letter{Verdict: message.Verdict{Scanner: 1}}
	a.Time = time.Date(2026, time.March, 2, hour, 0, 0, 0, time.UTC)
	a.MessageID, a.From, a.To, a.References, a.Date, a.Topic, a.Body = id, from, []string{to}, cites, a.Time, "plans", "Words of "+id
	return a
}

func looseReply(id, from, to string, hour int) letter {
	a := mail(id, from, to, hour)
	a.Reply = true
	return a
}

func TestThreadsDoNotDependOnTheOrderOfArrival(t *testing.T) {
	s := open(t)
	arrivals := []letter{
		mail("a", ana, sam, 1), mail("b", sam, ana, 2, "a"), mail("c", ana, sam, 3, "b"), looseReply("d", sam, ana, 4),
		mail("e", bob, sam, 5), looseReply("f", sam, bob, 6), // the same subject, with someone else
		mail("g", bob, ana, 7, "never seen"), mail("h", ana, bob, 8, "never seen"),
		mail("i", ana, sam, 9), // the same subject and people, but no "Re:"
	}
	rapid.Check(t, func(t *rapid.T) {
		scratch(t, s, func(tx *Tx) {
			for _, a := range rapid.Permutation(arrivals).Draw(t, "order") {
				_, err := tx.Add(me, a.arrival())
				must(t, err)
			}
			threads, err := values[string](tx, `SELECT group_concat(message_id, '' ORDER BY message_id) FROM messages GROUP BY conversation ORDER BY 1`)
			if want := []string{"abcd", "ef", "gh", "i"}; err != nil || !slices.Equal(threads, want) {
				t.Fatalf("threads are %q, %v; want %q", threads, err, want)
			}
		})
	})
}

func TestWhatCountsAsACopy(t *testing.T) {
	s := open(t)
	for name, test := range map[string]struct {
		change func(*letter)
		added  bool
	}{
		"the same":                    {func(*letter) {}, false},
		"with a banner and footer":    {func(a *letter) { a.Body = "EXTERNAL\n\n" + a.Body + "\n\nThe list" }, false},
		"a reused id with other text": {func(a *letter) { a.Body = "Other words" }, true},
		"the id from another sender":  {func(a *letter) { a.From = bob }, true},
	} {
		scratch(t, s, func(tx *Tx) {
			a := mail("a", ana, sam, 1)
			_, err := tx.Add(me, a.arrival())
			must(t, err)
			test.change(&a)
			if added, err := tx.Add(me, a.arrival()); added != test.added || err != nil {
				t.Errorf("%s: added is %t, %v", name, added, err)
			}
		})
	}
}

func TestTextGetsOutOnlyWithACleanVerdict(t *testing.T) {
	scratch(t, open(t), func(tx *Tx) {
		a := mail("a", ana, sam, 1)
		a.Subject, a.Names, a.Verdict = "Words", map[string]string{ana: "Words"}, message.Verdict{}
		if _, err := tx.Add(me, a.arrival()); err == nil {
			t.Error("an unscanned message was accepted")
		}
		a.Verdict = message.Verdict{Scanner: 1, Faults: []message.Fault{{}}}
		_, err := tx.Add(me, a.arrival())
		must(t, err)
		m, err := tx.Message(1)
		must(t, err)
		indexed, err := values[int](tx, `SELECT rowid FROM search WHERE search MATCH 'words'`)
		if !m.Held || !m.Sender().Empty() || strings.Contains(fmt.Sprint(m), "Words") || len(indexed) > 0 || err != nil {
			t.Errorf("message %+v, indexed %v, %v", m, indexed, err)
		}
	})
}

func TestSearch(t *testing.T) {
	scratch(t, open(t), func(tx *Tx) {
		for i, body := range []string{"A follow-up on the café invoices", "Up to you, follow the map OR not", "明日の会議について"} {
			a := mail(fmt.Sprint(i), []string{ana, bob, bob}[i], sam, i)
			a.Body = body
			_, err := tx.Add(me, a.arrival())
			must(t, err)
		}
		for query, want := range map[string]string{
			"follow up": "10", "follow-up": "0", `"follow the"`: "1", "CAFE": "0", "invoic*": "0", "invoic": "", ana: "0", "会議": "2", "bob 会議": "2",
			"OR": "1", `NEAR( "map`: "", "body:map": "", "* - '": "", "'; DROP TABLE texts; --": "",
		} {
			found, err := tx.Search(query, 10)
			got := ""
			for _, m := range found {
				got += m.MessageID
			}
			if got != want || err != nil {
				t.Errorf("%s finds %q, %v; want %q", query, got, err, want)
			}
		}
	})
}

func TestSearchGivesTheNewestHoweverFarBackAndWheneverStored(t *testing.T) {
	scratch(t, open(t), func(tx *Tx) {
		const count = 3 * newestPerResult
		for i := range count {
			hour := i * 7 % count
			a := mail(fmt.Sprint(hour), ana, sam, hour)
			a.Body = map[int]string{3: "rare split", 5: "rare", count - 9: "split"}[hour] + " common"
			_, err := tx.Add(me, a.arrival())
			must(t, err)
		}
		for query, want := range map[string][2]int{"common": {count - 1, count - 2}, "rare": {5, 3}, "split": {count - 9, 3}} {
			found, err := tx.Search(query, 2)
			if err != nil || len(found) != 2 || found[0].MessageID != fmt.Sprint(want[0]) || found[1].MessageID != fmt.Sprint(want[1]) {
				t.Errorf("%s finds %v, %v; want %v", query, found, err, want)
			}
		}
	})
}

func TestANewerOrDamagedDatabaseIsRefusedUntouched(t *testing.T) {
	s := open(t)
	_, err := s.writer.ExecContext(t.Context(), `PRAGMA user_version = 1000`)
	must(t, err)
	must(t, s.Close())
	newer, err := os.ReadFile(s.path)
	must(t, err)

	for want, content := range map[string][]byte{"newer release": newer, "brainsd restore": bytes.Repeat([]byte("not a database "), 500)} {
		must(t, os.WriteFile(s.path, content, 0o600))
		if _, err := Open(t.Context(), filepath.Dir(s.path)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), s.path) {
			t.Errorf("got %v, want %q", err, want)
		}
		if after, err := os.ReadFile(s.path); !bytes.Equal(after, content) || err != nil {
			t.Errorf("%s: the file changed, %v", want, err)
		}
	}
}

func TestAHeldMessageOfTheFirstSchemaCanBeReleased(t *testing.T) {
	state := t.TempDir()
	schema, err := migrations.ReadFile("migrations/001_mail.sql")
	must(t, err)
	db, err := sql.Open("sqlite", filepath.Join(state, "brainsd.db"))
	must(t, err)
	_, err = db.ExecContext(t.Context(), string(schema)+`
		PRAGMA user_version = 1;
		INSERT INTO sources (name, address, channel, domain) VALUES ('work', '', 'mail', 'work');
		INSERT INTO conversations VALUES (1, NULL);
		INSERT INTO messages VALUES (1, x'00', 1, 'a', '', 'ana@ruiz.example', '', '', '', '', 1, 'personal', '', 0, 0, 0, 1, 0, 1, 1, 0.9);
		INSERT INTO arrivals VALUES (1, 'work', 1, 1, 0, '');
		INSERT INTO quarantine VALUES (1, 1, 'steers', '{"names":{},"subject":"Plans","body":"Words","unseen":"","attachments":null}');`)
	must(t, errors.Join(err, db.Close()))

	s, err := Open(t.Context(), state)
	must(t, err)
	defer s.Close()
	scratch(t, s, func(tx *Tx) {
		held, err := tx.AllHeld()
		must(t, err)
		must(t, tx.Release(held[0]))
		if found, err := tx.Search("words", 1); err != nil || len(found) != 1 || found[0].Subject.String() != "Plans" {
			t.Errorf("found %+v, %v", found, err)
		}
	})
}

func TestFirstRunsAtOnceMakeOnePrivateStore(t *testing.T) {
	state := filepath.Join(t.TempDir(), "odd ?#% name")
	ids := make([]string, 6)
	var opens sync.WaitGroup
	for i := range ids {
		opens.Go(func() {
			s, err := Open(t.Context(), state)
			if err != nil {
				t.Error(err)
				return
			}
			ids[i] = s.ID()
			must(t, s.Close())
		})
	}
	opens.Wait()
	if len(slices.Compact(ids)) != 1 {
		t.Errorf("ids: %q", ids)
	}
	for path, want := range map[string]os.FileMode{state: 0o700, filepath.Join(state, "brainsd.db"): 0o600} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want || info.Size() == 0 {
			t.Errorf("%s: %v, %v", path, info, err)
		}
	}
}
