package config

import (
	"errors"
	"testing"
	"time"
)

func FuzzParse(f *testing.F) {
	f.Add("me: {names: &n [Sam], phones: ['+1 555 555 0100']}\nlookback: 2w\nschedule: {poll: '@every 1m'}\nmail:\n  - {name: work, host: mail.example, user: sam@okafor.example, password: {env: P}, folders: *n}\n")
	f.Add("calendars: [{name: c, url: 'webcal://cal.example/a.ics'}]\ntranscripts: [{name: z, folder: ~/z}]\n---\nguard: {classifier_threshold: '0,5'}\nboard: {listen: ':0'}\n")
	f.Add("model: {url: 'http://model.example', name: m}\nslack: [{name: s, token: {file: t}}]\ntimezone: Europe/Paris\n")
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Parse("/etc/brainsd.yaml", []byte(text))
		if fault, placed := errors.AsType[*Error](err); err != nil && (!placed || fault.Problem == "") {
			t.Errorf("%v does not say where or what", err)
		} else if err == nil && (c.Timezone.Location == nil || c.State == "" || c.Vault == "" || c.Lookback <= 0) {
			t.Errorf("%+v cannot be run", c)
		}
	})
}

func FuzzDuration(f *testing.F) {
	for _, seed := range []string{"1.5 Days", "1h30m", "200y", "2000000h"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := ParseDuration(text)
		if again, _ := ParseDuration(d.String()); err == nil && (d < 0 || d > maxDuration || again != d) {
			t.Errorf("got %v, and from that %v", d, again)
		}
	})
}

func FuzzSchedule(f *testing.F) {
	for _, seed := range []string{"*/5 7-19 * * mon-fri", "@every 90s", "0 0 29 2 *"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var c Cron
		if now := time.Now(); c.UnmarshalText([]byte(text)) == nil && (!c.Next(now).After(now) || c.longestGap() <= 0) {
			t.Errorf("it next runs at %v, with gaps of %v", c.Next(now), c.longestGap())
		}
	})
}
