package emaillog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/vault"
)

const (
	listLimit  = 20 // items of any list in an entry
	nameLength = 80
)

// capped returns the first of a list's lines, and a line that counts the rest.
func capped(lines []string, bullet, what string) []string {
	if len(lines) <= listLimit {
		return lines
	}
	return append(slices.Clone(lines[:listLimit]), strings.TrimSpace(fmt.Sprintf("%s…and %d more %s", bullet, len(lines)-listLimit, what)))
}

func (m Mention) link(entry string) string { return vault.Link(m.Path, entry) }

// line returns what is added to the entity's file.
func (m Mention) line(entry string) string {
	return fmt.Sprintf(`- %s: "%s" — [log entry](%s)`, m.Date, m.Quote, m.link(entry))
}

// render returns the log entry. Quotes, owners and authors are inert already.
func (r *Report) render(letters []letter) string {
	var entry strings.Builder
	fmt.Fprintf(&entry, "---\nas_of: %s\nsource_thread: %q\nmessages: %d\n---\n\n# %s, %[1]s\n\n", r.Date, r.SourceThread, r.Messages, orUntitled(r.Subject))
	senders, recipients := peopleOf(letters)
	fmt.Fprintf(&entry, "**From:** %s\n\n**To:** %s\n\n**Subject:** %s\n", r.inline(senders, "senders"), r.inline(recipients, "recipients"), cmp.Or(r.Subject, "none"))
	if slices.ContainsFunc(letters, func(m letter) bool { return m.Relayed }) {
		entry.WriteString("\n**Source:** an agent passed in some or all of this thread, and nothing shows that it is real.\n")
	}
	if r.Omitted > 0 {
		fmt.Fprintf(&entry, "\n**Cut:** only the latest %s were read, and %d were not.\n", count(r.Messages, "message"), r.Omitted)
	}
	section := func(title, what string, lines []string) {
		fmt.Fprintf(&entry, "\n## %s\n", title)
		if len(lines) > 0 {
			fmt.Fprintf(&entry, "\n%s\n", strings.Join(capped(lines, "- ", what), "\n"))
		}
	}
	section("Update", "", each(r.Updates, Update.line))
	shown := slices.DeleteFunc(slices.Clone(r.Mentions), func(m Mention) bool { return m.Line != ToWrite })
	section("Mentions", "mentions", each(shown, func(m Mention) string {
		return fmt.Sprintf(`- **%s** (%s, %s match) — "%s"`, vault.Inert(m.Name), m.Type, m.Match, m.Quote)
	}))
	section("Proposed new entities", "proposals", each(r.Proposed, func(p Proposal) string {
		return fmt.Sprintf(`- %s, %s — "%s" (not written — confirm to create)`, p.Type, vault.Inert(p.Name), p.Quote)
	}))
	section("Ambiguous", "names", each(r.Ambiguous, func(a Ambiguity) string {
		return fmt.Sprintf(`- "%s" could be: %s — "%s" — no mention line written`, vault.Inert(a.Name), a.choices(), a.Quote)
	}))
	section("Follow-ups", "follow-ups", each(r.FollowUps, FollowUp.line))
	return entry.String()
}

func each[T, U any](items []T, line func(T) U) []U {
	lines := make([]U, len(items))
	for i, item := range items {
		lines[i] = line(item)
	}
	return lines
}

func (r *Report) inline(names []string, what string) string {
	if len(names) > listLimit {
		r.note("The entry lists the first %d of %d %s.", listLimit, len(names), what)
	}
	return cmp.Or(strings.Join(capped(each(names, vault.Code), "", ""), ", "), "not given")
}

func peopleOf(letters []letter) (senders, recipients []string) {
	seen := map[[2]string]bool{}
	add := func(list *[]string, role, name string) {
		if key := [2]string{role, name}; name != "" && name != message.Withheld && !seen[key] {
			seen[key], *list = true, append(*list, name)
		}
	}
	for _, m := range letters {
		add(&senders, "from", cmp.Or(m.From, m.Name.Shorten(nameLength).String()))
		for _, name := range m.Recipients {
			add(&recipients, "to", name.Shorten(2*nameLength).String())
		}
	}
	return senders, recipients
}

// choices lists the candidates as inert text, with their files where names do not tell them apart.
func (a Ambiguity) choices() string {
	names := map[string]int{}
	for _, c := range a.Candidates {
		names[c.Name]++
	}
	choices := each(a.Candidates, func(c Candidate) string {
		if names[c.Name] > 1 {
			return vault.Inert(c.Name) + " " + vault.Code(c.Path)
		}
		return vault.Inert(c.Name)
	})
	if choices = capped(choices, "", ""); a.Untracked != "" {
		choices = append(choices, vault.Quote(a.Untracked, "")+" (no file)")
	}
	return strings.Join(choices, ", ")
}

func (u Update) line() string {
	if u.Summary != "" {
		return fmt.Sprintf(`- %s, %s: %s (the model's words, from "%s")`, u.Date, u.From, u.Summary, u.Quote)
	}
	return fmt.Sprintf(`- %s, %s: "%s"`, u.Date, u.From, u.Quote)
}

func (f FollowUp) line() string {
	owner, due := "owner?", cmp.Or(f.When, "not stated")
	if f.Owner != "" {
		owner = "owner: " + f.Owner
	}
	if f.Due != "" && !strings.Contains(f.When, f.Due) {
		due = f.Due + " (" + f.When + ")"
	}
	if !f.Vouched {
		due += " — not vouched for"
	}
	if f.ByModel {
		due += " — found by the model"
	}
	return fmt.Sprintf(`- [ ] "%s" — %s — due: %s`, f.Quote, owner, due)
}
