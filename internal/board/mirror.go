package board

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"brainsd/internal/vault"
)

const (
	mirrorFile = "unanswered.md"
	// mirrorMark tells our page from a note of the user's with the same name.
	mirrorMark = "brainsd rewrites this page"
)

// readTimes matches what changes at every poll. That alone is no reason to write.
var readTimes = regexp.MustCompile(`(?m): read \d{4}-\d\d-\d\d \d\d:\d\d$`)

func (b *Board) mirror(ctx context.Context, v *vault.Editor, now time.Time) error {
	list, err := b.List(ctx, now)
	if err != nil {
		return err
	}
	content, err := v.Read(mirrorFile)
	if err != nil {
		return err
	}
	old, page := strings.ReplaceAll(string(content), "\r\n", "\n"), b.page(list)
	if strings.TrimSpace(old) != "" && !strings.Contains(old, mirrorMark) {
		return fmt.Errorf("%s was not written by brainsd, so it was left alone; rename it to get the list there",
			filepath.Join(b.settings.Vault, mirrorFile))
	}
	if readTimes.ReplaceAllString(old, "") == readTimes.ReplaceAllString(page, "") {
		return nil
	}
	return v.Replace(mirrorFile, []byte(page))
}

func (b *Board) page(list List) string {
	var page strings.Builder
	page.WriteString("# Unanswered\n\n" + mirrorMark + " when the list changes, so notes added here are lost.\n\n")
	recent, older := Fold(list.Messages)
	switch {
	case len(list.Messages) > 0:
		b.writeEntries(&page, recent)
	case list.Complete():
		page.WriteString("No replies were owed when the sources below were read.\n")
	default:
		page.WriteString("Nothing is listed, but the picture is incomplete: see the sources below.\n")
	}
	if len(older) > 0 {
		page.WriteString("\n## Older\n\n")
		b.writeEntries(&page, older)
	}
	if len(list.Unsure) > 0 {
		page.WriteString("\n## Unsure\n\n")
		b.writeEntries(&page, list.Unsure)
	}

	page.WriteString("\n## Sources\n\nAs they stood when this page last changed.\n\n")
	for _, source := range list.Sources {
		fmt.Fprintf(&page, "- %s: %s\n", vault.Code(source.Name), b.sourceLine(source))
	}
	if len(list.Sources) == 0 {
		page.WriteString("- None is set up.\n")
	}
	for _, count := range []struct {
		what string
		n    int
	}{
		{"Snoozed", len(list.Snoozed)}, {"Held by the guard", list.Held}, {"Changes awaiting approval", list.Pending},
		{"Not fully scanned in the past day", list.Unscanned},
	} {
		if count.n > 0 {
			fmt.Fprintf(&page, "- %s: %d\n", count.what, count.n)
		}
	}
	return page.String()
}

func (b *Board) writeEntries(page *strings.Builder, entries []Entry) {
	for _, e := range entries {
		said := `"` + inert(e.Ask, askLength) + `"`
		if e.Disappears {
			said = "A disappearing message, whose text is not kept here."
		} else if e.Ask.Empty() {
			said = "It " + e.Reason + "."
		}
		fmt.Fprintf(page, "- **%s** %s\n  - %s\n  - Since %s", e.ID, title(e.From, e.Subject), said, b.clock(e.ReceivedAt))
		if e.Due != "" {
			fmt.Fprintf(page, ", wanted by %s", e.Due)
		}
		if !e.Address.Empty() {
			fmt.Fprintf(page, ", from %s", vault.Code(e.Address.String()))
		}
		if e.URL != "" {
			fmt.Fprintf(page, ", [open](%s)", vault.Target(e.URL))
		}
		page.WriteString("\n")
	}
}

// sourceLine leaves out an error's own words, which may be a server's.
func (b *Board) sourceLine(s Source) string {
	switch {
	case !s.OK:
		return "**could not be read in full**; `brainsd status` says why"
	case s.Stale:
		return "**stale**, last read " + b.clock(s.LastRead)
	case s.Unswept:
		return "has messages that are not judged yet"
	case s.Snapshot:
		return "counts only up to " + b.clock(s.LastRead)
	}
	return "read " + b.clock(s.LastRead)
}
