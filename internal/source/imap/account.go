// Package imap reads a mail account. It never changes one: folders are opened
// with EXAMINE and content is fetched with BODY.PEEK.
package imap

import (
	"context"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/oauth"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// Account is one IMAP account.
type Account struct {
	settings config.Account
	me       message.Identity
	history  time.Duration
	scanner  *guard.Scanner
	store    *store.Store
	log      *slog.Logger

	grant         *oauth.Grant           // nil if it has a password
	password      atomic.Pointer[string] // kept while it works, so that a password manager is not asked at every poll
	checkPatterns sync.Once
	idCache       map[string]folderIDs // by folder; only reads use it, and they never overlap
}

// New returns the account that settings describe. It does not connect.
func New(settings config.Account, all *config.Config, s *store.Store, log *slog.Logger) *Account {
	a := &Account{
		settings: settings,
		me:       all.Identity(),
		history:  all.Reach(),
		scanner:  guard.New(all.Guard),
		store:    s,
		idCache:  map[string]folderIDs{},
		log:      log.With("source", settings.Name),
	}
	if settings.OAuth.Set() {
		a.grant = oauth.New(settings.Login(), all.State)
	}
	return a
}

// Describe implements [source.Source].
func (a *Account) Describe() store.Source {
	about := store.Source{
		Name: a.settings.Name, Address: strings.ToLower(a.settings.User) + " at " + a.settings.Host,
		Channel: "mail", Domain: a.settings.Domain,
	}
	if a.isGmail() {
		about.Channel = "gmail"
	}
	return about
}

func (a *Account) isGmail() bool {
	return a.settings.Host == config.GmailHost || a.settings.Host == "imap.googlemail.com"
}

// link returns where a message opens in the provider's web mail, if anywhere.
func (a *Account) link(messageID string) string {
	if !a.isGmail() || messageID == "" {
		return ""
	}
	return "https://mail.google.com/mail/?authuser=" + url.QueryEscape(a.settings.User) +
		"#search/rfc822msgid%3A" + url.QueryEscape(messageID)
}

// Read implements [source.Source].
func (a *Account) Read(ctx context.Context, why source.Urgency, meter *source.Meter) error {
	p := &pass{Account: a, why: why, meter: meter, began: time.Now()}
	var err error
	if p.conn, err = a.connect(ctx, nil); err != nil {
		return err
	}
	defer func() {
		if p.conn != nil {
			p.conn.close()
		}
	}()
	return a.explain(p.run(ctx))
}
