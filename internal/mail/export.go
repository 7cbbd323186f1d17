package mail

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// Ending is how far the end of a file is believed to be the end of its text.
type Ending int

// The endings. A mail whose own structure shows it to be whole is so under any.
const (
	Whole       Ending = iota // it was pasted, and cannot grow
	WholeAtLine               // if it ends with a line end
	MayGoOn                   // it may still be being written
)

func (e Ending) open(data []byte) bool {
	return e == MayGoOn || e == WholeAtLine && !bytes.HasSuffix(data, []byte("\n"))
}

// PastedThread returns the distinct messages of a thread that was printed, pasted
// or saved as text, oldest first.
func PastedThread(text string, ending Ending) []message.RawLetter {
	return distinct(readPaste(text, ending.open([]byte(text))))
}

// MaxPastedLines is the most lines of a thread saved as text.
const MaxPastedLines = 1_000_000

// copiesWithin is how many messages back a copy is looked for, beyond the history
// that carries it. Without a bound, each would be compared with every other.
const copiesWithin = 2000

// distinct joins messages, each given with the history that it carries.
func distinct(messages [][]message.RawLetter) []message.RawLetter {
	thread := Distinct[message.RawLetter]{oneFile: true}
	var all []message.RawLetter
	fingerprint := func(l message.RawLetter) Fingerprint { return FingerprintOf(l.Origin, l.Body) }
	for _, run := range messages {
		if old := len(thread.Kept) - len(run) - copiesWithin; old > 0 {
			all, thread.Kept, thread.Prints = append(all, thread.Kept[:old]...), thread.Kept[old:], thread.Prints[old:]
		}
		thread.Merge(run, fingerprint)
	}
	all = append(all, thread.Kept...)
	// A file that was cut within a heading ends in the start of a message, and no more.
	if whole := slices.DeleteFunc(slices.Clone(all), isStub); slices.ContainsFunc(whole, func(l message.RawLetter) bool { return !l.Quoted() }) {
		return whole
	}
	if l := &all[0]; isStub(*l) && l.Subject == "" {
		l.Body = ""
	}
	return all
}

func isStub(l message.RawLetter) bool {
	return l.Open && l.Attachments == nil && !strings.ContainsAny(l.Body, " \n.?!")
}

var (
	transportField = pattern.New(`(?im)^(?:received|return-path|delivered-to|dkim-signature|authentication-results|mime-version|content-type):`)
	idField        = pattern.New(`(?im)^message-id:`)
)

// IsSource reports whether data starts as a mail does when it is saved whole,
// with fields that no program prints.
func IsSource(data []byte) bool {
	head, body := splitHeader(data)
	return transportField.Regexp().Match(head) || idField.Regexp().Match(head) && !idField.Regexp().Match(body)
}

var encodedBody = pattern.New(`(?im)^content-(?:transfer-encoding:|type: *(?:multipart/|text/html))`)

// TitleAbove returns how many bytes of title stand above whole messages that cannot be read as a paste, or 0.
func TitleAbove(head []byte) int {
	const longest = 200 // bytes
	title, rest, _ := bytes.Cut(bytes.TrimLeft(head, "\r\n"), []byte("\n"))
	rest = bytes.TrimLeft(rest, "\r\n")
	fields, _ := splitHeader(rest)
	if len(title) > longest || Looks(head) || IsMbox(head) || IsEmlx(head) || !isTitle([]string{string(title)}, plainFields) || !encodedBody.Regexp().Match(fields) {
		return 0
	}
	return len(head) - len(rest)
}

var closed = pattern.New(`(?i)(?:\n--\S+--|</html>)\s*$`)

// Archive sorts whole mail messages into threads, by Message-ID and References.
type Archive struct {
	messages []archived
	parent   []int          // of each message, one in its thread; the first has itself
	byKey    map[string]int // a message that has or cites an id, or has a subject
	threads  int
	size     int // roughly, in bytes
}

type archived struct {
	letter message.RawLetter
	time   time.Time
}

// Add takes one message. ending applies only to the last of a file.
func (a *Archive) Add(data []byte, arrived time.Time, ending Ending) {
	const tailSize, envelopeSize = 200, 1 << 10
	raw := Parse(data, arrived)
	head, _ := splitHeader(data)
	header := readHeader(head)
	l := message.RawLetter{Content: raw.Content, Recipients: raw.Recipients(), Origin: message.Origin{
		MessageID: raw.MessageID, References: raw.References, From: raw.From, To: raw.Recipients(),
		Forged: failsDMARC(header.Get("Authentication-Results")),
		Open:   ending.open(data) && !closed.Regexp().Match(data[max(0, len(data)-tailSize):]),
	}}
	setDate(&l, headerDate(header.Get("Date")), header.Get("Date") != "")

	at := len(a.messages)
	a.messages, a.parent = append(a.messages, archived{l, raw.Time}), append(a.parent, at)
	a.threads++
	a.size += envelopeSize + len(l.Body) + len(l.Alternative) + len(l.Hidden)
	for _, id := range append(slices.Clip(raw.References), raw.MessageID) {
		if id != "" {
			a.link(at, "id "+id, true)
		}
	}
	if raw.Topic != "" { // a subject joins only what ids cannot
		a.link(at, "subject "+raw.Topic, len(raw.References) == 0 && (raw.Reply || raw.MessageID == ""))
	}
}

func (a *Archive) link(at int, key string, join bool) {
	other, known := a.byKey[key]
	if known && join {
		if mine, theirs := a.root(at), a.root(other); mine != theirs {
			a.parent[max(mine, theirs)] = min(mine, theirs)
			a.threads--
		}
	}
	if a.byKey == nil {
		a.byKey = map[string]int{}
	}
	a.byKey[key] = at
}

func (a *Archive) root(i int) int {
	for a.parent[i] != i {
		a.parent[i] = a.parent[a.parent[i]]
		i = a.parent[i]
	}
	return i
}

// Count returns how many threads there are so far. A later message may join two.
func (a *Archive) Count() int { return a.threads }

// MaxArchiveMB is the most text that an archive should hold. Attachments are not held.
const MaxArchiveMB = 512

// Full reports whether it is past that limit.
func (a *Archive) Full() bool { return a.size > MaxArchiveMB<<20 }

// Threads returns the distinct messages of each thread, oldest first.
func (a *Archive) Threads() [][]message.RawLetter {
	members := make([][]archived, len(a.messages))
	for i, m := range a.messages {
		members[a.root(i)] = append(members[a.root(i)], m)
	}
	var threads [][]message.RawLetter
	for _, thread := range members {
		var messages [][]message.RawLetter
		for _, l := range inOrder(thread) {
			messages = append(messages, unfoldHistory(l, unjoinFields(strings.Split(l.Body, "\n"))))
		}
		if messages != nil {
			threads = append(threads, distinct(messages))
		}
	}
	return threads
}

// inOrder sorts by time, except that a reply always follows what it cites. Thus
// a false date shows as one that is out of order.
func inOrder(thread []archived) (ordered []message.RawLetter) {
	if !slices.ContainsFunc(thread, func(m archived) bool { return m.time.IsZero() }) {
		slices.SortStableFunc(thread, func(a, b archived) int { return a.time.Compare(b.time) })
	}
	byID := map[string]int{}
	for i, m := range thread {
		byID[m.letter.MessageID] = i
	}
	placed := make([]bool, len(thread))
	var place func(int)
	place = func(i int) {
		if placed[i] {
			return
		}
		placed[i] = true
		for _, id := range thread[i].letter.References {
			if cited, ok := byID[id]; ok {
				place(cited)
			}
		}
		ordered = append(ordered, thread[i].letter)
	}
	for i := range thread {
		place(i)
	}
	return ordered
}
