package briefing

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/entities"
	"brainsd/internal/language"
)

const topicsFolder = "topics"

// topicPage is a page of the user's about a topic.
type topicPage struct {
	path, key string
	name      []language.Word
}

func loadTopics(files fs.FS) (pages []topicPage) {
	_ = fs.WalkDir(files, topicsFolder, func(file string, entry fs.DirEntry, err error) error { // most vaults have no such folder
		if err == nil && !entry.IsDir() && strings.EqualFold(path.Ext(file), ".md") && entry.Name()[0] != '.' {
			key := nameKey(strings.TrimSuffix(entry.Name(), path.Ext(file)))
			pages = append(pages, topicPage{file, key, language.Words(strings.ReplaceAll(key, "-", " "))})
		}
		return nil
	})
	return pages
}

// topicsOf returns keys for what a signal is about: its subject, its person, and the entities and topic pages that it names.
func (d *directory) topicsOf(s signal) (keys []string) {
	if key := nameKey(s.subject); key != "" {
		keys = append(keys, key)
	}
	if s.person.page != "" {
		keys = append(keys, nameKey(s.person.text.Plain()))
	}
	words := language.Words(s.subject + ". " + s.words)
	if d.folder != nil {
		for _, m := range d.folder.Find(words) {
			e := m.Candidates[0]
			if bare := e.Type == entities.Person && m.To-m.From == 1; len(m.Candidates) == 1 && !bare && !d.isMe(e.Name) {
				keys = append(keys, nameKey(e.Name))
			}
		}
	}
	for _, page := range d.topics {
		if holds(words, page.name) {
			keys = append(keys, page.key)
		}
	}
	return keys
}

// crossReference ranks higher each signal whose topic also came up in another source, and links that topic's page.
func (d *directory) crossReference(signals []signal, meetings []meeting) {
	const mostLinks = 2
	all := slices.Clone(signals)
	for _, m := range meetings {
		all = append(all, signal{source: m.Calendar, subject: m.Title.String()})
		for _, p := range m.people {
			all = append(all, signal{source: m.Calendar, person: p})
		}
	}
	topics, firstSource, shared := make([][]string, len(all)), map[string]string{}, map[string]bool{}
	for i, s := range all {
		if s.source == "" {
			continue
		}
		topics[i] = d.topicsOf(s)
		for _, key := range topics[i] {
			if firstSource[key] == "" {
				firstSource[key] = s.source
			}
			shared[key] = shared[key] || firstSource[key] != s.source
		}
	}
	for i := range signals {
		own := slices.DeleteFunc(topics[i], func(key string) bool { return !shared[key] })
		if len(own) == 0 {
			continue
		}
		var links []claim.Text
		for _, page := range d.topics {
			if len(links) < mostLinks && slices.Contains(own, page.key) {
				links = append(links, claim.Page(page.path, claim.Value(path.Join(topicsFolder, page.key))))
			}
		}
		signals[i].rank += echoed
		signals[i].claim = signals[i].claim.Tagged(claim.Text{}, claim.Join(" ", links...))
	}
}
