package imap

import (
	"math"
	"slices"
	"strings"
	"time"

	goimap "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"brainsd/internal/store"
)

func (c *conn) list() (listed []*goimap.ListData, err error) {
	// Some servers give attributes only on request, which needs LIST-EXTENDED.
	var options *goimap.ListOptions
	if c.caps.Has(goimap.CapSpecialUse) && c.caps.Has(goimap.CapListExtended) {
		options = &goimap.ListOptions{ReturnSpecialUse: true}
	}
	err = c.wire.watch(func() error {
		listed, err = c.client.List("", "*", options).Collect()
		return err
	})
	return listed, err
}

// marks asks for the state of many folders in one round trip. A folder that the
// server declines to describe is left out.
func (c *conn) marks(folders []folder) (map[string]store.Mark, error) {
	const pipelineDepth = 50 // so that neither side blocks on a full buffer
	options := &goimap.StatusOptions{NumMessages: true, UIDNext: true, UIDValidity: true, HighestModSeq: c.caps.Has(goimap.CapCondStore)}
	marks := map[string]store.Mark{}
	return marks, c.wire.watch(func() error {
		for group := range slices.Chunk(folders, pipelineDepth) {
			commands := make([]*imapclient.StatusCommand, len(group))
			for i, f := range group {
				commands[i] = c.client.Status(f.name, options)
			}
			for i, command := range commands {
				switch status, err := command.Wait(); {
				case err == nil && status.NumMessages != nil:
					marks[group[i].name] = newMark(status.UIDValidity, status.UIDNext, *status.NumMessages, status.HighestModSeq)
				case err != nil && !declined(err):
					return err
				}
			}
		}
		return nil
	})
}

// examine opens a folder read-only.
func (c *conn) examine(name string) (mark store.Mark, err error) {
	err = c.wire.watch(func() error {
		data, err := c.client.Select(name, &goimap.SelectOptions{ReadOnly: true, CondStore: c.caps.Has(goimap.CapCondStore)}).Wait()
		if err == nil {
			mark = newMark(data.UIDValidity, data.UIDNext, data.NumMessages, data.HighestModSeq)
		}
		return err
	})
	return mark, err
}

func newMark(validity uint32, next goimap.UID, messages uint32, modSeq uint64) store.Mark {
	return store.Mark{UIDValidity: validity, UIDNext: uint32(next), Messages: messages, ModSeq: int64(modSeq & math.MaxInt64)}
}

// uids returns, in order, the messages of the examined folder that arrived since
// a day and are not marked as deleted.
func (c *conn) uids(mark store.Mark, since time.Time) ([]uint32, error) {
	if mark.Messages == 0 {
		return nil, nil
	}
	// Under MESSAGELIMIT (RFC 9738) a search covers only the newest of its range.
	limited := false
	for capability := range c.caps {
		limited = limited || strings.HasPrefix(string(capability), "MESSAGELIMIT=")
	}
	var all []uint32
	for top := mark.UIDNext - 1; ; { // with no UIDNEXT, this wraps to the highest UID
		page, err := c.search(&goimap.SearchCriteria{
			UID:     []goimap.UIDSet{{{Start: 1, Stop: goimap.UID(top)}}},
			Since:   since.AddDate(0, 0, -1), // the server counts days in its own zone
			NotFlag: []goimap.Flag{goimap.FlagDeleted},
		}, top)
		all = append(page, all...)
		if err != nil || !limited || len(page) == 0 || page[0] == 1 {
			return all, err
		}
		top = page[0] - 1
	}
}

func (c *conn) search(criteria *goimap.SearchCriteria, top uint32) (uids []uint32, err error) {
	err = c.wire.watch(func() error {
		data, err := c.client.UIDSearch(criteria, nil).Wait()
		if err != nil {
			return err
		}
		for _, uid := range data.AllUIDs() {
			if uid > 0 && uint32(uid) <= top {
				uids = append(uids, uint32(uid))
			}
		}
		return nil
	})
	slices.Sort(uids)
	return slices.Compact(uids), err
}

// sequenceNumber returns a message's place in the examined folder, or 0 if it is gone.
func (c *conn) sequenceNumber(uid uint32) (number uint32, err error) {
	err = c.wire.watch(func() error {
		data, err := c.client.Search(&goimap.SearchCriteria{UID: []goimap.UIDSet{uidSet(uid)}}, nil).Wait()
		if err == nil && len(data.AllSeqNums()) > 0 {
			number = data.AllSeqNums()[0]
		}
		return err
	})
	return number, err
}

func uidSet(uids ...uint32) goimap.UIDSet {
	var set goimap.UIDSet
	for _, uid := range uids {
		set.AddNum(goimap.UID(uid))
	}
	return set
}
