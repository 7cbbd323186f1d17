package config

import (
	"gopkg.in/yaml.v3"

	"brainsd/internal/secret"
)

// Reserved is the part of the settings format that this release accepts but
// does not act on. Nothing in it is passed over in silence: see [Reserved.Unread]
// and [Reserved.Unused].
type Reserved struct {
	Slack []struct {
		Name   string     `yaml:"name"`
		Token  secret.Ref `yaml:"token"`
		APIURL string     `yaml:"api_url"`
		Domain string     `yaml:"domain"`
	} `yaml:"slack"`
	Calendars []struct {
		Name   string    `yaml:"name"`
		URL    yaml.Node `yaml:"url"`
		File   string    `yaml:"file"`
		CalDAV yaml.Node `yaml:"caldav"`
	} `yaml:"calendars"`
	Transcripts []struct {
		Name   string    `yaml:"name"`
		Folder string    `yaml:"folder"`
		Drive  yaml.Node `yaml:"drive"`
	} `yaml:"transcripts"`
	Board struct {
		Listen string `yaml:"listen"`
	} `yaml:"board"`
}

// Unread names the configured sources of messages that this release cannot read.
func (r Reserved) Unread() []string {
	var names []string
	for _, workspace := range r.Slack {
		names = append(names, "slack/"+workspace.Name)
	}
	return names
}

// Unused names the other settings that are set and have no effect.
func (r Reserved) Unused() []string {
	var keys []string
	for _, setting := range []struct {
		key string
		set bool
	}{
		{"calendars", len(r.Calendars) > 0},
		{"transcripts", len(r.Transcripts) > 0},
		{"board.listen", r.Board.Listen != ""},
	} {
		if setting.set {
			keys = append(keys, setting.key)
		}
	}
	return keys
}
