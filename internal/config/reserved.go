package config

import "brainsd/internal/secret"

// Reserved is the part of the settings format that this release accepts but
// does not act on. Nothing in it is passed over in silence: see [Reserved.Unread].
type Reserved struct {
	Slack []struct {
		Name   string     `yaml:"name"`
		Token  secret.Ref `yaml:"token"`
		APIURL string     `yaml:"api_url"`
		Domain string     `yaml:"domain"`
	} `yaml:"slack"`
}

// Unread names the configured sources of messages that this release cannot read.
func (r Reserved) Unread() []string {
	var names []string
	for _, workspace := range r.Slack {
		names = append(names, "slack/"+workspace.Name)
	}
	return names
}
