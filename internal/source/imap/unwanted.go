package imap

import (
	"context"
	"slices"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/mail"
	"brainsd/internal/store"
)

// A folder of all mail shows drafts with nothing to mark them, and outside Gmail
// may show junk and trash too. They are known by being in those folders as well.

// anyOfMine stands for the Message-ID of everything that I wrote.
const anyOfMine = "*"

// folderIDs is the Message-IDs that a folder held at one mark.
type folderIDs struct {
	mark store.Mark
	ids  []string
}

// loadUnwanted runs after the folder's UIDs are listed, so no draft among them is missed.
func (r *folderRead) loadUnwanted(ctx context.Context) error {
	r.unwanted = map[string]bool{}
	has := func(folders []folder, role mail.Role) bool {
		return slices.ContainsFunc(folders, func(f folder) bool { return f.role == role })
	}
	// With Drafts hidden, only the sent folder can show that a message of mine was sent.
	if r.role == mail.All && has(r.layout.sent, mail.Sent) && !has(r.layout.unwanted, mail.Drafts) {
		r.unwanted[anyOfMine] = true
	}
	for _, f := range r.layout.unwanted {
		if r.role == mail.Sent || r.role != mail.All && f.role != mail.Drafts {
			continue
		}
		ids, err := r.messageIDs(ctx, f.name)
		if err != nil {
			return err
		}
		for _, id := range ids {
			r.unwanted[id] = true
		}
	}
	return nil
}

// unwantedAs returns the key of r.unwanted that a message falls under, if any.
func (r *folderRead) unwantedAs(head []byte) string {
	if len(r.unwanted) == 0 {
		return ""
	}
	switch id, sender := mail.Identify(head); {
	case r.unwanted[anyOfMine] && r.me.Owns(sender):
		return anyOfMine
	case r.unwanted[id]:
		return id
	}
	return ""
}

func (p *pass) messageIDs(ctx context.Context, name string) ([]string, error) {
	const limit = 4096
	mark, err := p.examine(ctx, name)
	if err != nil || mark.Messages == 0 {
		return nil, err
	}
	if cached := p.idCache[name]; cached.mark == mark && mark.UIDNext != 0 {
		return cached.ids, nil
	}
	var ids []string
	section := peek(nil, limit)
	section.Specifier, section.HeaderFields = goimap.PartSpecifierHeader, []string{"Message-ID"}
	options := &goimap.FetchOptions{BodySection: []*goimap.FetchItemBodySection{section}}
	err = p.conn.fetch(goimap.SeqSet{{Start: 1, Stop: mark.Messages}}, options, limit, func(m fetched) {
		if id, _ := mail.Identify(m.sections[sectionKey(nil)]); id != "" {
			ids = append(ids, id)
		}
	})
	if err == nil {
		p.idCache[name] = folderIDs{mark, ids}
	}
	return ids, err
}
