package whatsapp

import (
	"fmt"
	"time"

	"go.mau.fi/whatsmeow/types/events"

	"brainsd/internal/source"
)

// refusal is a disconnection that connecting again at once would not mend.
type refusal struct {
	text      string
	out       bool      // the device is no longer linked
	onlyAsked bool      // trying again would push out whoever took over
	until     time.Time // no attempt is made before this
}

func (r *refusal) Error() string { return r.text }

// allows reports whether to connect again. The poller spaces out scheduled reads after a refusal.
func (r *refusal) allows(why source.Urgency) bool {
	return time.Now().After(r.until) && (why == source.Asked || why == source.Scheduled && !r.onlyAsked)
}

func loggedOut() *refusal {
	return &refusal{out: true, text: "this device was logged out, on the phone or after long disuse; run `brainsd whatsapp link` to link it again"}
}

func (a *Account) refusalOf(event events.PermanentDisconnect) *refusal {
	switch e := event.(type) {
	case *events.LoggedOut:
		if e.Reason == events.ConnectFailureUnknownLogout {
			return &refusal{out: true, text: "WhatsApp has logged this device out, and may have banned the account; see what the phone says, and use chat exports rather than linking again"}
		}
		return loggedOut()
	case *events.StreamReplaced:
		return &refusal{onlyAsked: true, text: "its connection was replaced by another copy of this device; stop the other brainsd that has this state folder's keys, then run `brainsd poll`"}
	case *events.ClientOutdated:
		return outdated()
	case *events.TemporaryBan:
		until := time.Now().Add(max(e.Expire, time.Hour))
		return &refusal{until: until, text: fmt.Sprintf("WhatsApp has banned the account for now; wait until %s, and consider `brainsd whatsapp unlink` and chat exports instead",
			until.In(a.settings.Timezone.Location).Format("2006-01-02 15:04"))}
	case *events.ConnectFailure:
		return &refusal{text: fmt.Sprintf("WhatsApp refused the connection with code %d; it is tried again later, and if this lasts, upgrade brainsd", int(e.Reason))}
	}
	return &refusal{text: "WhatsApp ended the connection; it is tried again later, and if this lasts, upgrade brainsd"}
}

func outdated() *refusal {
	return &refusal{text: "WhatsApp says that this client is outdated; upgrade brainsd, which keeps the link"}
}
