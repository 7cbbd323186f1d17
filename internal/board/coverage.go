package board

import (
	"fmt"
	"slices"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Coverage is what was and was not looked at. Silence means nothing without it.
type Coverage struct {
	Held    int      `json:"held"`    // messages in quarantine
	Pending int      `json:"pending"` // changes awaiting approval
	Sources []Source `json:"sources"`

	// Unscanned counts the messages of the past day that passed without the classifier.
	Unscanned       int    `json:"unscanned"`
	ClassifierError string `json:"classifierError,omitempty"` // why, unless it has answered since
	// ModelError says why the built-in result had to do in the past day, unless the model has answered since.
	ModelError string `json:"modelError,omitempty"`
}

// Source is how well one source has been read.
type Source struct {
	Name     string    `json:"name"`
	Channel  string    `json:"channel,omitempty"` // absent until it is first polled
	OK       bool      `json:"ok"`
	Stale    bool      `json:"stale"`
	LastRead time.Time `json:"lastRead,omitzero"`
	Error    string    `json:"error"`
	Unswept  bool      `json:"unswept"`            // it brought messages that no sweep has judged yet
	Snapshot bool      `json:"snapshot,omitempty"` // imported files, which count only as of their last message
	SeesSent bool      `json:"-"`
}

// Sound reports whether the source was read whole, and lately.
func (s Source) Sound() bool { return s.OK && !s.Stale }

// Reaches reports whether someone with an address could have written there.
func (s Source) Reaches(address string) bool {
	switch s.Channel {
	case "", config.CalendarChannel, config.TranscriptChannel:
		return false
	case config.WhatsAppName:
		return message.PhoneDigits(address) != ""
	}
	return message.IsMailAddress(address)
}

// Sound reports whether every source was read whole, and lately.
func (c Coverage) Sound() bool {
	return !slices.ContainsFunc(c.Sources, func(s Source) bool { return !s.Sound() })
}

// Source returns the one with a name, if it is covered.
func (c Coverage) Source(name string) (Source, bool) {
	at := slices.IndexFunc(c.Sources, func(s Source) bool { return s.Name == name })
	if at < 0 {
		return Source{Name: name}, false
	}
	return c.Sources[at], true
}

// Complete reports whether an empty list would mean that nothing is owed.
func (c Coverage) Complete() bool {
	return c.Sound() && c.Held == 0 && c.Pending == 0 &&
		slices.ContainsFunc(c.Sources, func(s Source) bool { return !s.Snapshot }) &&
		!slices.ContainsFunc(c.Sources, func(s Source) bool { return s.Unswept })
}

// FullCoverage is [Board.Coverage] with the calendars and the folders of transcripts, on which no list depends.
func (b *Board) FullCoverage(tx *store.Tx, now time.Time) (Coverage, error) {
	var names []string
	for _, calendar := range b.settings.Calendars {
		names = append(names, calendar.Source())
	}
	for _, folder := range b.settings.Transcripts {
		names = append(names, folder.Source())
	}
	c, err := b.Coverage(tx, now)
	for i := 0; i < len(names) && err == nil; i++ {
		var source Source
		source, err = b.source(tx, names[i], now)
		c.Sources = append(c.Sources, source)
	}
	return c, err
}

// Coverage returns the state of each configured source of messages, and of the imports.
func (b *Board) Coverage(tx *store.Tx, now time.Time) (c Coverage, err error) {
	c.Sources = []Source{}
	var names []string
	for _, account := range b.settings.Mail {
		names = append(names, account.Name)
	}
	if b.settings.ReadsWhatsApp() {
		names = append(names, config.WhatsAppName)
	}
	for _, workspace := range b.settings.Slack {
		names = append(names, workspace.Source())
	}
	for _, name := range names {
		source, err := b.source(tx, name, now)
		if err != nil {
			return c, err
		}
		c.Sources = append(c.Sources, source)
	}
	for _, name := range []string{config.ImportName, config.ChatExportName, config.SlackExportName} {
		imports, err := b.source(tx, name, now)
		if err != nil {
			return c, err
		}
		if !imports.LastRead.IsZero() || imports.Unswept {
			imports.Snapshot, imports.Stale = true, false
			c.Sources = append(c.Sources, imports)
		}
	}
	if c.Held, err = tx.CountHeld(); err != nil {
		return c, err
	}
	if c.Unscanned, c.ClassifierError, err = tx.Outage(now.AddDate(0, 0, -1)); err != nil {
		return c, err
	}
	if b.settings.Guard.ClassifierURL == "" {
		c.ClassifierError = ""
	}
	use, err := tx.ModelUse()
	if err != nil {
		return c, err
	} else if b.settings.Model.Set() && use.Failed.After(now.AddDate(0, 0, -1)) {
		c.ModelError = use.Error
	}
	c.Pending, err = tx.CountPending()
	return c, err
}

func (b *Board) source(tx *store.Tx, name string, now time.Time) (Source, error) {
	s, err := tx.Source(name)
	if err != nil {
		return Source{}, err
	}
	staleAfter := time.Duration(b.settings.StaleAfter)
	source := Source{
		Name: name, Channel: s.Channel, LastRead: s.LastRead, Error: s.Error, SeesSent: s.SeesSent,
		// A read that lies in the future proves only that the clock was moved.
		Stale:   s.LastRead.IsZero() || now.Sub(s.LastRead).Abs() > staleAfter,
		Unswept: s.Unsettled || s.Swept < s.Settled,
	}
	switch {
	case source.Error != "":
	case s.LastRead.IsZero() && s.Unsettled:
		source.Error = "its first read has not finished; nothing from it is listed until it has"
	case s.LastRead.IsZero():
		source.Error = "not read yet; run `brainsd sweep`"
	case s.Unreadable > 0 && now.Sub(s.LastMiss) < time.Duration(b.settings.Lookback):
		source.Error = fmt.Sprintf("the server would not hand over %d of its messages; they will be tried again, and `brainsd logs` says where they are", s.Unreadable)
	}
	source.OK = source.Error == ""
	return source, nil
}
