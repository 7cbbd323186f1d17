package doctor

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/source"
	"brainsd/internal/source/imap"
	"brainsd/internal/store"
)

// checkSources signs in to each afresh, side by side.
func (e *exam) checkSources(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 90*time.Second)
	defer cancel()
	sources := daemon.PolledSources(e.settings, nil, slog.New(slog.DiscardHandler))
	found := make([]exam, len(sources))
	var all sync.WaitGroup
	for i, s := range sources {
		all.Go(func() { found[i].checkSource(ctx, s) })
	}
	all.Wait()
	for i, f := range found {
		e.witness.saw(f.witness.what, f.witness.at)
		e.checks = append(e.checks, f.checks...)
		// Signing in proves less than a read does.
		if last := e.record(sources[i].Describe().Name); last.Error != "" && !slices.ContainsFunc(f.checks, func(c Check) bool { return c.Result == Failed }) {
			e.add(last.Name, Noted, "its last read failed: %s. `brainsd sweep` tries again", last.Error)
		}
	}
	if e.settings.ReadsWhatsApp() { // a second connection would push the daemon's out
		switch last := e.record(config.WhatsAppName); {
		case last.Error != "":
			e.add(config.WhatsAppName, Failed, "%s", last.Error)
		case last.LastRead.IsZero():
			e.add(config.WhatsAppName, Noted, "it has not been read yet; run `brainsd sweep`")
		default:
			e.add(config.WhatsAppName, Passed, "it was linked when it was last read")
		}
	}
}

func (e *exam) record(name string) store.Source {
	if at := slices.IndexFunc(e.recorded, func(s store.Source) bool { return s.Name == name }); at >= 0 {
		return e.recorded[at]
	}
	return store.Source{}
}

func (e *exam) checkSource(ctx context.Context, s source.Source) {
	name := s.Describe().Name
	var survey imap.Survey
	var err error
	switch s := s.(type) {
	case *imap.Account:
		survey, err = s.Survey(ctx)
		e.witness.saw("a mail reached "+name, survey.Latest)
	case source.Checker:
		err = s.Check(ctx)
	}
	switch _, isMail := s.(*imap.Account); {
	case err != nil:
		e.add(name, Failed, "%v", err)
	case !isMail:
		e.add(name, Passed, "it can be read")
	case survey.Sent == nil:
		e.add(name, Passed, "the login works")
		e.add(name, Failed, "no folder of sent mail was found, so your replies cannot be seen; name it with `folders: {sent: NAME}`")
	default:
		e.add(name, Passed, "the login works, and sent mail is seen in %s", strings.Join(survey.Sent, ", "))
	}
}
