package emaillog

import (
	"context"
	"slices"
	"strings"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/model"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// question returns what the model may read of the thread.
func (p *plan) question() model.Thread {
	return model.Thread{Subject: subjectOf(p.thread.Letters), Letters: each(p.letters, func(m letter) model.Letter {
		return model.Letter{From: m.Name.Shorten(nameLength), Words: m.Body.Lines(m.prose)}
	})}
}

// hearModel lets what the model has already said of a thread into its entry, and reports
// whether it has yet to be asked. The model has no say in any entity's file.
func (l *Logger) hearModel(ctx context.Context, p *plan) (ask bool, err error) {
	if l.model == nil || p.letters == nil {
		return false, nil
	}
	var digest model.Digest
	err = l.store.View(ctx, func(tx *store.Tx) (err error) {
		digest, ask, err = l.model.Digest(tx, p.question())
		return err
	})
	if err != nil {
		return false, err
	}
	updates := l.summariesOf(p.letters, digest.Updates)
	switch failure := l.model.Failure(); {
	case len(updates) > 0:
		p.report.Updates = updates
		p.report.note("The Update is in the words of the model %s, each point with the sentence that it rests on.", l.model.Name())
	case l.dryRun && ask:
		p.report.note("A dry run asks the model nothing, so the Update is the built-in one.")
	case failure != nil:
		p.report.note("The Update is the built-in one: %s.", failure)
	default:
		p.report.note("The Update is the built-in one: the model has given none that could be used.")
	}
	for _, passage := range digest.FollowUps {
		// Who will act and when is read by code, as for any other.
		m := p.letters[passage.Letter]
		if s, ok := m.sentenceWith(passage.Quote); ok {
			promise, _ := language.FollowUpIn(s, m.day)
			f := l.followUp(m, s, promise)
			if f.ByModel = true; f.Quote != "" && !slices.ContainsFunc(p.report.FollowUps, func(g FollowUp) bool { return g.Quote == f.Quote }) {
				p.report.FollowUps = append(p.report.FollowUps, f)
			}
		}
	}
	return ask, nil
}

func (l *Logger) summariesOf(letters []letter, passages []model.Passage) (updates []Update) {
	for _, passage := range slices.SortedStableFunc(slices.Values(passages), func(a, b model.Passage) int { return a.Letter - b.Letter }) {
		if s, ok := letters[passage.Letter].sentenceWith(passage.Quote); ok {
			u := l.update(letters[passage.Letter], s)
			if u.Summary = vault.Inert(passage.Summary.String()); u.Quote != "" {
				updates = append(updates, u)
			}
		}
	}
	return updates
}

// sentenceWith returns the whole statement that some words are part of, so that no "not" is cut from a quote.
func (m letter) sentenceWith(words message.Cleared) (language.Sentence, bool) {
	i := slices.IndexFunc(m.sentences, func(s language.Sentence) bool {
		return s.Form == language.Statement && strings.Contains(message.OneLine(s.Text), words.String())
	})
	if i < 0 {
		return language.Sentence{}, false
	}
	return m.sentences[i], true
}
