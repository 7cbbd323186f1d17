package store

import "brainsd/internal/message"

// Remark is what an agent has said of a message.
type Remark struct {
	Context, Preview   message.Cleared
	CaseID, ReminderID message.Cleared
	Read               bool
}

// Remark returns zero if nothing was said, or the message is held.
func (t *Tx) Remark(id int64) (Remark, error) {
	return first(rows(t, func(r *Remark) []any {
		return []any{asCleared(&r.Context), asCleared(&r.Preview), asCleared(&r.CaseID), asCleared(&r.ReminderID), &r.Read}
	}, `SELECT context, preview, case_id, reminder_id, read FROM remarks JOIN messages m ON m.id = message WHERE message = ? AND NOT m.held`, id))
}

// SaveRemark stores nothing of a message whose text is gone.
func (t *Tx) SaveRemark(id int64, r Remark) error {
	return t.exec(`INSERT OR REPLACE INTO remarks SELECT id, ?2, ?3, ?4, ?5, ?6 FROM messages WHERE id = ?1 AND NOT erased AND NOT dropped`,
		id, r.Context.String(), r.Preview.String(), r.CaseID.String(), r.ReminderID.String(), r.Read)
}
