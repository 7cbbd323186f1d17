package language

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// Turn is a paragraph of speech, or a line of notes.
type Turn struct {
	Speaker string // empty in notes
	Mine    bool
	Words   string
}

// PointKind is what a point of a meeting is.
type PointKind int

// The kinds of point.
const (
	Commitment  PointKind = iota + 1 // of the user's
	Expectation                      // of the user
	Resolution
	Blocker
	Assurance // a promise to the user
)

// Point is something said in a meeting that outlasts it.
type Point struct {
	Kind     PointKind
	Turn     int
	Sentence string    // word for word
	Crux     string    // the part of it that a short quote must keep
	Due      time.Time // as midnight UTC; zero if it settles no day
}

// meeting is one that is being read.
type meeting struct {
	who      people
	turns    []Turn
	namesake bool // someone else there has the user's given name
	twoOnly  bool // the user and one other, so that "you" is the user
	points   []Point
}

// Points returns what the user, who has names, undertook, was asked to do or was promised, and what
// was decided or is blocked. What the meeting itself takes back is left out.
func Points(names []string, turns []Turn, day time.Time) []Point {
	m := meeting{turns: turns}
	var others []string
	for _, t := range turns {
		if !t.Mine && t.Speaker != "" && !slices.Contains(others, t.Speaker) {
			others = append(others, t.Speaker)
			given, _, _ := strings.Cut(t.Speaker, " ")
			m.namesake = m.namesake || Mentions(given, names)
		}
	}
	m.who, m.twoOnly = newPeople(names, others), len(others) == 1 && slices.ContainsFunc(turns, func(t Turn) bool { return t.Mine })
	m.who.room = true
	var under PointKind
	for at, t := range turns {
		p := read(m.who, t.Words, false, Nothing)
		reports, _ := reportsIn(p)
		if kind, isHeading := headingKind(t); isHeading {
			under = kind
			continue
		}
		for i, r := range reports {
			m.takeBack(at, r)
			kind := m.kindOf(at, r, under)
			if kind == 0 || i > 0 && len(m.points) > 0 && m.lastIs(at, kind) && (kind == Resolution || kind == Blocker || r.words() <= fragment) {
				continue
			}
			point := Point{Kind: kind, Turn: at, Sentence: fuller(t.Words, reports, i, kind), Crux: r.crux()}
			if kind != Resolution && kind != Blocker {
				_, point.Due = p.due(r.sentence, day)
			}
			m.points = append(m.points, point)
		}
	}
	return m.points
}

// fragment is so few words that a sentence cannot stand by itself.
const fragment = 5

func (m *meeting) lastIs(turn int, kind PointKind) bool {
	last := m.points[len(m.points)-1]
	return last.Turn == turn && last.Kind == kind
}

// fuller adds its neighbour to a sentence such as "That's decided."
func fuller(words string, reports []report, at int, kind PointKind) string {
	own := reports[at].quote()
	if n := len(things(own)); n > 1 || n == 1 && kind != Resolution || reports[at].words() > 2*fragment {
		return own
	}
	for _, pair := range [][2]int{{at - 1, at}, {at, at + 1}} {
		if pair[0] >= 0 && pair[1] < len(reports) {
			if both := reports[pair[0]].quote() + " " + reports[pair[1]].quote(); len(things(both)) > len(things(own)) && strings.Contains(words, both) {
				return both
			}
		}
	}
	return own
}

var headings = map[PointKind]*regexp.Regexp{
	Expectation: regexp.MustCompile(`^(?:suggested )?(?:action|next steps|to ?do|tasks|follow.?ups|prochaines etapes|proximos pas|nachste schritte|aufgaben|prossimi passi|azioni|tareas|tarefas)`),
	Resolution:  regexp.MustCompile(`^(?:key )?(?:decis|agreed|acuerdos|beschluss|entscheidung)`),
	Blocker:     regexp.MustCompile(`^(?:blocke[rd]|blocages|bloque|blocchi)`),
}

// headingKind reports whether a line of notes is a heading, and what the lines below it are.
func headingKind(t Turn) (kind PointKind, isHeading bool) {
	text := strings.TrimRight(strings.TrimLeft(Fold(t.Words), "# "), ": ")
	short := len(strings.Fields(text)) <= 3 && !listItem.MatchString(text) && !strings.ContainsAny(text, ".:")
	if t.Speaker != "" || !short && !strings.HasPrefix(t.Words, "#") {
		return 0, false
	}
	for kind, heading := range headings {
		if heading.MatchString(text) {
			return kind, true
		}
	}
	return 0, true
}

// kindOf takes what the last heading of the notes announces.
func (m *meeting) kindOf(at int, r report, under PointKind) PointKind {
	const fewest = 3 // words
	switch t := m.turns[at]; {
	case r.words() < fewest && !r.signs.has(settled):
		return 0
	case t.Speaker == "" && m.assigns(r, under):
		return Expectation
	case t.Speaker == "" && (under == Resolution || under == Blocker) && !r.opens[r.first].has(denial):
		return under
	case t.Mine && r.undertakes():
		return Commitment
	case !t.Mine && m.isAskedOfMe(at, r):
		return Expectation
	case r.says(blocked) && !r.says(over) || r.isHeldUp():
		return Blocker
	case r.says(settled) && !r.cues.has(need):
		return Resolution
	case !t.Mine && t.Speaker != "" && r.undertakes() && m.isSaidToMe(at, r):
		return Assurance
	}
	return 0
}

// isSaidToMe is true of a sentence that names the user, or says "you" in answer to them.
func (m *meeting) isSaidToMe(at int, r report) bool {
	afterMe := at > 0 && m.turns[at-1].Mine
	if r.to == toMe || slices.ContainsFunc(r.tokens, func(t token) bool { return t.key == myName }) {
		return !m.namesake || afterMe
	}
	return r.to == toAnyone && r.cues.has(you) && (m.twoOnly || afterMe)
}

// isHeldUp is true of "we can't pour until they have seen it".
func (r report) isHeldUp() bool {
	return r.signs.has(unable) && r.signs.has(pending) && !r.asked && !r.signs.has(onTheSpot|unreal) && r.cues.has(writer)
}

// crux returns the words on which a point turns.
func (r report) crux() string {
	for i, t := range r.tokens {
		if t.opens.has(will|canYou) || r.opens[i].has(blocked|unable|settled|task) {
			return r.text[t.start:min(len(r.text), r.tokens[min(i+2, len(r.tokens)-1)].end)]
		}
	}
	return ""
}

// undertakes is true of a promise to do something after the meeting.
func (r report) undertakes() bool {
	if r.signs.has(onTheSpot|trivial) || r.asked || r.says(settled) && !r.cues.has(when) {
		return false
	}
	return r.promises() && (r.cues.has(when|deed) || r.words() > fragment) || r.cues.has(will) && r.cues.has(when) && r.cues.has(writer) && !r.cues.has(maybe|not|wish)
}

// isAskedOfMe is true of a task for after the meeting. A question that is answered on the spot is none.
func (m *meeting) isAskedOfMe(at int, r report) bool {
	iAnswer := at+1 < len(m.turns) && m.turns[at+1].Mine
	named := r.to == toMe || r.to != toOther && slices.ContainsFunc(r.tokens, func(t token) bool { return t.key == myName })
	if named && m.namesake && !iAnswer || !named && (r.to != toAnyone || !m.twoOnly && (!iAnswer || !r.cues.has(when))) || r.signs.has(onTheSpot|trivial) {
		return false
	}
	if r.tokens[r.first].opens.has(wh) && !r.cues.has(canYou) {
		return false
	}
	requests := r.signs.has(task) || r.cues.has(canYou|please)
	return requests && (named || r.cues.has(you)) && (r.cues.has(when|deed|send|by) || r.words() > fragment+2) || named && r.cues.has(when) && r.cues.has(deed|send|need) && !r.cues.has(will|thanks)
}

// assigns is true of a line of notes that gives the user a task: "Sam will send it", or "Sam: send it" among the action items.
func (m *meeting) assigns(r report, under PointKind) bool {
	me := slices.IndexFunc(r.tokens, func(t token) bool { return t.key == myName })
	if me < 0 {
		return false
	}
	end := me
	for end < len(r.tokens) && r.tokens[end].key == myName {
		end++
	}
	if m.namesake && end-me == 1 {
		return false
	}
	leads := !slices.ContainsFunc(r.tokens[:me], func(t token) bool { return t.word && !t.capital })
	owns := me > 0 && (r.tokens[me-1].key == "(" || r.tokens[me-1].key == ":" || r.tokens[me].mention)
	return under == Expectation && (leads || owns) || leads && end < len(r.tokens) && (r.tokens[end].key == "will" || r.tokens[end].key == "to")
}

// takeBack drops the earlier points that a sentence undoes.
func (m *meeting) takeBack(at int, r report) {
	m.points = slices.DeleteFunc(m.points, func(p Point) bool {
		switch p.Kind {
		case Blocker:
			return r.says(over) && SameMatter(r.text, p.Sentence)
		case Resolution:
			return r.signs.has(reversal) && !r.asked && (at-p.Turn <= 2 || SameMatter(r.text, p.Sentence))
		}
		return r.cues.has(retract|noReply) && r.odds[retracts]+r.odds[excuses] >= retraction && (SameMatter(r.text, p.Sentence) || at-p.Turn <= 1 && len(things(r.text)) == 0)
	})
}

// Unblocks reports whether a later meeting says that a blocker is gone.
func Unblocks(turns []Turn, blocker string) bool {
	return slices.ContainsFunc(turns, func(t Turn) bool {
		reports, _ := reportsIn(parse(people{}, t.Words, false, Nothing))
		return slices.ContainsFunc(reports, func(r report) bool { return r.says(over) && SameMatter(r.text, blocker) })
	})
}
