package mailtest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"net/mail"
	"slices"
	"strings"
	"unicode/utf16"

	"brainsd/internal/memmail"
)

// Msg is the streams of an Outlook file, by their paths.
type Msg map[string][]byte

func wide(text string) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text))) // its size is fixed
	return data
}

// Text sets a property of the storage at a path, which is empty or ends in a slash.
func (m Msg) Text(at string, id uint16, text string) { m.Raw(at, id, 0x1F, wide(text)) }

// Raw sets a property of any type that has a stream.
func (m Msg) Raw(at string, id, kind uint16, data []byte) {
	m[fmt.Sprintf("%s__substg1.0_%04X%04X", at, id, kind)] = data
}

// Number sets a property of the message itself, or of a recipient or an attachment.
func (m Msg) Number(at string, id, kind uint16, value uint64) {
	name := at + "__properties_version1.0"
	if m[name] == nil {
		m[name] = make([]byte, map[bool]int{true: 32, false: 8}[at == ""])
	}
	m[name] = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(m[name], uint64(id)<<16|uint64(kind)), value)
}

// MsgOf returns a letter as Exchange keeps one that never left it: with no header, and its own kind of address.
func MsgOf(l memmail.Letter) Msg {
	m := Msg{}
	person := func(at, text string, name, exchange, smtp uint16) {
		p, _ := mail.ParseAddress(text) // a test's are good
		m.Text(at, name, p.Name)
		m.Text(at, exchange, "/O=FIRM/OU=SITE/CN="+p.Name)
		m.Text(at, smtp, p.Address)
	}
	m.Text("", 0x001A, "IPM.Note")
	m.Text("", 0x0037, l.Subject)
	m.Text("", 0x1000, strings.ReplaceAll(l.Body, "\n", "\r\n"))
	m.Text("", 0x1035, "<"+l.ID+"@mail.example>")
	m.Number("", 0x0039, 0x40, uint64(l.Date.Unix()+11_644_473_600)*10_000_000)
	person("", l.From, 0x0C1A, 0x0C1F, 0x5D01)
	person("__recip_version1.0_#00000000/", l.To, 0x3001, 0x3003, 0x39FE)
	m.Number("__recip_version1.0_#00000000/", 0x0C15, 3, 1)
	for _, id := range l.Cites {
		m.Text("", 0x1042, "<"+id+"@mail.example>")
	}
	return m
}

const (
	noEntry    = 0xFFFFFFFF
	endOfChain = 0xFFFFFFFE
)

// directoryEntry is as in MS-CFB, section 2.6.1.
type directoryEntry struct {
	Name               [64]byte
	NameSize           uint16
	Type, Colour       byte
	Left, Right, Child uint32
	_                  [36]byte
	Start              uint32
	Size               uint64
}

// sectors is data in sectors of one size, and the table that chains them.
type sectors struct {
	size  int
	data  []byte
	table []uint32
}

func (s *sectors) add(data []byte) (start uint32) {
	if len(data) == 0 {
		return endOfChain
	}
	start = uint32(len(s.table))
	for sector := range slices.Chunk(data, s.size) {
		s.data, s.table = append(append(s.data, sector...), make([]byte, s.size-len(sector))...), append(s.table, uint32(len(s.table)+1))
	}
	s.table[len(s.table)-1] = endOfChain
	return start
}

func encoded[T any](value T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, value) // its size is fixed
	return data
}

// Bytes returns the compound file, which may be up to 64 kB.
func (m Msg) Bytes() []byte {
	const sectorSize, miniSize, cutoff, storage, stream, root = 512, 64, 4096, 1, 2, 5
	large, small := &sectors{size: sectorSize}, &sectors{size: miniSize}
	var entries []directoryEntry
	add := func(name string, kind byte, parent int) int {
		e := directoryEntry{Type: kind, Colour: 1, Left: noEntry, Right: noEntry, Child: noEntry}
		if e.NameSize = uint16(copy(e.Name[:], wide(name)) + 2); kind != root {
			e.Right, entries[parent].Child = entries[parent].Child, uint32(len(entries))
		}
		entries = append(entries, e)
		return len(entries) - 1
	}
	places := map[string]int{"": add("Root Entry", root, 0)}
	for _, path := range slices.Sorted(maps.Keys(m)) {
		names, at := strings.Split(path, "/"), ""
		for _, name := range names[:len(names)-1] {
			if places[at+name+"/"] == 0 {
				places[at+name+"/"] = add(name, storage, places[at])
			}
			at += name + "/"
		}
		i := add(names[len(names)-1], stream, places[at])
		entries[i].Start, entries[i].Size = map[bool]*sectors{true: small, false: large}[len(m[path]) < cutoff].add(m[path]), uint64(len(m[path]))
	}
	entries[0].Start, entries[0].Size = large.add(small.data), uint64(len(small.data))
	miniTable, directory := large.add(encoded(small.table)), large.add(encoded(entries))
	table := uint32(len(large.table))
	large.add(encoded(append(slices.Clone(large.table), 0xFFFFFFFD)))
	header := slices.Concat([]byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), make([]byte, 16), encoded([]uint16{0x3E, 3, 0xFFFE, 9, 6, 0, 0, 0}),
		encoded([]uint32{0, 1, directory, 0, cutoff, miniTable, uint32(4*len(small.table)+sectorSize-1) / sectorSize, endOfChain, 0, table}))
	return slices.Concat(header, bytes.Repeat([]byte{0xFF}, sectorSize-len(header)), large.data)
}
