package briefing

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/transcriptfile"
)

// sources is the digest of what was and was not read. Every caveat's check is run afresh here or
// beside the claim that needs it, so none is ever inherited.
func (g *gatherer) sources(tx *store.Tx) (d digest, err error) {
	for _, s := range g.coverage.Sources {
		if c, ok := g.caveatOn(s); ok {
			d.admit(c)
		}
		if name := claim.Code(s.Name); isMail(s) && !s.Snapshot && !s.SeesSent && !s.LastRead.IsZero() {
			d.admit(caveat{
				key: sentKey + s.Name, about: claim.Words("your sent mail in %s", name), text: claim.Words("Your sent mail in %s cannot be seen", name),
				check: claim.Words("find its folder; %s names it", claim.Code("folders.sent")),
			})
		}
	}
	if len(g.coverage.Sources) == 0 {
		d.admit(caveat{key: "sources", about: claim.Words("no source was set up"), text: claim.Words("No source is set up, so nothing was read"), check: claim.Words("add one to the settings")})
	}
	if g.people.fault != nil {
		d.admit(caveat{key: "people", about: claim.Words("your people's files"), text: claim.Words("Your people's files were not read, so links may be wrong"), check: claim.Code("brainsd entities")})
	}
	held, err := tx.AllHeld()
	if err != nil {
		return d, err
	}
	if len(held) > 0 {
		c := caveat{key: "held", about: claim.Words("what the guard held"), check: claim.Code("brainsd guard held")}
		for _, h := range held {
			c.members = append(c.members, h.ID.String())
		}
		c.text = claim.Words("The guard holds %s, which nothing here has read", count(len(held), "message", "messages"))
		d.admit(c)
	}
	if g.coverage.Pending > 0 && !g.settings.AutoSync {
		text := claim.Words("Your lists lack the changes that await your approval")
		d.admit(caveat{key: "approval", about: claim.Words("the changes to approve"), text: text, check: claim.Code("brainsd review")})
	}
	blocks, err := tx.Blocks()
	if n := len(slices.DeleteFunc(blocks, func(b store.Block) bool { return b.ByAgent.Before(g.from) })); n > 0 {
		d.notes = append(d.notes, claim.Words("An agent blocked %s; see %s.", count(n, "sender", "senders"), claim.Code("brainsd guard blocked")))
	}
	return d, cmp.Or(err, g.admitDropped(tx, &d))
}

func (g *gatherer) caveatOn(s board.Source) (caveat, bool) {
	name := claim.Code(s.Name)
	c := caveat{key: sourceKey + s.Name, about: claim.Words("the reading of %s", name), check: claim.Words("a full read, which %s tries now", claim.Code("brainsd brief"))}
	cause := claim.Outside(guard.Clear(strings.TrimSuffix(s.Error, ".")), longestCause)
	switch {
	case !s.Sound() && s.LastRead.IsZero():
		c.text = claim.Words("%s was never read", name)
	case s.Stale:
		c.text = claim.Words("%s was not read since %s", name, claim.Clock(s.LastRead, g.now))
	case !s.OK:
		if c.text = claim.Words("%s was not read in full", name); s.Channel == config.TranscriptChannel {
			c.members = strings.Split(s.Error, ". ") // one for each file
		}
	case s.Unswept:
		c.text = claim.Words("%s has messages that are not judged yet", name)
		c.check = claim.Code("brainsd sweep")
	default:
		return c, false
	}
	c.text = claim.Join(": ", c.text, cause)
	return c, true
}

// bygone is the caveat on an export, or an account that is no longer set up, that a claim rests on.
func (g *gatherer) bygone(s board.Source) caveat {
	name := claim.Code(s.Name)
	c := caveat{key: bygoneKey + s.Name, about: claim.Words("what followed %s", name), check: claim.Words("look at those conversations, then %s", claim.Code("brainsd done"))}
	if c.text = claim.Words("%s is no longer read", name); s.Snapshot {
		c.text = claim.Words("%s counts only up to %s", name, claim.Clock(s.LastRead, g.now))
	}
	return c
}

// admitDropped names the dropped files that may be transcripts, and were not read.
func (g *gatherer) admitDropped(tx *store.Tx, d *digest) error {
	const named = 3
	drops, err := tx.Drops(time.Time{})
	c := caveat{key: "dropped", about: claim.Words("the dropped files"), check: claim.Words("the report beside each, in the drop folder")}
	var names []claim.Text
	for _, drop := range drops {
		if strings.HasPrefix(drop.Name, "done/") || !transcriptfile.Named(drop.Name) {
			continue
		} else if _, gone := os.Stat(filepath.Join(g.settings.Inbox, drop.Name)); gone != nil {
			continue
		}
		name := path.Base(drop.Name)
		if guard.NameSteers(name) {
			name = message.Withheld
		}
		c.members, names = append(c.members, drop.Name), append(names, claim.Code(name))
	}
	if len(names) > named {
		names = append(names[:named], claim.Words("and %s more", number(len(names)-named)))
	}
	if c.text = claim.Words("Dropped, and not read: %s", claim.Join(", ", names...)); len(names) > 0 {
		d.admit(c)
	}
	return err
}

// sourceLines says which sources were read and when, and what else limits the page.
func (f findings) sourceLines() (lines []claim.Text) {
	var read, exports, unread []claim.Text
	var oldest time.Time
	for _, s := range f.coverage.Sources {
		switch name := claim.Code(s.Name); {
		case !s.Sound():
			unread = append(unread, name)
		case s.Snapshot:
			exports = append(exports, claim.Words("%s up to %s", name, claim.Clock(s.LastRead, f.now)))
		default:
			if read = append(read, name); oldest.IsZero() || s.LastRead.Before(oldest) {
				oldest = s.LastRead
			}
		}
	}
	add := func(format message.Phrase, parts ...claim.Text) {
		if joined := claim.Join(", ", parts...); !joined.Empty() {
			lines = append(lines, claim.Words(format, joined))
		}
	}
	if len(read) > 0 {
		add("%s.", claim.Words("Read at %s: %s", claim.Clock(oldest, f.now), claim.Join(", ", read...)))
	}
	add("Known only from exports: %s.", exports...)
	add("Not read, or not in full: %s.", unread...)
	lines = append(lines, f.notes...)
	add("Left out, since later messages say otherwise: %s.", slices.Compact(f.contradicted)...)
	if c := f.coverage; c.Pending > 0 {
		add("%s.", claim.Words("%s in %s", count(c.Pending, "question awaits you", "questions await you"), claim.Code("brainsd review")))
	}
	if c := f.coverage; c.Unscanned > 0 || cmp.Or(c.ClassifierError, c.ModelError) != "" {
		add("The classifier or the model was not reached in the past day; see %s.", claim.Code("brainsd status"))
	}
	return lines
}
