package slack

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// post is a message, as both the API and an export have it.
type post struct {
	TS          string `json:"ts"` // its time, and its id in its channel
	Thread      string `json:"thread_ts"`
	User        string
	Subtype     string
	Text        string
	Edited      struct{ TS string }
	ReplyCount  int      `json:"reply_count"`
	ReplyUsers  []string `json:"reply_users"`
	LatestReply string   `json:"latest_reply"`
	Files       []file
	Reactions   []reaction
	Profile     profile `json:"user_profile"` // only in an export
}

type file struct{ Name string }

type reaction struct {
	Name  string
	Users []string
}

var timestamp = regexp.MustCompile(`^\d{10}\.\d{1,9}$`) // so that they sort as text

func stamp(t time.Time) string { return fmt.Sprintf("%010d.000000", max(0, t.Unix())) }

func timeOf(ts string) time.Time {
	seconds, err := strconv.ParseFloat(ts, 64)
	if err != nil {
		return time.Time{}
	}
	return time.UnixMilli(int64(seconds * 1000))
}

func (p post) root() string { return cmp.Or(p.Thread, p.TS) }

// typed is false for joins, topics, reminders and what stands for a deleted message.
func (p post) typed() bool {
	return p.User != "" && slices.Contains([]string{"", "thread_broadcast", "file_share", "me_message"}, p.Subtype)
}

// version changes with whatever is stored of it.
func (p post) version(approved bool) string {
	hash := fnv.New64a()
	hash.Write(fmt.Append(nil, p.Text, p.Edited, p.Files, approved))
	return strconv.FormatUint(hash.Sum64(), 36)
}

// replies changes with them.
func (p post) replies() string {
	if p.ReplyCount == 0 {
		return ""
	}
	return fmt.Sprint(p.ReplyCount, " ", p.LatestReply)
}

// "Eyes" and laughter answer nothing.
var approvals = []string{
	"+1", "thumbsup", "thumbsup_all", "ok_hand", "ok", "white_check_mark", "heavy_check_mark", "ballot_box_with_check",
	"heart", "pray", "raised_hands", "clap", "100", "handshake", "saluting_face", "done", "approved", "yes",
}

func (p post) approvedBy(counts func(user string) bool) bool {
	return slices.ContainsFunc(p.Reactions, func(r reaction) bool {
		name, _, _ := strings.Cut(r.Name, "::") // a skin tone follows
		return slices.Contains(approvals, name) && slices.ContainsFunc(r.Users, counts)
	})
}

var (
	markup   = regexp.MustCompile(`<([^<>|]+)(?:\|([^<>]*))?>`)
	unescape = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
)

// mentioned returns the ids of the people whom it mentions, and whether it calls everyone.
func (p post) mentioned() (users []string, everyone bool) {
	seen := map[string]bool{}
	for _, m := range markup.FindAllStringSubmatch(p.Text, -1) {
		if id, ok := strings.CutPrefix(m[1], "@"); ok && !seen[id] {
			users, seen[id] = append(users, id), true
		}
		everyone = everyone || m[1] == "!channel" || m[1] == "!here" || m[1] == "!everyone"
	}
	return users, everyone
}

func (p post) mentions(user string) bool {
	return strings.Contains(p.Text, "<@"+user+">") || strings.Contains(p.Text, "<@"+user+"|")
}

// words returns the text as Slack shows it, with each link's address after its label.
func (p post) words(userName, channelName func(id string) string) string {
	return unescape.Replace(markup.ReplaceAllStringFunc(p.Text, func(whole string) string {
		m := markup.FindStringSubmatch(whole)
		switch target, label := m[1], m[2]; {
		case target[0] == '@':
			return "@" + cmp.Or(userName(target[1:]), label, "someone")
		case target[0] == '#':
			return "#" + cmp.Or(label, channelName(target[1:]), "channel")
		case target[0] == '!': // a group, a date, or everyone
			kind, _, _ := strings.Cut(target[1:], "^")
			return cmp.Or(label, "@"+strings.Replace(kind, "subteam", "group", 1))
		case label == "":
			return target
		case strings.HasSuffix(strings.TrimSuffix(target, "/"), ":"+label), strings.HasSuffix(strings.TrimSuffix(target, "/"), "//"+label):
			return label
		default:
			return label + " (" + target + ")"
		}
	}))
}

// thread is a message and all its replies, oldest first.
type thread []post

// whole is false if it lacks replies that its first message counts. A count may include one that was deleted.
func (t thread) whole() bool {
	return len(t)-1 >= t[0].ReplyCount || t[0].LatestReply != "" && t[len(t)-1].TS >= t[0].LatestReply
}

// threadOf puts posts in order beneath their first, which stands as a blank if it is not among them.
func threadOf(root string, posts []post) thread {
	posts = slices.DeleteFunc(posts, func(p post) bool { return !timestamp.MatchString(p.TS) || p.TS < root })
	slices.SortStableFunc(posts, func(a, b post) int { return cmp.Compare(a.TS, b.TS) })
	if posts = slices.CompactFunc(posts, func(a, b post) bool { return a.TS == b.TS }); len(posts) == 0 || posts[0].TS != root {
		posts = slices.Insert(posts, 0, post{TS: root})
	}
	return posts
}
