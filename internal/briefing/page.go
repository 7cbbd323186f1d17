package briefing

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/vault"
)

const (
	agendaTitle  = "Today's agenda"
	sourcesTitle = "Sources"
	caveatsTitle = "Caveats"
)

var (
	frontmatter = regexp.MustCompile(`(?s)\A\s*---\n(?:.*?\n)?---[ \t]*(?:\n|\z)`)
	title       = regexp.MustCompile(`(?m)^# Briefing\b.*\n?`)
	ourType     = regexp.MustCompile(`(?m)^type: *["']?briefing\b`)
	sourcesList = regexp.MustCompile(`(?m)^(sources: \[.*)\]$`)
)

// isBriefing tells a briefing from an empty file, or a note of the person's with the same name.
func isBriefing(page string) bool {
	return title.MatchString(page) || ourType.MatchString(frontmatter.FindString(page))
}

// write keeps whatever the person has put in the file.
func (p *plan) write(v *vault.Editor) error {
	name := pageOf(p.day())
	if _, err := fs.Stat(v.Files(), name); errors.Is(err, fs.ErrNotExist) && p.outcome == Written {
		return v.Create(name, []byte(p.wholePage("")))
	}
	_, err := v.Rewrite(name, func(old string) string {
		switch p.outcome {
		case Written:
			return p.wholePage(old)
		case Updated:
			return p.withUpdate(old)
		}
		return withFlag(old)
	})
	return err
}

func (p *plan) wholePage(notes string) string {
	var sources []string
	for _, s := range p.coverage.Sources {
		if !s.LastRead.IsZero() {
			sources = append(sources, strconv.Quote(s.Name))
		}
	}
	page := fmt.Sprintf("---\ntype: briefing\ndate: %s\nsources: [%s]\ntags: [briefing]\n---\n\n# Briefing — %s\n\n%s\n%s",
		p.day(), strings.Join(append(sources, p.pageLinks("")...), ", "), p.day(), p.lead.Markdown(), p.body("##"))
	if strings.TrimSpace(notes) != "" {
		page += "\n## Your notes\n\n" + notes
	}
	return withFlag(page)
}

// pageLinks returns the pages that were drawn on and that a text lacks, as the frontmatter lists them.
func (p *plan) pageLinks(text string) (links []string) {
	for _, page := range p.pages {
		if link := claim.Page(page, claim.Text{}).Markdown(); !strings.Contains(text, link) {
			links = append(links, strconv.Quote(link))
		}
	}
	return links
}

func (p *plan) withUpdate(old string) string {
	front := frontmatter.FindString(old)
	rest, at := old[len(front):], 0
	if heading := title.FindStringIndex(rest); heading != nil {
		at = heading[1]
	}
	if links := p.pageLinks(front); links != nil {
		front = sourcesList.ReplaceAllStringFunc(front, func(list string) string {
			return strings.Replace(strings.TrimSuffix(list, "]")+", "+strings.Join(links, ", ")+"]", "[, ", "[", 1)
		})
	}
	update := fmt.Sprintf("\n## 🔄 Update %s\n%s\n---\n\n", p.now.Format("15:04"), p.body("###"))
	return withFlag(front + rest[:at] + update + strings.TrimPrefix(rest[at:], "\n"))
}

// body renders the sections, and below them what is folded. Of people it says only what claims do.
func (p *plan) body(level string) string {
	var page, more strings.Builder
	part := func(heading string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&page, "\n%s %s\n\n%s\n", level, heading, strings.Join(lines, "\n"))
		}
	}
	fold := func(heading string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&more, "\n> [!note]- %s: %d more\n> %s\n", heading, len(lines), strings.Join(lines, "\n> "))
		}
	}
	for _, s := range sections {
		own := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool { return l.section != s })
		part(string(s), render(own, false, "- "))
		fold(string(s), render(own, true, "- "))
	}
	table := []string{"| Time | Meeting | Preparation |", "|---|---|---|"}
	for _, r := range p.rows {
		shown, folded := render(r.preparation, false, ""), render(r.preparation, true, "- ")
		if len(folded) > 0 {
			shown = append(shown, fmt.Sprintf("(%d folded below)", len(folded)))
		}
		table = append(table, "| "+r.cells().Markdown()+" | "+strings.Join(shown, "<br>")+" |")
		fold("For "+claim.Outside(r.Title, titleLength).Markdown(), folded)
	}
	if len(p.rows) > 0 {
		part(agendaTitle, table)
	}
	var sources, boxes []string
	for _, text := range p.sources {
		sources = append(sources, "- "+text.Markdown())
	}
	for _, b := range p.boxes {
		boxes = append(boxes, b.markdown())
	}
	part(sourcesTitle, sources)
	part(caveatsTitle, boxes)
	return page.String() + more.String()
}

func render(lines []*line, folded bool, bullet string) (all []string) {
	for _, l := range lines {
		if l.folded == folded {
			all = append(all, bullet+string(l.claim.Mark())+" "+l.claim.Text().Markdown())
		}
	}
	return all
}

func (m meeting) cells() claim.Text {
	var place claim.Text
	if !strings.Contains(m.Location.String(), "://") { // a call's link would be cut, and is in the calendar
		place = claim.Outside(m.Location, placeLength)
	}
	return claim.Words("%s | %s", m.when, claim.Join(", ", claim.Strong(claim.Outside(m.Title, 2*titleLength)), place))
}

func (b box) markdown() string {
	if b.ticked {
		return "- [x] " + b.text.Markdown()
	}
	return "- [ ] " + string(claim.Unverified) + " " + b.text.Markdown() + " ^" + b.id
}

// readPage returns a day's page, or nothing if there is none.
func readPage(v *vault.Editor, day string) (string, error) {
	text, err := v.Text(pageOf(day))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}
