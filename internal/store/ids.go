package store

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The ids that people type. None is ever reused.
type (
	// ItemID is the n of M-n or, counted from promiseIDs, of P-n.
	ItemID int64
	// HeldID is the n of Q-n.
	HeldID int64
	// ReviewID is the n of R-n.
	ReviewID int64
	// ThreadID is the n of T-n, a conversation.
	ThreadID int64
)

// promiseIDs keeps promises' numbers apart from those of the other items.
const promiseIDs ItemID = 1 << 40

func (id ItemID) String() string {
	if id > promiseIDs {
		return "P-" + strconv.FormatInt(int64(id-promiseIDs), 10)
	}
	return "M-" + strconv.FormatInt(int64(id), 10)
}

func (id HeldID) String() string   { return "Q-" + strconv.FormatInt(int64(id), 10) }
func (id ReviewID) String() string { return "R-" + strconv.FormatInt(int64(id), 10) }
func (id ThreadID) String() string { return "T-" + strconv.FormatInt(int64(id), 10) }

// MarshalText makes an id a JSON string.
func (id ThreadID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// MarshalText makes an id a JSON string.
func (id ItemID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// MarshalText makes an id a JSON string.
func (id HeldID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// MarshalText makes an id a JSON string.
func (id ReviewID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// ParseItemID reads P-12, M-12, or just 12 for M-12.
func ParseItemID(text string) (ItemID, error) {
	if m := typedID.FindStringSubmatch(strings.TrimSpace(text)); m != nil && strings.EqualFold(m[1], "P") {
		n, err := strconv.ParseInt(m[2], 10, 64)
		return promiseIDs + ItemID(n), err
	}
	return parseID[ItemID](text, "an item's", "unanswered")
}

// ParseHeldID reads Q-12, or just 12.
func ParseHeldID(text string) (HeldID, error) {
	return parseID[HeldID](text, "a held message's", "guard held")
}

// ParseReviewID reads R-12, or just 12.
func ParseReviewID(text string) (ReviewID, error) {
	return parseID[ReviewID](text, "a question's", "review")
}

// ParseThreadID reads T-12, or just 12.
func ParseThreadID(text string) (ThreadID, error) {
	return parseID[ThreadID](text, "a thread's", "search --json")
}

var typedID = regexp.MustCompile(`^(?:([A-Za-z])-?)?([1-9]\d{0,11})$`)

func parseID[ID interface {
	~int64
	fmt.Stringer
}](text, whose, lister string) (ID, error) {
	example := ID(12).String()
	m := typedID.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil || !strings.HasPrefix(example, strings.ToUpper(m[1])) {
		return 0, fmt.Errorf("%q is not %s id; ids look like %s, and `brainsd %s` lists them", text, whose, example, lister)
	}
	n, err := strconv.ParseInt(m[2], 10, 64)
	return ID(n), err
}
