package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brainsd/internal/secret"
)

// Slack's channel, which starts the name of each workspace's source, and the source of its exports.
const (
	SlackChannel    = "slack"
	SlackExportName = "slack-export"
)

// Workspace is one Slack workspace.
type Workspace struct {
	Name     string     `yaml:"name"`     // reports call it `slack/NAME`
	Token    secret.Ref `yaml:"token"`    // a secret: the User OAuth Token
	APIURL   string     `yaml:"api_url"`  // by default `https://slack.com/api/`
	Domain   string     `yaml:"domain"`   // which log its changes go to: `work` by default, or `life`
	Channels []string   `yaml:"channels"` // the priority channels, by name or id, of which everything is read
}

// Source returns what reports call it.
func (w Workspace) Source() string { return SlackChannel + "/" + w.Name }

// Favours reports whether a channel is one of the priority ones.
func (w Workspace) Favours(id, name string) bool {
	return slices.ContainsFunc(w.Channels, func(c string) bool { return c == id || strings.EqualFold(c, name) })
}

func (w *Workspace) complete(d *decoder, key string, place int) error {
	w.Name = cmp.Or(w.Name, fmt.Sprint(place+1))
	w.APIURL = strings.TrimSuffix(cmp.Or(w.APIURL, "https://slack.com/api"), "/") + "/"
	if strings.Contains(w.Name, "/") || strings.Trim(w.Name, ".") == "" {
		return d.fault(key+".name", "names a folder of cursors, so it cannot hold a slash or be only dots; write a plain word")
	}
	for i, channel := range w.Channels {
		if w.Channels[i] = strings.TrimPrefix(channel, "#"); w.Channels[i] == "" {
			return d.fault(key+".channels", "has an empty entry, since # starts a comment; write the names without it")
		}
	}
	return cmp.Or(d.oneSecret(key+".token", &w.Token), d.private(key+".api_url", w.APIURL), d.oneOf(key+".domain", &w.Domain, "work", "life"))
}

// IsChat reports whether a channel's messages come in chats.
func IsChat(channel string) bool { return channel == WhatsAppName || channel == SlackChannel }

// ChannelName returns a channel as people write it.
func ChannelName(channel string) string {
	if channel == WhatsAppName {
		return "WhatsApp"
	}
	return strings.ToUpper(channel[:min(1, len(channel))]) + channel[min(1, len(channel)):]
}
