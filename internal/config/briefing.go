package config

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"brainsd/internal/secret"
)

// The channels of the sources that bring no messages. Each such source is named channel/name.
const (
	CalendarChannel   = "calendar"
	TranscriptChannel = "transcripts"
)

// Briefing tunes the morning briefing.
type Briefing struct {
	Deadline Duration `yaml:"deadline"` // for each source's read
	Words    int      `yaml:"words"`    // beyond which the rest is folded
	Escalate Interest `yaml:"escalate"`
	Share    Interest `yaml:"share"`
}

// Interest picks what goes into a section, beside what always does.
type Interest struct {
	People   []string `yaml:"people"` // full names, addresses or "*@domain"
	Keywords []string `yaml:"keywords"`
}

func defaultBriefing() Briefing { return Briefing{Deadline: Duration(2 * time.Minute), Words: 400} }

// Calendar is an ICS feed or file.
type Calendar struct {
	Name   string    `yaml:"name"`
	URL    FeedURL   `yaml:"url"`
	File   string    `yaml:"file"`
	CalDAV yaml.Node `yaml:"caldav"` // reserved
}

// Source returns what reports call it.
func (c Calendar) Source() string { return CalendarChannel + "/" + c.Name }

// FeedURL is a feed's address, or where that is kept. Whoever has it can read the calendar.
type FeedURL struct {
	Written string
	Kept    secret.Ref
}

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

// Transcripts is a folder of meeting transcripts.
type Transcripts struct {
	Name   string    `yaml:"name"`
	Folder string    `yaml:"folder"`
	Drive  yaml.Node `yaml:"drive"` // reserved
}

// Source returns what reports call it.
func (t Transcripts) Source() string { return TranscriptChannel + "/" + t.Name }

func (c *Config) completeBriefing(d *decoder) error {
	const fewestWords = 50
	switch {
	case c.Briefing.Deadline == 0:
		return d.fault("briefing.deadline", "is no time at all; write one such as 2m")
	case c.Briefing.Words < fewestWords:
		return d.fault("briefing.words", fmt.Sprintf("is under %d, which leaves room for nothing; write a number such as 400", fewestWords))
	}
	taken := map[string]bool{}
	for _, account := range c.Mail {
		taken[strings.ToLower(account.Name)] = true
	}
	claim := func(key, source string) error {
		if taken[strings.ToLower(source)] {
			return d.fault(key+".name", fmt.Sprintf("two sources are named %q; give each its own name", source))
		}
		taken[strings.ToLower(source)] = true
		return nil
	}
	for i := range c.Calendars {
		key := fmt.Sprintf("calendars[%d]", i)
		if err := c.Calendars[i].complete(d, key, i); err != nil {
			return err
		} else if err := claim(key, c.Calendars[i].Source()); err != nil {
			return err
		}
	}
	for i := range c.Transcripts {
		key := fmt.Sprintf("transcripts[%d]", i)
		if err := c.completeTranscripts(d, key, i); err != nil {
			return err
		} else if err := claim(key, c.Transcripts[i].Source()); err != nil {
			return err
		}
	}
	return nil
}

func (c *Calendar) complete(d *decoder, key string, place int) error {
	if c.Name == "" {
		c.Name = fmt.Sprint(place + 1)
	}
	places := c.URL.Kept.Places()
	for _, set := range []bool{c.URL.Written != "", c.File != "", !c.CalDAV.IsZero()} {
		if set {
			places++
		}
	}
	if places != 1 {
		return d.fault(key, `needs exactly one place; write url: "https://…", url: {env: NAME}, url: {file: PATH} or file: PATH`)
	}
	if _, err := ParseFeedURL(c.URL.Written); err != nil && c.URL.Written != "" {
		return d.fault(key+".url", err.Error())
	}
	// Errors name a file or a variable, and so would show the address.
	if strings.Contains(c.File+c.URL.Kept.File+c.URL.Kept.Env, "://") {
		return d.fault(key, `has an address where a file's or a variable's name belongs; write url: "https://…"`)
	}
	if err := d.resolve(key+".file", &c.File); err != nil {
		return err
	}
	return d.secret(key+".url", &c.URL.Kept)
}

func (c *Config) completeTranscripts(d *decoder, key string, place int) error {
	t := &c.Transcripts[place]
	if t.Name == "" {
		t.Name = fmt.Sprint(place + 1)
	}
	if (t.Folder == "") == t.Drive.IsZero() {
		return d.fault(key, "needs exactly one place; write folder: PATH")
	}
	if err := d.resolve(key+".folder", &t.Folder); err != nil {
		return err
	}
	if t.Folder != "" && (within(t.Folder, c.Inbox) || t.Folder == c.Vault) {
		return d.fault(key+".folder", "is the vault, or lies in the inbox; name a folder of its own")
	}
	return nil
}
