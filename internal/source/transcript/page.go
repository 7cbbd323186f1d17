package transcript

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Pages is the vault's folder of transcripts.
const Pages = "raw-sources/transcripts"

// Publish writes the pages that the vault lacks. It may be repeated after any failure.
// A page that the person has edited or deleted stays as they left it.
func (k Keeper) Publish(ctx context.Context) error {
	var after int64
	var unwritten error // one such page holds up no other
	next := func(tx *store.Tx) (store.Transcript, error) { return tx.NextDueTranscript(after) }
	for {
		if t, err := store.Get(ctx, k.Store, next); err != nil || t.ID == 0 {
			return cmp.Or(err, unwritten)
		}
		err := vault.New(k.Settings.Vault, k.Settings.State).Edit(ctx, func(v *vault.Editor) error {
			t, err := store.Get(ctx, k.Store, next) // again, now that the lock is held
			if err != nil || t.ID == 0 {
				return err
			}
			after = t.ID
			if err := k.write(v, &t); err != nil {
				unwritten = cmp.Or(unwritten, err)
				return nil
			}
			return k.Store.Update(ctx, func(tx *store.Tx) error { return tx.MarkSaved(t) })
		})
		if err != nil {
			return err
		}
	}
}

func (k Keeper) write(v *vault.Editor, t *store.Transcript) error {
	front, body := k.frontmatter(*t), bodyOf(*t)
	digest := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	if t.Page != "" {
		_, err := v.Rewrite(t.Page, func(old string) string {
			if digest(old) != t.Written {
				return old
			}
			return front + body
		})
		if t.Written = digest(front + body); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	}
	stem := path.Join(Pages, t.Day.Format(time.DateOnly)+"-"+cmp.Or(language.Slug(strings.TrimPrefix(t.Meeting.String(), message.Withheld)), "meeting"))
	for n, name := 2, stem; ; n, name = n+1, fmt.Sprintf("%s-%d", stem, n) {
		t.Page, t.Written = name+".md", digest(front+body)
		if err := v.Create(t.Page, []byte(front+body)); !errors.Is(err, fs.ErrExist) {
			return err
		}
		// An interrupted run, or an earlier state folder, may have written it.
		if old, err := v.Text(t.Page); err == nil && strings.Contains(old, body) {
			t.Written = digest(old)
			return nil
		}
	}
}

func (k Keeper) frontmatter(t store.Transcript) string {
	front := fmt.Sprintf("---\ntype: transcript\nsource: %s\nmeeting: %s\ndate: %s\ncaptured: %s\n",
		strconv.Quote(t.Source), strconv.Quote(strings.ReplaceAll(vault.Inert(t.Meeting.String()), `\`, "")),
		t.Day.Format(time.DateOnly), t.Captured.In(k.Settings.Timezone.Location).Format(time.DateOnly))
	if !t.Dated {
		front += "date_from: when the file was saved\n"
	}
	return front + "---\n"
}

func bodyOf(t store.Transcript) string {
	var body strings.Builder
	body.WriteString("\n# " + inert(t.Meeting) + "\n")
	for _, turn := range t.Turns {
		label := ""
		if !turn.Speaker.Empty() {
			label = "**" + inert(turn.Speaker) + "** "
		}
		if turn.At != "" {
			label += "(" + turn.At + ") "
		}
		text := inert(turn.Text)
		if title := strings.TrimLeft(turn.Text.String(), "#"); label == "" && title != turn.Text.String() {
			text = "## " + vault.Inert(title)
		}
		body.WriteString("\n" + label + text + "\n")
	}
	return body.String()
}

func inert(text message.Cleared) string {
	if text.String() == message.Withheld {
		return message.Withheld
	}
	return vault.Inert(text.String())
}
