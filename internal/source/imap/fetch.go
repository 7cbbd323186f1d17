package imap

import (
	"fmt"
	"io"
	"time"

	goimap "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// fetched is the server's answer for one message.
type fetched struct {
	uid       uint32
	draft     bool
	arrived   time.Time
	sections  map[string][]byte // by [sectionKey]
	structure goimap.BodyStructure
}

// peek names the first size bytes of a part, or of the whole message, in the way
// that leaves it unread.
func peek(part []int, size int64) *goimap.FetchItemBodySection {
	return &goimap.FetchItemBodySection{Peek: true, Part: part, Partial: &goimap.SectionPartial{Size: size}}
}

func sectionKey(part []int) string { return fmt.Sprint(part) }

// fetch hands each message to each as it comes. One whose content was cut off is
// left out. No section is kept beyond limit bytes, whatever the server sends.
//
// ENVELOPE is never asked for: servers garble it, and go-imap then drops the connection.
func (c *conn) fetch(set goimap.NumSet, options *goimap.FetchOptions, limit int64, each func(fetched)) error {
	options.UID = true
	return c.wire.watch(func() error {
		command := c.client.Fetch(set, options)
		for data := command.Next(); data != nil; data = command.Next() {
			if m, whole := c.receive(data, limit); whole {
				each(m)
			}
		}
		return command.Close()
	})
}

func (c *conn) receive(data *imapclient.FetchMessageData, limit int64) (m fetched, whole bool) {
	m.sections, whole = map[string][]byte{}, true
	for item := data.Next(); item != nil; item = data.Next() {
		switch item := item.(type) {
		case imapclient.FetchItemDataUID:
			m.uid = uint32(item.UID)
		case imapclient.FetchItemDataInternalDate:
			m.arrived = item.Time
		case imapclient.FetchItemDataBodyStructure:
			m.structure = item.BodyStructure
		case imapclient.FetchItemDataFlags:
			for _, flag := range item.Flags {
				m.draft = m.draft || flag == goimap.FlagDraft
			}
		case imapclient.FetchItemDataBodySection:
			if item.Literal == nil {
				continue
			}
			content, err := readLiteral(item.Literal, limit)
			if err != nil {
				// go-imap's reader has taken the connection back, and Next would
				// touch it too. Wait until that reader has ended.
				_ = c.wire.Close()
				<-c.client.Closed()
				whole = false
			}
			m.sections[sectionKey(item.Section.Part)] = content
		}
	}
	return m, whole
}

// readLiteral counts the bytes, because a lost connection reads as a clean end.
func readLiteral(literal goimap.LiteralReader, limit int64) ([]byte, error) {
	content := make([]byte, min(literal.Size(), limit))
	if _, err := io.ReadFull(literal, content); err != nil {
		return nil, err
	}
	dropped, err := io.Copy(io.Discard, literal)
	if err == nil && int64(len(content))+dropped != literal.Size() {
		err = io.ErrUnexpectedEOF
	}
	return content, err
}
