package emaillog

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/store"
)

// plan is what a run will do. With blockers, that is only to ask them.
type plan struct {
	known
	thread    store.Export // as it will be stored; zero if nothing is to change
	letters   []letter     // its messages, as they were read
	blockers  []store.Question
	questions []question
	rerun     bool // the same export again, which brings back any line that is missing
	report    Report
}

// question is one that a logged thread raises, with the place in the report for its id.
type question struct {
	store.Question
	note func(*Report, store.ReviewID)
}

func (l *Logger) decide(k known) plan {
	p := plan{known: k, report: newReport(k.export)}
	p.report.Notes = append(p.report.Notes, slices.Concat(l.notes, l.setup.notes)...)
	p.report.noteFlags(k.export.Letters)
	thread, changes := p.joined(l)
	if !changes {
		return p
	}
	letters := readLetters(thread.Letters)
	for i := range letters {
		letters[i].stranger = l.doubt(letters[i].Letter)
	}
	subject := p.report.noteThread(thread, letters)
	if p.relayed() && !l.settings.AutoSync {
		if p.awaitApproval(); p.report.Outcome != "" {
			return p
		}
	}
	day := p.settleDay(&thread, letters, l.today())
	if l.setup.logs == "" {
		p.blockers = append(p.blockers, folderQuestion())
	}
	if p.report.Outcome == Declined || day.IsZero() || p.blockers != nil && !l.dryRun {
		p.report.Outcome = cmp.Or(p.report.Outcome, Waiting)
		return p
	}
	dateLetters(letters, day, l.today())
	p.nameEntry(l, &thread, subject, day)

	found := l.findNames(letters)
	p.report.Notes = append(p.report.Notes, found.notes...)
	p.noteMentions(thread, found, l.today())
	p.noteAmbiguous(thread, found)
	p.noteProposed(found.unknown)
	p.report.Updates, p.report.FollowUps = l.updatesOf(letters), l.followUpsOf(letters)
	p.report.nameEnclosures(letters)
	p.thread, p.letters = thread, letters
	return p
}

// relayed reports whether an agent is passing the thread in.
func (p *plan) relayed() bool { return !p.resumed && p.export.Letters[0].Relayed }

// awaitApproval holds up an agent's thread until the person has agreed to it.
func (p *plan) awaitApproval() {
	switch answer := p.answers[questionKey{kindRelayed, p.export.Source}]; answer.State {
	case store.Approved:
	case store.Rejected:
		p.report.Outcome = Declined
		p.report.note("The user rejected this thread (%s).", answer.ID)
	default:
		p.report.Outcome, p.blockers = Waiting, append(p.blockers, relayedQuestion(p.export))
	}
}

// render writes the entry, if there is one to write.
func (p *plan) render() {
	if p.letters == nil {
		return
	}
	p.thread.Written = p.report.render(p.letters)
	p.report.Content = p.thread.Written
}

func (l *Logger) today() time.Time { return today(l.now.In(l.settings.Timezone.Location)) }

// joined returns the thread with all that is known of it, and false if this export
// is only a part of that.
func (p *plan) joined(l *Logger) (store.Export, bool) {
	thread, export := p.logged, p.export
	u := join(thread.Letters, export.Letters)
	u.letters = u.letters[mailfile.Beyond(l.settings.EmailLog, len(u.letters), func(i int) int { return len(u.letters[i].Body.String()) }):]
	had, added := len(thread.Letters), join(thread.Letters, u.letters).added
	lacks := join(export.Letters, thread.Letters).added > 0
	if len(p.files) > 0 {
		if thread.Entry = p.files[0].name; thread.ID == 0 {
			if m := countLine.FindStringSubmatch(p.files[0].text); m != nil {
				had, _ = strconv.Atoi(m[1]) // it has only digits, and one too long reads as the largest
				added, lacks = max(0, added-had), added < had
			}
		}
		for _, other := range p.files[1:] {
			p.report.note("%s is a second entry for this thread, and was left alone; merge or delete it by hand.", other.name)
		}
	}
	p.report.SourceThread = thread.Source
	switch {
	case p.resumed, thread.ID == 0 && len(p.files) == 0:
	case added == 0 && p.relayed() && len(p.files) > 0: // a rerun would bring back lines that the person has removed
		p.report.Outcome, p.report.Entry = Unchanged, thread.Entry
		return thread, false
	case added == 0 && lacks && len(p.files) > 0:
		p.report.Outcome, p.report.Entry = Unchanged, thread.Entry
		p.report.note("This is a shorter export of a logged thread, so nothing was changed.")
		return thread, false
	case added > 0 && had > 0:
		p.report.note("This is a longer export or a later part of a logged thread, with %s more. Its entry is updated under its old filename, and no line is repeated.", count(added, "message"))
	case u.improved > 0 || export.Source != thread.Source && export.Source != hashesOf(u.letters)[len(u.letters)-1]:
		p.report.note("This is a logged thread (%s) by another route, or in a fuller copy. Its entry is updated under its old filename, and no line is repeated.", thread.Source[:idLength])
	default:
		p.rerun = true
		p.report.note("This is a rerun of a logged thread. Its entry is rewritten in place, and only missing lines are added.")
	}
	if added > 0 && thread.ID != 0 && export.Day.IsZero() && dayOfThread(readLetters(u.letters), l.today()).doubt == "" {
		thread.Day, thread.DayFrom = time.Time{}, "" // it was given for fewer messages
	}
	if export.DayFrom == fromPerson || thread.Day.IsZero() && !export.Day.IsZero() && thread.ID == 0 {
		thread.Day, thread.DayFrom = export.Day, export.DayFrom
	}
	if thread.ID != 0 {
		thread.Omitted += had + added - len(u.letters)
	}
	thread.File, thread.Letters, thread.Omitted = export.File, u.letters, max(export.Omitted, thread.Omitted)
	return thread, true
}

// settleDay returns the thread's date, or zero if it cannot be had without asking.
func (p *plan) settleDay(thread *store.Export, letters []letter, today time.Time) time.Time {
	own := dayOfThread(letters, today)
	switch answer := p.answers[questionKey{kindDate, p.export.Source}]; {
	case thread.DayFrom == fromPerson, !thread.Day.IsZero() && own.day.IsZero():
	case own.doubt == "":
		thread.Day, thread.DayFrom = time.Time{}, ""
	case answer.State == store.Approved:
		thread.Day, _ = answeredDay(answer, today) // it was checked when it was given
		thread.DayFrom = fromPerson
	case answer.State == store.Rejected:
		p.report.Outcome = Declined
		p.report.note("You declined to date this thread (%s). To log it after all, use `brainsd email-log --date DAY`.", answer.ID)
		return time.Time{}
	default:
		p.blockers = append(p.blockers, dateQuestion(p.export, p.report.Subject, own))
		return time.Time{}
	}
	day := cmp.Or(thread.Day, own.day)
	p.report.Date, p.report.DateSource = date(day), cmp.Or(thread.DayFrom, own.from)
	return day
}

func (p *plan) nameEntry(l *Logger, thread *store.Export, subject message.Cleared, day time.Time) {
	if thread.Entry == "" {
		slug := language.Slug(strings.NewReplacer("[link omitted]", "", "[address omitted]", "", message.Withheld, "").Replace(titleOf(subject)))
		if slug == "" {
			slug = "thread"
			p.report.note("The subject leaves too little for a filename, so the slug fell back to %q.", slug)
		}
		thread.Entry = path.Join(cmp.Or(l.setup.logs, path.Join(SuggestedLogs, "logs")), fmt.Sprintf("%s-%s-%s.md", date(day), slug, thread.Source[:idLength]))
		if l.entries.hasOldNames() {
			p.report.note("The log folder has entries with no id in their names. Logging one of those threads again would write a second entry and a second set of lines. " +
				"To prevent that, rename each once, to end in a hyphen and the first 12 characters of its source_thread.")
		}
	}
	if name := path.Base(thread.Entry); datedEntry.MatchString(name) && !strings.HasPrefix(name, date(day)) {
		p.report.note("The entry's as_of is now %s, which disagrees with its filename. The filename is kept, because lines link to it.", date(day))
	}
	p.report.Entry = thread.Entry
}
