package emaillog

import (
	"context"
	"slices"

	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// known is all that a decision rests on, apart from the entities.
type known struct {
	job
	logged  store.Export // the same thread as it was logged before; only its Source if not
	files   []entryFile  // its entries in the vault
	answers map[questionKey]store.Review
}

type questionKey struct{ kind, key string }

func (l *Logger) gather(ctx context.Context, v *vault.Editor, j job) (k known, err error) {
	k = known{job: j, answers: map[questionKey]store.Review{}}
	err = l.store.View(ctx, func(tx *store.Tx) (err error) {
		if k.logged, err = l.findLogged(tx, j.export); err != nil {
			return err
		}
		if j.resumed {
			k.export = k.logged // as it is now that the lock is held
		}
		for kind, prefix := range map[string]string{kindDate: j.export.Source, kindRelayed: j.export.Source, kindMention: k.logged.Source, kindName: k.logged.Source, kindEntity: ""} {
			decided, err := tx.DecidedReviews(kind, prefix)
			if err != nil {
				return err
			}
			for _, r := range decided {
				k.answers[keyOf(r.Question)] = r
			}
		}
		return nil
	})
	if err == nil {
		k.files, err = l.entries.read(v, k.logged.Source, k.logged.Entry)
	}
	return k, err
}

func (l *Logger) findLogged(tx *store.Tx, e store.Export) (store.Export, error) {
	const mostCandidates = 30
	if logged, err := tx.LoggedExport(e.Source); err != nil || logged.ID != 0 {
		return logged, err
	}
	candidates, err := tx.ExportsMarked(marksOf(e.Letters), mostCandidates)
	if err != nil {
		return store.Export{}, err
	}
	for _, c := range candidates {
		if sameThread(c.Letters, e.Letters, l.settings.Identity()) {
			return c, nil
		}
	}
	// A vault may outlive its state folder. Its entries' names still tell of shorter exports.
	for _, hash := range slices.Backward(hashesOf(e.Letters)) {
		if l.entries.byID[hash[:idLength]] != nil {
			if other, err := tx.LoggedExport(hash); err != nil || other.ID == 0 {
				return store.Export{Source: hash}, err
			}
		}
	}
	return store.Export{Source: e.Source}, nil
}
