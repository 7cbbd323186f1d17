package config

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/secret"
)

const (
	minStaleAfter = 30 * time.Minute
	maxWaitDays   = 20
)

var ownAddress = regexp.MustCompile(`^(?:\*|[^\s@*<>,;]+)@[^\s@*<>,;]+$`)

// complete checks what was decoded and fills in the values that depend on others.
func (c *Config) complete(d *decoder) error {
	for _, folder := range []struct {
		key  string
		path *string
	}{{"vault", &c.Vault}, {"inbox", &c.Inbox}, {"state", &c.State}} {
		if *folder.path == "" {
			return d.fault(folder.key, "is empty; name a folder, or remove the line for the default")
		}
		if err := d.resolve(folder.key, folder.path); err != nil {
			return err
		}
	}
	// The daemon moves whatever it finds in the inbox.
	if within(c.Inbox, c.Vault) || within(c.Vault, c.Inbox) || within(c.State, c.Inbox) {
		return d.fault("inbox", "overlaps the vault or holds the state folder; name a folder of its own, outside the vault")
	}
	for i, address := range c.Me.Addresses {
		if !ownAddress.MatchString(address) {
			return d.fault(fmt.Sprintf("me.addresses[%d]", i),
				fmt.Sprintf(`%q is not an address; write a list such as [you@home.example, "*@yours.example"]`, address))
		}
	}
	if err := d.oneOf("log.format", &c.Log.Format, "text", "json"); err != nil {
		return err
	}
	if err := d.oneOf("log.level", &c.Log.Level, "info", "debug", "warn", "error"); err != nil {
		return err
	}
	if err := c.Guard.check(d); err != nil {
		return err
	}
	if err := c.Board.complete(d); err != nil {
		return err
	}
	if c.WaitDays < 0 || c.WaitDays > maxWaitDays {
		return d.fault("wait_days", fmt.Sprintf("must be from 0 to %d; write a number of working days, such as 2", maxWaitDays))
	}
	if err := c.Model.complete(d); err != nil {
		return err
	}
	if err := c.EmailLog.check(d); err != nil {
		return err
	}
	if err := c.completeWhatsApp(d); err != nil {
		return err
	}
	if c.StaleAfter == 0 {
		c.StaleAfter = Duration(max(minStaleAfter, 3*c.Schedule.Poll.longestGap()))
	}
	if c.Retention != 0 && c.Retention < c.Lookback {
		return d.fault("retention", "is shorter than lookback, which needs that text; write a longer time, such as 1y")
	}
	return cmp.Or(d.command("notify.command", c.Notify.Command), c.Briefing.check(d), c.completeSources(d))
}

func (c *Config) completeSources(d *decoder) (first error) {
	taken := map[string]bool{}
	// Names become file names, which macOS compares without case.
	claim := func(key string, err error, source string) {
		if err == nil && taken[strings.ToLower(source)] {
			err = d.fault(key+".name", fmt.Sprintf("two sources are named %q; give each its own name", source))
		}
		taken[strings.ToLower(source)], first = true, cmp.Or(first, err)
	}
	for i := range c.Mail {
		key := fmt.Sprintf("mail[%d]", i)
		err := c.Mail[i].complete(d, key)
		claim(key, err, c.Mail[i].Name)
	}
	for i := range c.Slack {
		key := fmt.Sprintf("slack[%d]", i)
		err := c.Slack[i].complete(d, key, i)
		claim(key, err, c.Slack[i].Source())
	}
	for i := range c.Calendars {
		key := fmt.Sprintf("calendars[%d]", i)
		err := c.Calendars[i].complete(d, key, i)
		claim(key, err, c.Calendars[i].Source())
	}
	for i := range c.Transcripts {
		key := fmt.Sprintf("transcripts[%d]", i)
		err := c.Transcripts[i].complete(d, key, i, c)
		claim(key, err, c.Transcripts[i].Source())
	}
	return first
}

// has reports whether the file sets a key.
func (d *decoder) has(key string) bool { return d.lines[key] != 0 }

func within(path, folder string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rest)
}

// resolve makes a path absolute, starting from the settings file's folder.
func (d *decoder) resolve(key string, path *string) error {
	if *path == "" {
		return nil
	}
	abs, err := resolve(*path, filepath.Dir(d.path))
	if err != nil {
		return d.fault(key, err.Error())
	}
	*path = abs
	return nil
}

// secret makes the paths in a secret's place absolute.
func (d *decoder) secret(key string, ref *secret.Ref) error {
	if err := d.resolve(key+".file", &ref.File); err != nil {
		return err
	}
	ref.Dir = filepath.Dir(d.path)
	err := d.command(key+".command", ref.Command)
	if ref.Places() > 0 {
		d.secrets = append(d.secrets, Secret{*ref, key, d.lines[key]})
	}
	return err
}

func (d *decoder) command(key string, words []string) error {
	for i, word := range words {
		if strings.HasPrefix(word, "~/") {
			if err := d.resolve(key, &words[i]); err != nil {
				return err
			}
		}
	}
	if len(words) == 1 && strings.Contains(strings.Split(words[0], "/")[0], " ") {
		return d.fault(key, "no shell splits this into words; write it as a list, such as [pass, show, mail]")
	}
	return nil
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && address.Hostname() != "" && (address.Scheme == "http" || address.Scheme == "https")
}

// oneOf checks a choice. The first is the default.
func (d *decoder) oneOf(key string, value *string, choices ...string) error {
	if *value == "" {
		*value = choices[0]
	}
	choice := strings.ToLower(*value)
	if !slices.Contains(choices, choice) {
		return d.fault(key, fmt.Sprintf("%q is not a choice; write one of %s", *value, strings.Join(choices, ", ")))
	}
	*value = choice
	return nil
}
