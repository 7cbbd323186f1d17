package msgfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/richardlehane/mscfb"
	"golang.org/x/text/encoding/unicode"

	"brainsd/internal/textfile"
)

// property is the id of a MAPI property (MS-OXPROPS).
type property uint16

const (
	messageClass     property = 0x001A
	subject          property = 0x0037
	submitTime       property = 0x0039
	receivedBy       property = 0x0040
	authorName       property = 0x0042
	authorAddress    property = 0x0065
	transportHeaders property = 0x007D
	recipientType    property = 0x0C15
	senderName       property = 0x0C1A
	senderAddress    property = 0x0C1F
	displayCc        property = 0x0E03
	displayTo        property = 0x0E04
	deliveryTime     property = 0x0E06
	messageFlags     property = 0x0E07
	plainBody        property = 0x1000
	rtfBody          property = 0x1009
	htmlBody         property = 0x1013
	messageID        property = 0x1035
	references       property = 0x1039
	inReplyTo        property = 0x1042
	displayName      property = 0x3001
	address          property = 0x3003
	smtpAddress      property = 0x39FE
	attachedData     property = 0x3701
	shortFilename    property = 0x3704
	longFilename     property = 0x3707
	mimeType         property = 0x370E
	internetCodePage property = 0x3FDE
	messageCodePage  property = 0x3FFD
	senderSMTP       property = 0x5D01
	authorSMTP       property = 0x5D02
)

// The sizes of what stands above the fixed-size properties (MS-OXMSG, section 2.4.1).
const (
	topHeader      = 32
	embeddedHeader = 24
	partHeader     = 8
)

// storage is a folder of the compound file: a message, a recipient or an attachment.
type storage struct {
	*reading
	streams  map[string]*mscfb.File
	children map[string]*storage
	numbers  map[property]uint64
	codePage int // of its 8-bit strings, or 0
}

// reading is what the storages of one file share.
type reading struct {
	budget int64 // streams can be made to overlap, so their sizes prove nothing
	err    error
}

func open(data []byte) (*storage, error) {
	file, err := mscfb.New(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	root := &storage{reading: &reading{budget: 2 * int64(len(data))}}
	for _, entry := range file.File[1:] {
		at := root
		for _, name := range entry.Path {
			at = at.child(name)
		}
		if at.streams == nil {
			at.streams = map[string]*mscfb.File{}
		}
		if !entry.FileInfo().IsDir() {
			at.streams[strings.ToLower(entry.Name)] = entry
		}
	}
	return root, nil
}

func (s *storage) child(name string) *storage {
	if name = strings.ToLower(name); s.children == nil {
		s.children = map[string]*storage{}
	}
	if s.children[name] == nil {
		s.children[name] = &storage{reading: s.reading}
	}
	return s.children[name]
}

// parts returns the recipients or the attachments, in order.
func (s *storage) parts(prefix string) (parts []*storage) {
	for _, name := range slices.Sorted(maps.Keys(s.children)) {
		if part := s.children[name]; strings.HasPrefix(name, prefix) {
			part.load(partHeader)
			part.codePage, parts = s.codePage, append(parts, part)
		}
	}
	return parts
}

func (s *storage) stream(name string) []byte {
	entry := s.streams[name]
	if entry == nil || entry.Size == 0 || s.err != nil {
		return nil
	}
	if s.budget -= entry.Size; s.budget < 0 || entry.Size < 0 {
		s.err = io.ErrUnexpectedEOF
		return nil
	}
	data := make([]byte, entry.Size)
	if _, s.err = entry.Seek(0, io.SeekStart); s.err == nil {
		_, s.err = io.ReadFull(entry, data)
	}
	return data
}

const propertyStream = "__properties_version1.0"

func (s *storage) load(header int) {
	const entrySize, int32Type = 16, 3
	data := s.stream(propertyStream)
	s.numbers = map[property]uint64{}
	for data = data[min(header, len(data)):]; len(data) >= entrySize; data = data[entrySize:] {
		value := binary.LittleEndian.Uint64(data[8:])
		if binary.LittleEndian.Uint16(data) == int32Type { // the upper half may hold anything
			value = uint64(uint32(value))
		}
		s.numbers[property(binary.LittleEndian.Uint16(data[2:]))] = value
	}
}

func streamOf(p property, kind string) string { return fmt.Sprintf("__substg1.0_%04x%s", p, kind) }

func (s *storage) binary(p property) []byte { return s.stream(streamOf(p, "0102")) }

// text returns the first of some properties that is not empty.
func (s *storage) text(properties ...property) string {
	for _, p := range properties {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(s.stream(streamOf(p, "001f"))) // it replaces what is bad
		if text := strings.TrimRight(string(wide)+textfile.FromCodePage(s.stream(streamOf(p, "001e")), s.codePage), "\x00"); text != "" {
			return text
		}
	}
	return ""
}

// time reads a FILETIME, which counts 100 ns from 1601.
func (s *storage) time(p property) time.Time {
	const perSecond, to1970 = 10_000_000, 11_644_473_600
	if seconds := int64(s.numbers[p]/perSecond) - to1970; seconds > 0 {
		return time.Unix(seconds, 0).UTC()
	}
	return time.Time{}
}

// account returns the name of the Outlook account that holds the message, which has a number of its own in each file.
func (s *storage) account() string {
	const entrySize, accountName, firstNamed = 8, 0x8580, 0x8000
	for entries := s.child("__nameid_version1.0").binary(3); len(entries) >= entrySize; entries = entries[entrySize:] {
		if binary.LittleEndian.Uint32(entries) == accountName && entries[4]&1 == 0 {
			return s.text(property(firstNamed + binary.LittleEndian.Uint16(entries[6:])))
		}
	}
	return ""
}
