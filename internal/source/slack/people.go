package slack

import (
	"cmp"
	"strings"

	"brainsd/internal/message"
)

// user is a member, as both the API and an export have one.
type user struct {
	ID, Name string
	IsBot    bool `json:"is_bot"`
	Profile  profile
}

type profile struct {
	RealName    string `json:"real_name"`
	DisplayName string `json:"display_name"`
	Email       string
}

func (u user) name() string { return cmp.Or(u.Profile.RealName, u.Profile.DisplayName, u.Name) }

// people is who is in a workspace.
type people struct {
	me    string
	users map[string]user
}

func (p people) name(id string) string { return p.users[id].name() }

func (p people) isBot(id string) bool { return id == "USLACKBOT" || p.users[id].IsBot }

// said reports whether a person wrote a post.
func (p people) said(m post) bool { return m.typed() && !p.isBot(m.User) }

// address is someone's mail address where Slack shows it, which joins them to their file, their mail, and any block or mute.
func (p people) address(id string) string {
	switch email := strings.ToLower(p.users[id].Profile.Email); {
	case id == p.me:
		return message.Me
	case message.IsMailAddress(email) && !strings.ContainsAny(email, " \t\r\n"):
		return email
	}
	return idAddress(id)
}

func idAddress(id string) string { return strings.ToLower(id) + message.SlackDomain }
