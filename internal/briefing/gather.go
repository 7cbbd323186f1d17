package briefing

import (
	"context"
	"io/fs"
	"log/slog"
	"slices"
	"sync"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

// lateness is how long after it was written a message may arrive, and still be news.
const lateness = 7 * 24 * time.Hour

// past is what earlier runs have said.
type past struct {
	whole bool      // today has no page yet
	since time.Time // the start of what this briefing covers
	from  time.Time // and of what may have arrived late
	// Marks, by key: of the briefings up to since, of today's, and of any.
	earlier, today, ever map[string]claim.Mark
}

// findings is all that was gathered.
type findings struct {
	digest
	past
	now      time.Time
	coverage board.Coverage
	meetings []meeting
	people   *directory
	partial  bool // a digest failed, so some checks were not run
}

// gatherer is what the digests share. None of them changes it.
type gatherer struct {
	past
	settings *config.Config
	board    *board.Board
	me       message.Identity
	now      time.Time
	coverage board.Coverage
	people   *directory
	recent   []said // oldest first
}

func gather(ctx context.Context, s *store.Store, settings *config.Config, files fs.FS, now time.Time, whole bool) (findings, error) {
	g := &gatherer{settings: settings, board: board.New(s, settings), me: settings.Identity(), now: now, people: loadDirectory(files, settings)}
	// The coverage is read first, so the messages that follow are at least as fresh as it says.
	err := s.View(ctx, func(tx *store.Tx) (err error) {
		if g.coverage, err = g.board.FullCoverage(tx, now); err != nil {
			return err
		}
		if g.past, err = readPast(tx, now); err != nil {
			return err
		}
		g.whole = whole
		g.recent, err = g.readRecent(tx)
		return err
	})
	f := findings{past: g.past, now: now, coverage: g.coverage, people: g.people}
	if err != nil {
		return f, err
	}
	agenda := func(tx *store.Tx) (d digest, err error) {
		f.meetings, d, err = g.agenda(tx)
		return d, err
	}
	kinds := []struct {
		what message.Phrase
		read func(*store.Tx) (digest, error)
	}{
		{"the state of the sources", g.sources}, {"the earlier caveats", g.recheck}, {"the alerts", g.alerts}, {"your lists", g.items}, {"the transcripts", g.transcripts},
		{"your actions", g.actions}, {"the email log", g.logged}, {"your keywords and people", g.interests}, {"the agenda", agenda},
	}
	digests, faults := make([]digest, len(kinds)), make([]error, len(kinds))
	var work sync.WaitGroup
	for i, kind := range kinds {
		work.Go(func() {
			faults[i] = supervisor.Contain(slog.Default(), func() (err error) {
				digests[i], err = store.Get(ctx, s, kind.read)
				return err
			})
		})
	}
	work.Wait()
	for i, d := range digests {
		if faults[i] == nil {
			f.add(d)
			continue
		}
		what := claim.Words(kinds[i].what)
		f.partial = true
		f.admit(caveat{
			key: "digest:" + what.Plain(), about: what, check: claim.Words("%s, and report the fault if it stays", claim.Code("brainsd brief")),
			text: claim.Words("This page lacks %s: %s", what, claim.Outside(guard.Clear(faults[i].Error()), longestCause)),
		})
	}
	return f, ctx.Err()
}

// readPast finds the briefing that this one follows. Monday's follows Friday's, since a weekend's may go unread.
func readPast(tx *store.Tx, now time.Time) (past, error) {
	briefings, err := tx.Briefings()
	if err != nil {
		return past{}, err
	}
	today := now.Format(time.DateOnly)
	back := map[time.Weekday]int{time.Monday: 3, time.Sunday: 2}[now.Weekday()]
	p := past{since: time.Date(now.Year(), now.Month(), now.Day()-max(1, back), 0, 0, 0, 0, now.Location())}
	lastDay := now.AddDate(0, 0, -1).Format(time.DateOnly)
	if now.Weekday() == time.Monday {
		lastDay = p.since.Format(time.DateOnly)
	}
	if after := slices.IndexFunc(briefings, func(b store.Briefing) bool { return b.Day > lastDay }); after >= 0 {
		briefings = briefings[:after]
	}
	if p.from = p.since; len(briefings) > 0 {
		p.since = briefings[len(briefings)-1].At
		p.from = slices.MaxFunc([]time.Time{briefings[0].Since, p.since.Add(-lateness)}, time.Time.Compare)
	}
	told, err := tx.Told()
	p.earlier, p.today, p.ever = map[string]claim.Mark{}, map[string]claim.Mark{}, map[string]claim.Mark{}
	for _, t := range told {
		if p.ever[t.Signal] = claim.Mark(t.Mark); t.Day <= lastDay {
			p.earlier[t.Signal] = claim.Mark(t.Mark)
		} else if t.Day == today {
			p.today[t.Signal] = claim.Mark(t.Mark)
		}
	}
	return p, err
}

// isNew reports whether something that happened at a time is news for today's briefing.
func (p past) isNew(key string, at time.Time) bool {
	_, told := p.earlier[key]
	return !told && !at.Before(p.from)
}
