package briefing

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/source/calendar"
	"brainsd/internal/store"
	"brainsd/internal/textfile"
	"brainsd/internal/vault"
)

const (
	glimpse = 9 // words of a quote in the agenda
	// crowd is the number of attendees beyond which their files say little about a meeting.
	crowd = 8

	eventKey = "event:"
)

// meeting is one of today's events.
type meeting struct {
	calendar.Event
	key    string
	when   claim.Text
	people []person
	noted  []claim.Claim // the latest lines in their files
}

// agenda is the digest of the calendars.
func (g *gatherer) agenda(tx *store.Tx) (meetings []meeting, d digest, err error) {
	today := language.DayOf(g.now)
	from, to := calendar.Midnight(today, g.now.Location()), calendar.Midnight(today.AddDate(0, 0, 1), g.now.Location())
	day, err := calendar.List(tx, g.settings, from, to)
	for _, e := range day.Events {
		m := meeting{Event: e, when: claim.Value(e.Hours(from, to)), people: g.attendees(e)}
		for m.key = m.name(); g.today["over:"+m.key] != ""; m.key = m.name() {
			m.when = claim.Words("%s (back on)", m.when)
		}
		for _, p := range m.people {
			if len(m.people) <= crowd {
				m.noted = append(m.noted, g.latestLines(p, max(1, 3-len(m.people)))...)
			}
		}
		meetings = append(meetings, m)
	}
	d.signals = g.offAgenda(meetings, day.Faults)
	for _, c := range g.settings.Calendars {
		g.admitBroken(c.Source(), slices.DeleteFunc(slices.Clone(day.Faults), func(f calendar.Fault) bool { return f.Calendar != c.Source() }), &d)
	}
	return meetings, d, err
}

func (m meeting) name() string { return eventKey + m.when.Plain() + "\n" + m.Title.String() }

// offAgenda follows up the meetings that today's page has, and the calendars no longer do.
func (g *gatherer) offAgenda(meetings []meeting, faults []calendar.Fault) (gone []signal) {
	for _, key := range slices.Sorted(maps.Keys(g.today)) {
		when, title, _ := strings.Cut(strings.TrimPrefix(key, eventKey), "\n")
		if !strings.HasPrefix(key, eventKey) || slices.ContainsFunc(meetings, func(m meeting) bool { return m.key == key }) ||
			slices.ContainsFunc(faults, func(f calendar.Fault) bool { return f.Title.String() == title }) {
			continue
		}
		name := claim.Outside(guard.Clear(title), titleLength)
		change := claim.Words("%s, %s, is no longer on today's agenda", name, claim.Value(when))
		if at := slices.IndexFunc(meetings, func(m meeting) bool { return m.Title.String() == title && g.today[m.key] == "" }); at >= 0 {
			change = claim.Words("%s has moved from %s to %s", name, claim.Value(when), meetings[at].when)
		}
		s := closed(key, change, claim.Words("your calendars, as last read"))
		s.place = above
		gone = append(gone, s)
	}
	return gone
}

func (g *gatherer) admitBroken(name string, faults []calendar.Fault, d *digest) {
	const named = 3
	var parts []claim.Text
	c := caveat{key: eventsKey + name, about: claim.Words("the broken events in %s", claim.Code(name)), check: claim.Words("mend or delete it in the calendar")}
	for i, f := range faults {
		if c.members = append(c.members, f.Title.String()+f.Problem); i < named {
			parts = append(parts, claim.Words(`"%s" (%s)`, claim.Outside(f.Title, titleLength), claim.Value(f.Problem)))
		}
	}
	if len(faults) > named {
		parts = append(parts, claim.Words("and %s more that %s lists", number(len(faults)-named), claim.Code("brainsd agenda")))
	}
	if c.text = claim.Words("A broken event in %s may be today's: %s", claim.Code(name), claim.Join(", ", parts...)); len(faults) > 0 {
		d.admit(c)
	}
}

// attendees adds to those who are invited whoever the title names in full, since many feeds leave attendees out.
func (g *gatherer) attendees(e calendar.Event) (people []person) {
	add := func(p person) {
		if (p.page != "" || p.address != "") && !g.people.isMe(p.text.Plain()) && !slices.ContainsFunc(people, p.same) {
			people = append(people, p)
		}
	}
	for _, a := range e.Attendees {
		add(g.people.find(cmp.Or(a.Name, guard.Clear(a.Address)), a.Address))
	}
	title := e.Title.String()
	words := language.Words(title)
	for from := range words {
		for to := from + 2; to <= min(len(words), from+4); to++ {
			name := title[words[from].Start:words[to-1].End]
			if g.people.byName[nameKey(name)] != nil || to-from == 2 && words[from].Class.Has(language.Given) && words[to-1].Capital && words[to-1].Joint == language.Spaced {
				add(g.people.find(e.Title.Excerpt(name), ""))
			}
		}
	}
	return people
}

// mention is a line that the email log wrote, or one that is dated as those are.
var mention = regexp.MustCompile(`^[-*+] (\d{4}-\d\d-\d\d):? (?:"(.*)" — \[.*|(.*))$`)

// latestLines quotes so many of the lines in a person's file: the latest by date, or else the last.
func (g *gatherer) latestLines(p person, most int) (claims []claim.Claim) {
	const largest = 4 << 20
	info, err := fs.Stat(g.people.files, p.page)
	if err != nil || info.Size() > largest {
		return nil // there is often no such file
	}
	data, _ := fs.ReadFile(g.people.files, p.page) // one that cannot be read says nothing
	text, _ := textfile.Decode(data)
	type line struct {
		day   time.Time
		words string
	}
	var lines []line
	for written := range strings.Lines(frontmatter.ReplaceAllString(text, "")) {
		l := line{words: strings.TrimSpace(written)}
		if m := mention.FindStringSubmatch(l.words); m != nil {
			l.day, _ = time.Parse(time.DateOnly, m[1]) // a day that does not exist counts as none
			l.words = strings.ReplaceAll(m[2], `\`, "") + m[3]
		}
		if l.words != "" && !strings.ContainsAny(l.words[:1], "#`|%!") {
			lines = append(lines, l)
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.day.Compare(b.day) })
	for _, l := range slices.Backward(lines) {
		if l.day.IsZero() && len(claims) > 0 {
			break
		}
		when := claim.Words("as of %s", g.dayOf(info.ModTime()))
		if !l.day.IsZero() {
			when = claim.Day(l.day, g.now)
		}
		source := claim.Source{Texts: []message.Cleared{guard.Clear(l.words)}, Where: p.text, When: when}
		if quote, found := claim.Find(l.words, source); found && !guard.Steers(vault.Flatten(l.words)) {
			if claims = append(claims, claim.Observe(claim.Words("On file:"), quote.Cut(glimpse))); len(claims) == most {
				break
			}
		}
	}
	return claims
}

// prepare returns what to know before a meeting: what is owed between the user and its attendees, then their files.
func (m meeting) prepare(signals []signal) (all []signal) {
	for _, s := range signals {
		if s.owed.Mark() != "" && slices.ContainsFunc(m.people, s.person.same) {
			all = append(all, signal{key: s.key, section: preparation, claim: s.owed, rank: pressing})
		}
	}
	for i, noted := range m.noted {
		all = append(all, signal{key: fmt.Sprint("noted:", i), section: preparation, claim: noted})
	}
	return all
}
