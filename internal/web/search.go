package web

import (
	"net/http"
	"strings"

	"brainsd/internal/language"
)

type searchView struct {
	Hits []letter
	More bool
}

// piece is part of a snippet, which is marked if it is a word of the query.
type piece struct {
	Text   string
	Marked bool
}

func (s *server) search(r *http.Request, v *view) error {
	const most = 50
	v.Query = strings.TrimSpace(r.URL.Query().Get("q"))
	found, err := s.board.Search(r.Context(), v.Query, most)
	v.Search = &searchView{More: found.More}
	for _, m := range found.Messages {
		v.Search.Hits = append(v.Search.Hits, letter{Message: m, Pieces: marked(m.Snippet(v.Query), v.Query)})
	}
	return err
}

func marked(snippet, query string) (pieces []piece) {
	at := 0
	for _, w := range language.Words(snippet) {
		for _, term := range language.Words(query) {
			if w.Key == term.Key || strings.HasPrefix(query[term.End:], "*") && strings.HasPrefix(w.Key, term.Key) {
				pieces, at = append(pieces, piece{Text: snippet[at:w.Start]}, piece{snippet[w.Start:w.End], true}), w.End
				break
			}
		}
	}
	return append(pieces, piece{Text: snippet[at:]})
}
