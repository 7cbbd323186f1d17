package store

import (
	"encoding/json"
	"slices"
	"time"

	"brainsd/internal/message"
)

// Blocked returns the blocked addresses and domains, in order.
func (t *Tx) Blocked() ([]string, error) {
	return values[string](t, `SELECT sender FROM blocked ORDER BY sender`)
}

// Block is a blocked address or domain.
type Block struct {
	Sender  string
	ByAgent time.Time       // when an agent blocked them; zero if the person did
	Note    message.Cleared // the agent's
	Logged  bool            // in the vault
}

// Blocks returns them in order.
func (t *Tx) Blocks() ([]Block, error) {
	return rows(t, func(b *Block) []any { return []any{&b.Sender, asTime(&b.ByAgent), asCleared(&b.Note), &b.Logged} },
		`SELECT sender, agent, note, logged FROM blocked ORDER BY sender`)
}

// Block adds to the blocked senders.
func (t *Tx) Block(b Block) error {
	return t.exec(`INSERT OR IGNORE INTO blocked VALUES (?, ?, ?, 0)`, b.Sender, unix(b.ByAgent), b.Note.String())
}

// MarkBlockLogged records that a block is in the vault.
func (t *Tx) MarkBlockLogged(sender string) error {
	return t.exec(`UPDATE blocked SET logged = 1 WHERE sender = ?`, sender)
}

// Unblock takes from the blocked senders.
func (t *Tx) Unblock(sender string) error {
	if err := t.exec(`INSERT OR IGNORE INTO unblocked VALUES (?)`, sender); err != nil {
		return err
	}
	return t.exec(`DELETE FROM blocked WHERE sender = ?`, sender)
}

// Matters reports whether the person has ever unblocked an address, or has an open item from it.
func (t *Tx) Matters(address string) (bool, error) {
	return value[bool](t, `SELECT EXISTS (SELECT 1 FROM unblocked WHERE sender = ?1)
		OR EXISTS (SELECT 1 FROM items i CROSS JOIN messages m ON m.id = i.message WHERE i.state IN (?2, ?3, ?4) AND m.sender = ?1 AND m.kind <> ?5)`,
		address, Owed, Unsure, Snoozed, message.Posted)
}

// Trusted returns the addresses that a release has trusted.
func (t *Tx) Trusted() ([]string, error) { return values[string](t, `SELECT sender FROM trusted`) }

// Trust adds to the addresses that a release has trusted.
func (t *Tx) Trust(sender string) error {
	return t.exec(`INSERT OR IGNORE INTO trusted VALUES (?)`, sender)
}

// SentMail returns the sender, recipients and kind of each message that the user
// sent, and whether it follows another. Anyone can forge a From line, so on a
// server that line alone is not enough; an export has nothing else to go by.
func (t *Tx) SentMail(me message.Identity) ([]message.Envelope, error) {
	senders, err := values[string](t, `SELECT DISTINCT sender FROM messages`)
	if err != nil {
		return nil, err
	}
	own, err := json.Marshal(slices.DeleteFunc(senders, func(sender string) bool { return !me.Owns(sender) }))
	if err != nil {
		return nil, err
	}
	const columns = `SELECT sender, to_list, cc_list, bcc_list, kind, loose OR refs <> '' FROM messages m `
	sent, err := rows(t, func(e *message.Envelope) []any {
		return []any{&e.From, asList(&e.To), asList(&e.Cc), asList(&e.Bcc), &e.Kind, &e.Reply}
	}, columns+`WHERE sent AND NOT chat UNION ALL `+columns+`
		WHERE sender IN (SELECT value FROM json_each(?)) AND NOT sent
		AND EXISTS (SELECT 1 FROM arrivals a CROSS JOIN sources s ON s.name = a.source WHERE a.message = m.id AND s.address = '')`, string(own))
	return slices.DeleteFunc(sent, func(e message.Envelope) bool { return !me.Wrote(message.Message{Envelope: e, Sent: true}) }), err
}
