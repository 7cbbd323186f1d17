package web

import (
	"html/template"
	"net/http"
	"slices"
	"time"

	"brainsd/internal/briefing"
	"brainsd/internal/phrase"
)

type briefingView struct {
	briefing.Page
	Heading        string
	Today          bool // it is today's, or there is one for today
	Previous, Next dayLink
	Recent         []dayLink
	Parts          []briefingPart
}

type dayLink struct{ Day, Name string }

type briefingPart struct {
	briefing.Part
	HTML template.HTML
}

func (s *server) briefing(r *http.Request, v *view) error {
	const recent = 30
	page, err := briefing.Read(s.settings, r.PathValue("day"))
	b := &briefingView{Page: page, Today: slices.Contains(page.Days, v.Now.Format(time.DateOnly))}
	if v.Briefing = b; err != nil || page.Day == "" {
		return err
	}
	linkTo := func(at int) dayLink {
		if at < 0 || at >= len(page.Days) {
			return dayLink{}
		}
		day, _ := time.Parse(time.DateOnly, page.Days[at]) // only such names are listed
		return dayLink{page.Days[at], phrase.Day(day, v.Now)}
	}
	at := slices.Index(page.Days, page.Day)
	b.Heading, b.Previous, b.Next = linkTo(at).Name, linkTo(at-1), linkTo(at+1)
	for i := len(page.Days) - 1; i >= max(0, len(page.Days)-recent); i-- {
		b.Recent = append(b.Recent, linkTo(i))
	}
	notes := newMarkdown(s.settings.Vault)
	for _, part := range page.Parts() {
		html, err := notes.render(part.Markdown)
		if b.Parts = append(b.Parts, briefingPart{part, html}); err != nil {
			return err
		}
	}
	return nil
}

func (s *server) tick(r *http.Request) (notice, error) {
	ticked := r.PostFormValue("do") == "tick"
	if err := briefing.Tick(r.Context(), s.store, s.settings, r.PathValue("day"), r.PathValue("caveat"), ticked); err != nil {
		return notice{}, err
	} else if !ticked {
		return notice{Text: "That caveat is open again."}, nil
	}
	return notice{Text: "Ticked. It is not raised again unless it covers something new.", Undo: &undo{Path: r.URL.EscapedPath(), Do: "untick"}}, nil
}
