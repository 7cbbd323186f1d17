package config

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"brainsd/internal/secret"
)

// The providers whose endpoints and scopes are known.
const (
	Google    = "google"
	Microsoft = "microsoft"
)

// OAuth is the user's own registration with a provider.
type OAuth struct {
	ClientID     string   `yaml:"client_id"`     // of your own registration
	ClientSecret Value    `yaml:"client_secret"` // Google's desktop clients have one; a secret, or the text itself
	Provider     string   `yaml:"provider"`      // `google` or `microsoft`, which gives the endpoints and scopes; by default known from the server
	Tenant       string   `yaml:"tenant"`        // your firm's domain or id at Microsoft; by default `common`
	AuthURL      string   `yaml:"auth_url"`      // the authorization endpoint
	TokenURL     string   `yaml:"token_url"`     // the token endpoint; with it, none of the provider's usual endpoints is used
	DeviceURL    string   `yaml:"device_url"`    // the endpoint for `login --device`
	Scopes       []string `yaml:"scopes"`        // in place of the provider's usual ones
}

// Set reports whether the source signs in so.
func (o OAuth) Set() bool { return o.ClientID != "" }

// Value is text that is written in the settings, or kept where a secret is.
type Value struct {
	Written string
	Kept    secret.Ref
}

// complete fills in what the provider implies. googleScope is the one to ask Google for.
func (o *OAuth) complete(d *decoder, key, provider, googleScope string) error {
	if o.ClientID == "" {
		return d.fault(key, "has no client_id; docs/sign-in.md says where to get one")
	}
	if o.Provider = cmp.Or(o.Provider, provider); o.Provider != "" {
		if err := d.oneOf(key+".provider", &o.Provider, Google, Microsoft); err != nil {
			return err
		}
	}
	var usual OAuth
	switch base := "https://login.microsoftonline.com/" + url.PathEscape(cmp.Or(o.Tenant, "common")) + "/oauth2/v2.0/"; o.Provider {
	case Google:
		usual = OAuth{AuthURL: "https://accounts.google.com/o/oauth2/v2/auth", TokenURL: "https://oauth2.googleapis.com/token", Scopes: []string{googleScope}}
	case Microsoft:
		usual = OAuth{
			AuthURL: base + "authorize", TokenURL: base + "token", DeviceURL: base + "devicecode",
			Scopes: []string{"https://outlook.office.com/IMAP.AccessAsUser.All", "offline_access"},
		}
	}
	if o.TokenURL == "" { // or else it is another cloud, and none of the usual endpoints is its
		o.AuthURL, o.TokenURL, o.DeviceURL = cmp.Or(o.AuthURL, usual.AuthURL), usual.TokenURL, cmp.Or(o.DeviceURL, usual.DeviceURL)
	}
	if o.Scopes == nil {
		o.Scopes = usual.Scopes
	}
	if o.TokenURL == "" || o.AuthURL+o.DeviceURL == "" {
		return d.fault(key, "needs its endpoints; write `provider: google` or `provider: microsoft`, or give both auth_url and token_url")
	}
	return cmp.Or(d.private(key+".auth_url", o.AuthURL), d.private(key+".token_url", o.TokenURL), d.private(key+".device_url", o.DeviceURL),
		d.secret(key+".client_secret", &o.ClientSecret.Kept))
}

// private checks an address that is sent a secret. It may be empty.
func (d *decoder) private(key, address string) error {
	switch u, _ := url.Parse(address); {
	case address == "":
	case !isWebAddress(address) || u.User != nil:
		return d.fault(key, "is not a web address, or holds a password; write one such as https://server.example/path")
	case u.Scheme == "http" && !isLoopback(u.Hostname()):
		return d.fault(key, "would be sent a secret unencrypted; write https:// in place of http://")
	}
	return nil
}

// oneSecret checks a secret that must be there.
func (d *decoder) oneSecret(key string, ref *secret.Ref) error {
	if ref.Places() != 1 {
		return d.fault(key, "write exactly one of {env: NAME}, {file: PATH} and {command: [pass, show, mail]}")
	}
	return d.secret(key, ref)
}

// Login is a source that signs in with OAuth.
type Login struct {
	Source string
	Name   string // as it is in the settings
	User   string // whose account it is, if that is known
	OAuth
}

// Login returns how the account signs in, if its OAuth is set.
func (a Account) Login() Login { return Login{a.Name, a.Name, a.User, a.OAuth} }

// Login returns how a folder of Drive signs in.
func (t Transcripts) Login() Login { return Login{t.Source(), t.Name, "", t.Drive.OAuth} }

// FindLogin returns the source that the user means by a name.
func (c *Config) FindLogin(name string) (Login, error) {
	var all []Login
	for _, a := range c.Mail {
		all = append(all, a.Login())
	}
	for _, t := range c.Transcripts {
		all = append(all, t.Login())
	}
	var names []string
	err := error(nil)
	for _, l := range all {
		switch meant := strings.EqualFold(name, l.Source) || strings.EqualFold(name, l.Name) || l.User != "" && strings.EqualFold(name, l.User); {
		case meant && l.Set():
			return l, nil
		case meant:
			err = fmt.Errorf("%s does not sign in with OAuth; to make it, give it `oauth: {client_id: …}` as in docs/sign-in.md", l.Source)
		case l.Set():
			names = append(names, l.Source)
		}
	}
	if names == nil {
		return Login{}, cmp.Or(err, fmt.Errorf("no source in %s has `oauth:`; docs/sign-in.md shows how to add it", c.Path))
	}
	return Login{}, cmp.Or(err, fmt.Errorf("no source is named %q; name one of: %s", name, strings.Join(names, ", ")))
}
