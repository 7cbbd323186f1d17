package standin

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The people in the workspace. Cy is a guest, whom the list of members lacks and whose address is hidden.
const (
	Me  = "USAM"
	Ana = "UANA"
	Bob = "UBOB"
	Cy  = "UCY"
	Bot = "UBOT"

	token = "xoxp-test"
)

var members = []object{
	{"id": Me, "name": "sam", "profile": object{"real_name": "Sam Okafor", "email": "sam@okafor.example"}},
	{"id": Ana, "name": "ana", "profile": object{"real_name": "Ana Ruiz", "email": "Ana@ruiz.example"}},
	{"id": Bob, "name": "bob", "profile": object{"real_name": "Bob Lindt", "email": "bob@lindt.example"}},
	{"id": Bot, "name": "deploys", "is_bot": true},
	{"id": Cy, "name": "cy", "profile": object{"real_name": "Cy Moor"}},
}

// Post is a message. A channel is "#name", a user's id for a direct message, or "mpdm-…". I am in all but "#outside".
type Post struct {
	Channel, User, Text string
	Age                 time.Duration
	In                  *Post // the first of its thread
	Subtype             string

	TS        string
	edited    string
	reactions []object
}

// Slack gives pages of 15.
type Slack struct {
	faulty
	t        testing.TB
	url      string
	posts    []*Post
	channels []string
	said     int
	noSearch bool
}

// NewSlack starts one.
func NewSlack(t testing.TB, maySearch bool) *Slack {
	s := &Slack{t: t, channels: []string{"#general"}, noSearch: !maySearch}
	server := httptest.NewServer(s.serve(func(w http.ResponseWriter, r *http.Request) {
		body := object{"error": "invalid_auth"}
		if r.FormValue("token") == token || r.Header.Get("Authorization") == "Bearer "+token {
			body = s.call(path.Base(r.URL.Path), r)
		}
		body["ok"] = body["error"] == nil
		answer(w, http.StatusOK, body)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// Settings returns the section `slack:`, with any further keys.
func (s *Slack) Settings(keys ...string) string {
	file := filepath.Join(s.t.TempDir(), "token")
	if err := os.WriteFile(file, []byte(token), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return fmt.Sprintf("slack: [{%s}]", strings.Join(append(keys, fmt.Sprintf("name: fund, api_url: '%s/api/', token: {file: %q}", s.url, file)), ", "))
}

// Say adds a message.
func (s *Slack) Say(p Post) *Post {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if p.In != nil {
		p.Channel = p.In.Channel
	}
	if !slices.Contains(s.channels, p.Channel) {
		s.channels = append(s.channels, p.Channel)
	}
	s.said++
	p.TS = fmt.Sprintf("%d.%06d", time.Now().Add(-p.Age).Unix(), s.said)
	s.posts = append(s.posts, &p)
	slices.SortFunc(s.posts, func(a, b *Post) int { return cmp.Compare(a.TS, b.TS) })
	return &p
}

// Edit changes a message's text, or deletes it if that is empty.
func (s *Slack) Edit(p *Post, text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if p.Text, p.edited = text, fmt.Sprintf("%.6f", float64(time.Now().UnixMicro())/1e6); text == "" {
		s.posts = slices.DeleteFunc(s.posts, func(other *Post) bool { return other == p })
	}
}

// React adds a reaction.
func (s *Slack) React(p *Post, user, emoji string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	p.reactions = append(p.reactions, object{"name": emoji, "count": 1, "users": []string{user}})
}

// ChannelID returns a channel's id.
func ChannelID(channel string) string {
	return map[byte]string{'#': "C", 'U': "D", 'm': "G"}[channel[0]] + strings.ToUpper(strings.NewReplacer("#", "", "-", "").Replace(channel))
}

func shownChannel(channel string) object {
	if channel[0] == 'U' {
		return object{"id": ChannelID(channel), "is_im": true, "user": channel, "members": []string{Me, channel}}
	}
	return object{"id": ChannelID(channel), "name": strings.TrimPrefix(channel, "#"), "is_mpim": channel[0] == 'm', "members": []string{Me, Ana, Bob}}
}

func (s *Slack) shown(p *Post) object {
	o := object{"type": "message", "ts": p.TS, "user": p.User, "text": p.Text, "subtype": p.Subtype, "reactions": p.reactions}
	if p.edited != "" {
		o["edited"] = object{"user": p.User, "ts": p.edited}
	}
	if p.In != nil {
		o["thread_ts"] = p.In.TS
	}
	var users []string
	for _, reply := range s.posts {
		if reply.In == p {
			users = append(users, reply.User)
			o["thread_ts"], o["reply_count"], o["latest_reply"], o["reply_users"] = p.TS, len(users), reply.TS, users[:min(len(users), 5)]
		}
	}
	return o
}

func (s *Slack) where(keep func(*Post) bool) (all []object) {
	for _, p := range s.posts {
		if keep(p) {
			all = append(all, s.shown(p))
		}
	}
	return all
}

func (s *Slack) call(method string, r *http.Request) object {
	page := func(key string, all []object) object {
		some, next := paged(all, r.FormValue("cursor"), 15)
		return object{key: some, "has_more": next != "", "response_metadata": object{"next_cursor": next}}
	}
	here := func(p *Post) bool { return ChannelID(p.Channel) == r.FormValue("channel") }
	switch method {
	case "auth.test":
		return object{"url": "https://fund.slack.example/", "user_id": Me, "team_id": "TFUND"}
	case "users.list":
		return page("members", members[:len(members)-1])
	case "users.info":
		if at := slices.IndexFunc(members, func(u object) bool { return u["id"] == r.FormValue("user") }); at >= 0 {
			return object{"user": members[at]}
		}
		return object{"error": "user_not_found"}
	case "users.conversations":
		var all []object
		for _, c := range s.channels {
			if c != "#outside" {
				all = append(all, shownChannel(c))
			}
		}
		return page("channels", all)
	case "conversations.history":
		all := s.where(func(p *Post) bool {
			return here(p) && (p.In == nil || p.Subtype == "thread_broadcast") && p.TS > r.FormValue("oldest")
		})
		slices.Reverse(all)
		return page("messages", all)
	case "conversations.replies":
		all := s.where(func(p *Post) bool { return here(p) && cmp.Or(p.In, p).TS == r.FormValue("ts") })
		if all == nil {
			return object{"error": "thread_not_found"}
		}
		body := page("messages", all[1:])
		body["messages"] = append(all[:1:1], body["messages"].([]object)...) // every page repeats the parent
		return body
	case "search.messages":
		return s.search(r)
	}
	s.t.Errorf("Slack was sent %s", method)
	return object{"error": "unknown_method"}
}

func (s *Slack) search(r *http.Request) object {
	if s.noSearch {
		return object{"error": "missing_scope", "needed": "search:read"}
	}
	term, _, _ := strings.Cut(r.FormValue("query"), " ")
	var matches []object
	for _, p := range slices.Backward(s.posts) {
		if strings.Contains(p.Text, term) || term == "from:<@"+p.User+">" || term == "with:<@"+Me+">" && p.Channel == p.User {
			link := "https://fund.slack.example/archives/" + ChannelID(p.Channel) + "/p" + strings.Replace(p.TS, ".", "", 1)
			if p.In != nil {
				link += "?thread_ts=" + p.In.TS
			}
			matches = append(matches, object{"ts": p.TS, "user": p.User, "text": p.Text, "permalink": link, "channel": shownChannel(p.Channel)})
		}
	}
	number, _ := strconv.Atoi(cmp.Or(r.FormValue("page"), "1")) // the client's are numbers
	page, _ := paged(matches, strconv.Itoa((number-1)*15), 15)
	return object{"messages": object{"matches": page, "paging": object{"page": number, "pages": (len(matches) + 14) / 15}}}
}

// Export returns the files of the workspace's export, by their names.
func (s *Slack) Export() map[string][]map[string]any {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	files := map[string][]object{"users.json": members}
	for _, c := range s.channels {
		list := map[byte]string{'#': "channels.json", 'U': "dms.json", 'm': "mpims.json"}[c[0]]
		files[list] = append(files[list], shownChannel(c))
	}
	for _, p := range s.posts {
		folder := strings.TrimPrefix(p.Channel, "#")
		if folder[0] == 'U' {
			folder = ChannelID(folder)
		}
		name := folder + "/" + time.Now().Add(-p.Age).Format(time.DateOnly) + ".json"
		files[name] = append(files[name], s.shown(p))
	}
	return files
}
