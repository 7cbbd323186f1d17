// Package calendar reads ICS feeds and files, and CalDAV accounts, into the store, and lists their events.
package calendar

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/ics"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// Feed is one calendar.
type Feed struct {
	calendar config.Calendar
	settings *config.Config
	store    *store.Store
	log      *slog.Logger
	dav      *dav   // nil unless it is on a CalDAV server
	address  string // the last that worked, so that a password manager is not asked at every poll
}

// New returns the source for a calendar.
func New(calendar config.Calendar, settings *config.Config, s *store.Store, log *slog.Logger) *Feed {
	f := &Feed{calendar: calendar, settings: settings, store: s, log: log}
	if calendar.CalDAV.URL != "" {
		f.dav = &dav{CalDAV: calendar.CalDAV}
	}
	return f
}

// Describe implements [source.Source]. The feed's address is a secret, so only a digest of it is stored.
func (f *Feed) Describe() store.Source {
	place := sha256.Sum256(fmt.Append(nil, f.calendar.File, f.calendar.URL, f.calendar.CalDAV.URL, f.calendar.CalDAV.User))
	return store.Source{Name: f.calendar.Source(), Address: fmt.Sprintf("%x", place[:8]), Channel: config.CalendarChannel}
}

// Read implements [source.Source]. After a failure, the events of the last good read stay.
func (f *Feed) Read(ctx context.Context, _ source.Urgency, _ *source.Meter) error {
	name, began := f.calendar.Source(), time.Now()
	files, err := f.fetch(ctx)
	if err != nil {
		return err
	}
	known, err := store.Get(ctx, f.store, func(tx *store.Tx) (string, error) { return tx.CalendarDigest(name) })
	if err != nil {
		return err
	}
	digest := f.digestOf(bytes.Join(files, nil))
	if digest == known {
		return f.store.Update(ctx, func(tx *store.Tx) error { return tx.Settle(name, began, false) })
	}
	parsed, err := f.parse(files)
	if err != nil {
		return err
	}
	events, outage := f.screen(ctx, parsed)
	if outage != "" {
		f.log.Warn("a calendar was not fully scanned", "source", name, "error", outage)
		digest = "" // so that it is scanned again
	}
	return f.store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.ReplaceEvents(name, digest, events); err != nil {
			return err
		}
		return tx.Settle(name, began, false)
	})
}

// Check implements [source.Checker].
func (f *Feed) Check(ctx context.Context) error {
	files, err := f.fetch(ctx)
	if err == nil {
		_, err = f.parse(files)
	}
	return err
}

func (f *Feed) parse(files [][]byte) (parsed []ics.Event, err error) {
	for _, data := range files {
		found, err := ics.Parse(data, f.settings.Timezone.Location)
		if err != nil && f.dav == nil {
			return nil, fmt.Errorf("%w; check that it is the calendar's ICS address or export, and not its web page", err)
		} else if err != nil {
			found = []ics.Event{{Timing: ics.Timing{Fault: "its server's copy cannot be read"}}}
		}
		parsed = append(parsed, found...)
	}
	return parsed, nil
}

// digestOf covers all that the stored events depend on. Google stamps every event with the time of the request.
func (f *Feed) digestOf(data []byte) string {
	hash := sha256.New()
	hash.Write(fmt.Append(nil, guard.Version, f.settings.Guard, f.settings.Identity(), f.settings.Timezone))
	for line := range bytes.Lines(data) {
		if !bytes.HasPrefix(line, []byte("DTSTAMP:")) || bytes.Count(line, []byte("\r")) > 1 {
			hash.Write(line)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// screen passes each text through the guard once, and leaves out what the user has declined.
func (f *Feed) screen(ctx context.Context, parsed []ics.Event) (events []store.CalendarEvent, outage string) {
	me := f.settings.Identity()
	isMe := func(p ics.Person) bool {
		return me.Owns(p.Address) || p.Address == "" && strings.Contains(p.Name, " ") && slices.Contains(me.Names, p.Name)
	}
	parsed = slices.DeleteFunc(parsed, func(e ics.Event) bool {
		return slices.ContainsFunc(e.People, func(p ics.Person) bool { return isMe(p) && p.Declined }) &&
			!slices.ContainsFunc(e.People, func(p ics.Person) bool { return isMe(p) && !p.Declined })
	})
	var texts []string
	for _, e := range parsed {
		texts = append(texts, e.Title, e.Location)
		for _, p := range e.People {
			texts = append(texts, p.Name, p.Address)
		}
	}
	slices.Sort(texts)
	texts = slices.Compact(texts)
	screened := guard.New(f.settings.Guard).ScreenEach(ctx, texts)
	cleared := func(text string) message.Cleared {
		const longest = 300
		at, _ := slices.BinarySearch(texts, text)
		return screened.Texts[at].Shorten(longest)
	}
	for _, e := range parsed {
		event := store.CalendarEvent{Title: cleared(e.Title), Location: cleared(e.Location), Timing: e.Timing}
		for _, p := range e.People {
			if !isMe(p) && !p.Declined && cleared(p.Address).String() == p.Address {
				event.People = append(event.People, message.Person{Address: p.Address, Name: cleared(p.Name)})
			}
		}
		events = append(events, event)
	}
	return events, screened.Outage
}
