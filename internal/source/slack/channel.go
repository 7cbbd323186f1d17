package slack

import (
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// channel is any of Slack's conversations.
type channel struct {
	id, name string
	with     string // the other person, if it is a direct message
	group    bool   // it is a group message
	favoured bool   // it is a priority channel
}

// private reports whether all of it is one conversation. In a channel, each thread is.
func (c channel) private() bool { return c.with != "" || c.group }

func (c channel) room() store.Room {
	if c.with != "" {
		return store.Direct
	}
	return store.Group
}

// key returns the id of the chat that a thread belongs to.
func (c channel) key(root string) string {
	switch {
	case c.with != "":
		return idAddress(c.with)
	case c.group:
		return c.id + message.SlackDomain
	}
	return message.ThreadKey(c.id+message.SlackDomain, root)
}

func (c channel) messageID(ts string) string { return c.id + "/" + ts }

// title turns a group's name, such as mpdm-ana--bob-1, into its members'.
func (c channel) title(p people) string {
	switch {
	case c.with != "":
		return p.name(c.with)
	case c.group:
		return strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(c.name, "mpdm-"), "-1"), "--", ", ")
	}
	return "#" + c.name
}

// How long after a message another in the channel itself may be its response.
const (
	breath     = 5 * time.Minute // by the same person
	soon       = 4 * time.Hour   // if it mentions nobody
	eventually = 4 * 24 * time.Hour
)

// sequels returns the pairs of threads that are one conversation of mine, since people also answer in the channel
// itself. A message follows one that called its author, if it names that one's author, or names nobody and
// either comes next and soon, or opens as an answer does. What an asker soon adds may take the ask back.
func sequels(threads []thread, p people, myNames []string) (pairs [][2]string) {
	const farthest = 200 // messages back
	threads = slices.DeleteFunc(slices.Clone(threads), func(t thread) bool { return !p.said(t[0]) })
	calls := func(m post, user string) bool {
		if user != p.me {
			return m.User == p.me && m.mentions(user)
		}
		_, everyone := m.mentioned()
		return m.mentions(user) || everyone || language.Mentions(m.Text, myNames)
	}
	for i, t := range threads {
		later := t[0]
		named, _ := later.mentioned()
		answers, thanks := language.OpensWithAnswer(later.Text), language.ThanksForAnswer(later.Text)
		for back := 1; back <= min(i, farthest); back++ {
			earlier := threads[i-back][0]
			gap := timeOf(later.TS).Sub(timeOf(earlier.TS))
			follows := len(named) == 0 && (back == 1 && gap <= soon || (back == 1 || gap <= soon) && answers) || slices.Contains(named, earlier.User)
			same := earlier.User == later.User
			if same && later.User != p.me { // a bare mention and then the ask, or an ask and then thanks
				if follows = thanks && gap <= soon && earlier.mentions(p.me); !follows && back == 1 && gap <= breath {
					others, _ := earlier.mentioned()
					follows = slices.Equal(slices.Compact(append(others, named...)), []string{p.me})
				}
			} else {
				follows = follows && !same && gap <= eventually && calls(earlier, later.User) && !slices.Contains(earlier.ReplyUsers, later.User)
			}
			if follows {
				pairs = append(pairs, [2]string{earlier.TS, later.TS})
			}
			if gap > eventually || same && len(named) == 0 { // that one was its author's response
				break
			}
		}
	}
	return pairs
}
