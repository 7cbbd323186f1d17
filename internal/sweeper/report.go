package sweeper

import (
	"slices"

	"brainsd/internal/board"
	"brainsd/internal/store"
)

// Report is what one sweep did.
type Report struct {
	Flagged  []Change       `json:"flagged"`
	Unsure   []Change       `json:"unsure"`
	Cleared  []Change       `json:"cleared"` // answered or withdrawn
	Updated  []Change       `json:"updated"`
	Waiting  []Change       `json:"waiting"`  // of any sort, to the replies that I am owed
	Promises []Change       `json:"promises"` // likewise
	Skipped  map[string]int `json:"skipped"`  // conversations with news and no item, by reason
	Applied  bool           `json:"applied"`  // false with auto_sync off: the changes are only proposed
	// Deferred is set if an ask waits for another account's read to end.
	Deferred bool `json:"-"`
	// VaultError says why the vault is behind the board. The next sweep catches up.
	VaultError string `json:"vaultError,omitempty"`
	board.Coverage
}

// Change is one change to the board, ready to print or to send over the socket.
type Change struct {
	ID      string       `json:"id,omitempty"`     // absent for a new item that is only proposed
	Review  string       `json:"review,omitempty"` // the question that proposes it, if it is not applied
	Kind    store.Kind   `json:"kind"`
	Action  store.Action `json:"action"`
	Note    string       `json:"note"`
	Source  string       `json:"source"`
	From    string       `json:"from"`
	Subject string       `json:"subject"`
	Ask     string       `json:"ask"`
	Context string       `json:"context"`
}

// Changes returns every change in the report.
func (r Report) Changes() []Change {
	return slices.Concat(r.Flagged, r.Unsure, r.Updated, r.Cleared, r.Waiting, r.Promises)
}

func (r *Report) add(change board.Change, e board.Entry, proposal store.ReviewID) {
	c := Change{
		Kind: e.Kind, Action: change.Action, Note: change.Note, Source: e.Source,
		From: e.From.String(), Subject: e.Subject.String(), Ask: e.Ask.String(), Context: e.Context.String(),
	}
	if e.ID != 0 {
		c.ID = e.ID.String()
	}
	if proposal != 0 {
		c.Review = proposal.String()
	}
	switch a := c.Action; {
	case c.Kind == store.Waiting:
		r.Waiting = append(r.Waiting, c)
	case c.Kind == store.Promise:
		r.Promises = append(r.Promises, c)
	case a == board.Flagged, a == board.Restored:
		r.Flagged = append(r.Flagged, c)
	case a == board.Doubted:
		r.Unsure = append(r.Unsure, c)
	case a == board.Cleared, a == board.Withdrawn:
		r.Cleared = append(r.Cleared, c)
	default:
		r.Updated = append(r.Updated, c)
	}
}
