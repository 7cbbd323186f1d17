package briefing

import (
	"cmp"
	"fmt"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// logged is the digest of the email log.
func (g *gatherer) logged(tx *store.Tx) (d digest, err error) {
	threads, err := tx.LoggedSince(g.from)
	for _, t := range threads {
		key := fmt.Sprint("logged:", t.ID, ":", len(t.Letters))
		if !g.isNew(key, t.Logged) {
			continue
		}
		var subject message.Cleared
		lead := claim.Words("You logged the thread")
		for _, l := range t.Letters {
			if subject = cmp.Or(subject, l.Subject); l.Relayed {
				lead = claim.Words("An agent of yours logged the thread")
			}
		}
		base := mail.SplitSubject(subject.String()).Base
		entry := claim.Source{Texts: []message.Cleared{subject}, Where: claim.Page(t.Entry, claim.Words("log entry")), When: g.dayOf(t.Logged)}
		quote, found := claim.Find(base, entry)
		if !found {
			quote = claim.Unquoted("with no subject", entry)
		}
		d.signals = append(d.signals, signal{
			key: key, section: did, rank: minor, source: "email log", subject: base, claim: claim.Observe(lead, quote),
		})
	}
	return d, err
}
