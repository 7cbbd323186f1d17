package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"brainsd/internal/secret"
)

// The channels of the sources that bring no messages. Each such source is named channel/name.
const (
	CalendarChannel   = "calendar"
	TranscriptChannel = "transcripts"
)

// Calendar is an ICS feed or file, or a CalDAV account.
type Calendar struct {
	Name   string `yaml:"name"`   // reports call it `calendar/NAME`
	URL    Value  `yaml:"url"`    // an ICS feed's address; a secret, or the text itself
	File   string `yaml:"file"`   // an .ics file
	CalDAV CalDAV `yaml:"caldav"` // an account on [a CalDAV server](calendars.md#caldav)
}

// CalDAV is an account on a calendar server.
type CalDAV struct {
	URL       string     `yaml:"url"`       // of the server, the account or one calendar; not needed for iCloud or Fastmail
	User      string     `yaml:"user"`      // the login
	Password  secret.Ref `yaml:"password"`  // a secret; use an app password
	Calendars []string   `yaml:"calendars"` // those to read, by name; by default all
}

// Source returns what reports call it.
func (c Calendar) Source() string { return CalendarChannel + "/" + c.Name }

// ParseFeedURL returns the address to fetch. Its error does not repeat the text.
func ParseFeedURL(text string) (*url.URL, error) {
	u, err := url.Parse(strings.Trim(text, `"'<> `))
	if err == nil && (u.Scheme == "webcal" || u.Scheme == "webcals") {
		u.Scheme = "https"
	}
	switch {
	case err != nil || !isWebAddress(u.String()):
		return nil, errors.New("is not a feed's address; write one that starts with https:// or webcal://, or use `file:`")
	case u.Scheme == "http" && !isLoopback(u.Hostname()):
		return nil, errors.New("would travel unencrypted, and it is a secret; write https:// in place of http://")
	}
	return u, nil
}

func (c *Calendar) complete(d *decoder, key string, place int) error {
	c.Name = cmp.Or(c.Name, fmt.Sprint(place+1))
	places := c.URL.Kept.Places()
	for _, set := range []bool{c.URL.Written != "", c.File != "", d.has(key + ".caldav")} {
		if set {
			places++
		}
	}
	if places != 1 {
		return d.fault(key, `needs exactly one place; write url: "https://…", url: {env: NAME}, url: {file: PATH}, file: PATH or caldav: {…}`)
	} else if d.has(key + ".caldav") {
		return c.CalDAV.complete(d, key+".caldav")
	}
	if _, err := ParseFeedURL(c.URL.Written); err != nil && c.URL.Written != "" {
		return d.fault(key+".url", err.Error())
	}
	// Errors name a file or a variable, and so would show the address.
	if strings.Contains(c.File+c.URL.Kept.File+c.URL.Kept.Env, "://") {
		return d.fault(key, `has an address where a file's or a variable's name belongs; write url: "https://…"`)
	}
	return cmp.Or(d.resolve(key+".file", &c.File), d.secret(key+".url", &c.URL.Kept))
}

func (c *CalDAV) complete(d *decoder, key string) error {
	if c.URL = cmp.Or(c.URL, ProviderOf(c.User).CalDAV); c.URL == "" || c.User == "" {
		return d.fault(key, `needs a server and a login; write {url: "https://…", user: NAME, password: {file: PATH}}`)
	}
	return cmp.Or(d.private(key+".url", c.URL), d.oneSecret(key+".password", &c.Password))
}

// Transcripts is a folder of meeting transcripts, on this machine or in Google Drive.
type Transcripts struct {
	Name   string `yaml:"name"`   // reports call it `transcripts/NAME`
	Folder string `yaml:"folder"` // a folder to watch
	Drive  Drive  `yaml:"drive"`  // folders in [Google Drive](calendars.md#google-drive)
}

// Drive is some folders of Google Drive.
type Drive struct {
	Folders []string `yaml:"folders"` // the link or the id of each
	APIURL  string   `yaml:"api_url"` // by default `https://www.googleapis.com/drive/v3/`
	OAuth   OAuth    `yaml:"oauth"`   // with the keys of `mail[].oauth`
}

// Source returns what reports call it.
func (t Transcripts) Source() string { return TranscriptChannel + "/" + t.Name }

func (t *Transcripts) complete(d *decoder, key string, place int, c *Config) error {
	t.Name = cmp.Or(t.Name, fmt.Sprint(place+1))
	if (t.Folder != "") == d.has(key+".drive") {
		return d.fault(key, "needs exactly one place; write folder: PATH or drive: {…}")
	} else if t.Folder == "" {
		return t.Drive.complete(d, key+".drive")
	}
	if err := d.resolve(key+".folder", &t.Folder); err != nil {
		return err
	}
	if within(t.Folder, c.Inbox) || t.Folder == c.Vault {
		return d.fault(key+".folder", "is the vault, or lies in the inbox; name a folder of its own")
	}
	return nil
}

var driveFolder = regexp.MustCompile(`^(?:https://.*(?:/folders/|[?&]id=))?([\w-]+)(?:[/?&#].*)?$`)

func (v *Drive) complete(d *decoder, key string) error {
	if len(v.Folders) == 0 {
		return d.fault(key, "has no folders; write `folders:` with the link of each, from your browser's address bar")
	}
	for i, folder := range v.Folders {
		m := driveFolder.FindStringSubmatch(folder)
		if m == nil {
			return d.fault(fmt.Sprintf("%s.folders[%d]", key, i), "is neither a folder's link nor its id; open the folder in Drive, and copy the address")
		}
		v.Folders[i] = m[1]
	}
	v.APIURL = strings.TrimSuffix(cmp.Or(v.APIURL, "https://www.googleapis.com/drive/v3"), "/") + "/"
	return cmp.Or(d.private(key+".api_url", v.APIURL), v.OAuth.complete(d, key+".oauth", Google, "https://www.googleapis.com/auth/drive.readonly"))
}
