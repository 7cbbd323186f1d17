package store

import (
	"strings"
	"unicode"
)

// Search returns the newest cleared messages that hold every word of query.
// Words in double quotes must stand together, and a word may end in * to match
// any ending. Nothing else in a query has a special meaning.
func (t *Tx) Search(query string, limit int) ([]Message, error) {
	indexed, unspaced := searchTerms(query)
	if len(indexed)+len(unspaced) == 0 {
		return nil, nil
	}
	if err := t.indexNow(); err != nil {
		return nil, err
	}
	where := `NOT m.gone AND NOT m.held AND (NOT m.expires OR m.expires > unixepoch())`
	if len(unspaced) > 0 {
		where += ` AND NOT EXISTS (SELECT 1 FROM texts t, json_each(?2) term
			WHERE t.message = m.id AND NOT instr(t.people || t.subject || t.attachments || t.body, term.value))`
	}
	find := func(where string) ([]Message, error) {
		return rows(t, messageColumns, `WITH newest AS MATERIALIZED (SELECT id FROM messages ORDER BY time DESC, id DESC LIMIT ?4)`+selectMessages+`
			WHERE m.id IN (SELECT m.id FROM messages m WHERE `+where+` ORDER BY m.time DESC, m.id DESC LIMIT ?3)
			ORDER BY m.time DESC, m.id DESC`, strings.Join(indexed, " "), asJSONList(unspaced), limit, limit*newestPerResult)
	}
	if len(indexed) == 0 {
		return find(where)
	}
	where += ` AND m.id IN (SELECT rowid FROM search WHERE search MATCH ?1`
	found, err := find(where + ` AND rowid >= (SELECT min(id) FROM newest) AND +rowid IN newest)`)
	if err != nil || len(found) == limit {
		return found, err
	}
	return find(where + `)`)
}

// newestPerResult is how many of the newest messages are tried first. A common word fills the
// list from those, which spares looking up every message that holds it.
const newestPerResult = 100

// searchTerms returns quoted terms for the index, and apart from those the terms
// in scripts written without spaces, which the index cannot split into words.
func searchTerms(query string) (indexed, unspaced []string) {
	for i, piece := range strings.Split(strings.ReplaceAll(query, "\x00", " "), `"`) {
		terms := strings.Fields(piece)
		if i%2 == 1 {
			terms = []string{piece}
		}
		for _, term := range terms {
			word, prefix := strings.CutSuffix(term, "*")
			switch {
			case strings.ContainsFunc(word, writtenWithoutSpaces):
				unspaced = append(unspaced, word)
			case !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }):
			case prefix:
				indexed = append(indexed, `"`+word+`"*`)
			default:
				indexed = append(indexed, `"`+word+`"`)
			}
		}
	}
	return indexed, unspaced
}

func writtenWithoutSpaces(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
}
