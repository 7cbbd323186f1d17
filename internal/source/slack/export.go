package slack

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// Limits on one channel of an export, which is held whole.
const (
	maxMessages = 1_000_000
	maxTextMB   = 256
)

// ExportError is what is wrong with an export, or a part of it, with the next step.
type ExportError string

func (e ExportError) Error() string { return string(e) }

// Export is a workspace's export, zipped or unpacked.
type Export struct {
	files fs.FS
	io.Closer
}

// OpenExport returns nil if there is none at a path.
func OpenExport(place string) *Export {
	e := &Export{os.DirFS(place), io.NopCloser(nil)}
	if info, err := os.Stat(place); err == nil && info.Mode().IsRegular() {
		archive, err := zip.OpenReader(place)
		if err != nil {
			return nil
		}
		e = &Export{archive, archive}
	}
	for _, pattern := range []string{"channels.json", "dms.json", "*/channels.json"} { // zipping it again adds a folder
		found, _ := fs.Glob(e.files, pattern) // the pattern is good
		if _, zipped := e.files.(*zip.ReadCloser); found == nil || !zipped && pattern[0] == '*' {
			continue
		}
		if users, _ := fs.Glob(e.files, path.Join(path.Dir(found[0]), "*users.json")); users != nil {
			e.files, _ = fs.Sub(e.files, path.Dir(found[0])) // the name is valid
			return e
		}
	}
	_ = e.Close() // it was only read
	return nil
}

// Import stores every message that a person wrote. A channel that cannot be read whole is left out and named in skipped.
func (e *Export) Import(ctx context.Context, s *store.Store, settings *config.Config, count func(read int, outcome source.Outcome)) (skipped []error, err error) {
	k := keeper{store: s, scanner: guard.New(settings.Guard), identity: settings.Identity(), source: config.SlackExportName, anchor: time.Now(), names: map[string]string{}, count: count}
	if k.people, err = e.people(settings); err != nil {
		return []error{err}, nil
	}
	channels, err := e.channels(settings, k.people)
	if err != nil {
		return []error{err}, nil
	}
	if err := s.Update(ctx, func(tx *store.Tx) error {
		return tx.Register(store.Source{Name: k.source, Channel: config.SlackChannel, Domain: "work"})
	}); err != nil {
		return nil, err
	}
	for _, c := range channels {
		k.names[c.id] = c.name
	}
	for _, c := range channels {
		in := intake{channel: c}
		if in.threads, err = e.threads(c); err != nil {
			skipped = append(skipped, err)
			continue
		} else if !c.private() {
			in.sequels = sequels(in.threads, k.people, settings.Me.Names)
		}
		if err := cmp.Or(k.keep(ctx, in), markCut(ctx, s, in)); err != nil {
			return skipped, err
		}
	}
	return skipped, s.Update(ctx, func(tx *store.Tx) error {
		latest, err := tx.LatestMessage(k.source)
		return cmp.Or(err, tx.Settle(k.source, latest, true))
	})
}

// markCut marks the threads whose replies came after the export's last day.
func markCut(ctx context.Context, s *store.Store, in intake) error {
	return s.Update(ctx, func(tx *store.Tx) (err error) {
		for _, t := range in.threads {
			if t[0].ReplyCount > 0 {
				err = cmp.Or(err, tx.SetBehind(in.key(t[0].TS), in.messageID(t[0].TS), !t.whole()))
			}
		}
		return err
	})
}

func (e *Export) people(settings *config.Config) (people, error) {
	members, err := readJSON[user](e.files, "users.json")
	more, failure := readJSON[user](e.files, "org_users.json")
	p, identity := people{users: map[string]user{}}, settings.Identity()
	var byAddress, byName []string
	for _, u := range append(members, more...) {
		if _, twice := p.users[u.ID]; twice {
			continue
		} else if p.users[u.ID] = u; identity.Owns(strings.ToLower(u.Profile.Email)) {
			byAddress = append(byAddress, u.ID)
		} else if slices.ContainsFunc(identity.Names, func(name string) bool { return strings.EqualFold(name, u.name()) }) {
			byName = append(byName, u.ID)
		}
	}
	for _, mine := range [][]string{byAddress, byName} {
		if p.me == "" && len(mine) == 1 {
			p.me = mine[0]
		}
	}
	if err = cmp.Or(err, failure); err == nil && p.me == "" {
		err = ExportError("nothing shows which of its members you are; add the address or the full name that you have in Slack to `me:` in the settings")
	}
	return p, err
}

func (e *Export) channels(settings *config.Config, p people) (all []channel, err error) {
	type listed struct {
		ID, Name string
		Members  []string
	}
	for _, list := range []string{"channels.json", "groups.json", "mpims.json", "dms.json"} {
		found, err := readJSON[listed](e.files, list)
		if err != nil {
			return nil, err
		}
		for _, l := range found {
			c := channel{id: l.ID, name: l.Name, group: list == "mpims.json"}
			c.favoured = slices.ContainsFunc(settings.Slack, func(w config.Workspace) bool { return w.Favours(c.id, c.name) })
			others := slices.DeleteFunc(slices.Clone(l.Members), func(id string) bool { return id == p.me })
			if list == "dms.json" && len(others) == 1 {
				c.with = others[0]
			}
			// An owner's export has everyone's private conversations.
			mine := list == "channels.json" || len(others) < len(l.Members) || l.Members == nil
			if mine && slackID.MatchString(c.id) && (list != "dms.json" || c.with != "") {
				all = append(all, c)
			}
		}
	}
	return all, nil
}

// threads reads all of a channel's days, since a reply is filed under its own.
func (e *Export) threads(c channel) (threads []thread, err error) {
	folder := cmp.Or(c.name, c.id)
	days, _ := fs.ReadDir(e.files, folder) // a channel with no messages has no folder
	byRoot, total, text := map[string][]post{}, 0, 0
	for _, day := range days {
		if !strings.EqualFold(path.Ext(day.Name()), ".json") || strings.Trim(strings.TrimSuffix(day.Name(), path.Ext(day.Name())), "0123456789-") != "" {
			continue
		}
		posts, err := readJSON[post](e.files, path.Join(folder, day.Name()))
		if total += len(posts); err != nil {
			return nil, err
		} else if total > maxMessages {
			return nil, ExportError(fmt.Sprintf("%q in it is over the limit of a million messages; export a shorter time", folder))
		}
		for _, p := range posts {
			if text += len(p.Text); text > maxTextMB<<20 {
				return nil, ExportError(fmt.Sprintf("%q in it is over the limit of %d MB of text; export a shorter time", folder, maxTextMB))
			} else if timestamp.MatchString(p.root()) && p.Subtype != "message_changed" {
				byRoot[p.root()] = append(byRoot[p.root()], p)
			}
		}
	}
	for _, root := range slices.Sorted(maps.Keys(byRoot)) {
		threads = append(threads, threadOf(root, byRoot[root]))
	}
	return threads, nil
}
