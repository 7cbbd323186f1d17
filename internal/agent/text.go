package agent

import (
	"context"
	"errors"
	"strings"
	"time"

	"brainsd/internal/emaillog"
	"brainsd/internal/mail"
	"brainsd/internal/source/mailfile"
)

// longestText bounds, in bytes, a message or a thread that an agent passes in.
const longestText = mail.MaxText

// Scan returns the guard's verdict on a message, with none of its text, and records nothing.
func (a *Agent) Scan(ctx context.Context, from, subject, body string) (mailfile.Result, error) {
	if len(from)+len(subject)+len(body) > longestText {
		return mailfile.Result{}, refuse(Malformed, "the message is over the limit of 1 MB; scan it in parts")
	}
	raw := rawOf(from, subject, body)
	return mailfile.ResultOf(raw, a.scanner.Scan(ctx, raw).Verdict()), nil
}

// LogThread gives a thread to the email log. An agent could have written any of it, headers too, so
// every line that it would add to someone's file waits for the person.
func (a *Agent) LogThread(ctx context.Context, text string) ([]emaillog.Report, error) {
	if len(text) > longestText {
		return nil, refuse(Malformed, "the thread is over the limit of 1 MB; ask the user to drop its export in the inbox folder")
	}
	threads, err := mailfile.Threads(ctx, a.settings, strings.NewReader(text), "", mail.Whole)
	if reason, ok := errors.AsType[mailfile.UnusableError](err); ok {
		return nil, refuse(Malformed, "the thread cannot be logged: %v", reason)
	} else if err != nil {
		return nil, err
	}
	for _, t := range threads {
		for i := range t.Letters {
			t.Letters[i].Relayed = true
		}
	}
	logger, err := emaillog.Open(ctx, a.store, a.settings, time.Now(), false)
	if err != nil {
		return nil, err
	}
	a.log.Info("an agent passed in a thread")
	return logger.Log(ctx, emaillog.Request{File: "an agent's text", Threads: threads, Keep: true})
}
