package imap

import (
	"cmp"
	"context"
	"slices"
	"time"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/mail"
)

// Survey is what a quick look at an account shows.
type Survey struct {
	Sent    []string  // the folders that hold sent mail
	Senders []Sender  // of the latest mail there, the most frequent first
	Latest  time.Time // when the inbox's last message arrived, by the server's clock
}

// Sender is an address that mail was sent from.
type Sender struct {
	Address, Name string
	Count         int
}

// Survey logs in, and stores nothing.
func (a *Account) Survey(ctx context.Context) (s Survey, err error) {
	c, err := a.connect(ctx, nil)
	if err != nil {
		return s, err
	}
	defer c.close()
	listed, err := c.list()
	if err == nil {
		err = c.latest(inbox, 1, func(m fetched) { s.Latest = m.arrived })
	}
	for _, f := range arrange(listed, a.settings.Folders, c.caps.Has("X-GM-EXT-1")).sent {
		const most = 500
		if s.Sent = append(s.Sent, f.name); err == nil && f.role == mail.Sent {
			err = c.latest(f.name, most, func(m fetched) { s.count(m.sections[sectionKey(nil)]) })
		}
	}
	slices.SortStableFunc(s.Senders, func(a, b Sender) int { return cmp.Compare(b.Count, a.Count) })
	return s, a.explain(err)
}

func (s *Survey) count(header []byte) {
	m := mail.Parse(header, time.Time{})
	at := slices.IndexFunc(s.Senders, func(known Sender) bool { return known.Address == m.From })
	if m.From == "" {
		return
	} else if at < 0 {
		at, s.Senders = len(s.Senders), append(s.Senders, Sender{Address: m.From})
	}
	s.Senders[at].Name, s.Senders[at].Count = cmp.Or(m.Names[m.From], s.Senders[at].Name), s.Senders[at].Count+1
}

// latest fetches the From field of a folder's last n messages.
func (c *conn) latest(folder string, n uint32, each func(fetched)) error {
	const limit = 4096
	mark, err := c.examine(folder)
	if err != nil || mark.Messages == 0 {
		return err
	}
	section := peek(nil, limit)
	section.Specifier, section.HeaderFields = goimap.PartSpecifierHeader, []string{"From"}
	set := goimap.SeqSet{{Start: mark.Messages - min(n, mark.Messages) + 1, Stop: mark.Messages}}
	return c.fetch(set, &goimap.FetchOptions{InternalDate: true, BodySection: []*goimap.FetchItemBodySection{section}}, limit, each)
}
