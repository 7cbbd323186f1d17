package config

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, text string) *Config {
	t.Helper()
	c, err := Parse("/etc/brainsd/brainsd.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTheExampleLoadsAndShowsTheDefaults(t *testing.T) {
	t.Setenv("HOME", "/home/sam")
	c, err := Load("../../configs/brainsd.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	defaults := load(t, "")
	if c.Vault != "/home/sam/brainsd/vault" || c.Vault != defaults.Vault || c.State != defaults.State || c.History != defaults.History ||
		c.Lookback != defaults.Lookback || c.StaleAfter != Duration(30*time.Minute) || c.Log != defaults.Log {
		t.Errorf("example %+v, defaults %+v", c, defaults)
	}
	if file := c.Mail[0].Password.File; file != filepath.Join(filepath.Dir(c.Path), "work.password") || !c.Identity().Owns("sam@okafor.example") {
		t.Errorf("account: %+v", c.Mail[0])
	}
}

func TestOnlyTheDefaultFileMayBeMissing(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HOME", dir)
	t.Setenv("XDG_CONFIG_HOME", dir)
	t.Setenv("BRAINSD_CONFIG", "")
	if _, err := Load(""); err != nil {
		t.Error(err)
	}
	t.Setenv("BRAINSD_CONFIG", filepath.Join(dir, "typo.yaml"))
	if _, err := Load(""); err == nil || !strings.Contains(err.Error(), "typo.yaml") {
		t.Errorf("got %v", err)
	}
}

func TestFaultsNameTheLineAndTheFix(t *testing.T) {
	const account = "mail:\n  - user: a@b.example\n    host: b.example\n    password: {env: P}\n"
	for _, test := range []struct {
		text string
		line int
		fix  string
	}{
		{"vault: v\nlookbak: 3d", 2, `did you mean "lookback"?`},
		{account + "    colour: red", 5, "the keys here are ca_file, domain"},
		{"\nlookback: 30", 2, "such as 30m, 12h or 14d"},
		{"history: 9999y", 1, "200 years"},
		{"timezone: Paris", 1, "Europe/Paris"},
		{"auto_sync: maybe", 1, "true nor false"},
		{"guard:\n  classifier_url: localhost:8080", 2, "http://127.0.0.1:8080"},
		{"guard: {classifier_threshold: 80}", 1, "at most 1"},
		{"guard: {classifier_threshold: high}", 1, "not a number"},
		{"guard: {classifier_labels: []}", 1, "is empty"},
		{"board: {listen: '0.0.0.0:7411'}", 1, "allow_remote"},
		{"board: {listen: ':7411'}", 1, "allow_remote"},
		{"slack: [{name: a}]", 1, "token"},
		{"slack: [{token: {env: T}, api_url: 'http://slack.example/'}]", 1, "unencrypted"},
		{"slack:\n  - token: {env: T}\n    channels:\n      - #ops", 3, "starts a comment"},
		{"mail: [{user: a, host: imap.example, oauth: {client_id: b}}]", 1, "provider: google"},
		{"calendars: [{caldav: {user: a, password: {env: P}}}]", 1, "needs a server"},
		{"transcripts: [{drive: {folders: [Meet Recordings]}}]", 1, "copy the address"},
		{"board: {listen: 7411}", 1, "127.0.0.1:7411"},
		{"board: {hosts: ['desk.example:443']}", 1, "with no port"},
		{"vault: a\nvault: b", 2, "already set on line 1"},
		{"schedule:\n  poll: */5 * * * *", 2, "double quotes"},
		{"me:\n  addresses: [*@sam.example]", 2, "double quotes"},
		{"schedule: {poll: 'CRON_TZ=UTC'}", 1, "set timezone"},
		{"schedule: {poll: '0 7 30 2 *'}", 1, "never comes"},
		{"schedule: {sweep: '0 7 * * 7'}", 1, "Sunday as 0"},
		{"me:\n\tnames: [Sam]", 2, "indent with spaces"},
		{"me:\n  addresses:\n    - sam", 3, "not an address"},
		{"```yaml\nvault: v\n```", 1, "backticks"},
		{"just words", 1, "key: value"},
		{"mail:\n  - user: a@b.example\n    password: {env: P}", 2, "add `host:`"},
		{"mail:\n  - user: a@gmail.com", 2, "{env: NAME}"},
		{"mail:\n  - user: a@gmail.com\n    password: hunter2", 3, "does not go in the settings"},
		{"mail:\n  - user: a@gmail.com\n    password: {command: pass show mail/work}", 3, "write it as a list"},
		{account + "    security: none", 5, "loopback only"},
		{account + "    port: imap", 5, "digits"},
		{account + "    domain: play", 5, "work, life"},
		{account + account[len("mail:\n"):], 5, "its own name"},
	} {
		_, err := Parse("brainsd.yaml", []byte(test.text))
		fault, ok := errors.AsType[*Error](err)
		if !ok || fault.Line != test.line || !strings.Contains(fault.Problem, test.fix) || strings.Contains(fault.Problem, "hunter2") {
			t.Errorf("%q gives %v, want line %d and %q", test.text, err, test.line, test.fix)
		}
	}
}

func TestAPasswordCommandsPathsAreLikeAnyOther(t *testing.T) {
	t.Setenv("HOME", "/home/sam")
	got := load(t, "mail: {user: a@gmail.com, password: {command: [cat, ~/a, b]}}").Mail[0].Password
	if !slices.Equal(got.Command, []string{"cat", "/home/sam/a", "b"}) || got.Dir != "/etc/brainsd" {
		t.Errorf("got %+v", got)
	}
}

func TestProvidersAreKnownFromTheAddress(t *testing.T) {
	for address, want := range map[string]string{
		"a@Gmail.com": "imap.gmail.com", "a@me.com": "imap.mail.me.com", "a@fastmail.fm": "imap.fastmail.com",
		"a@yahoo.co.uk": "imap.mail.yahoo.com", "a@hotmail.fr": "outlook.office365.com", "a@outlook.com": "outlook.office365.com",
		"a@outlook.example": "", "a@yahoo.co.jp": "", "a": "",
	} {
		if got := ProviderOf(address).Host; got != want {
			t.Errorf("%s gives %q, want %q", address, got, want)
		}
	}
}

func TestStaleAfterFollowsThePollSchedule(t *testing.T) {
	for spec, want := range map[string]time.Duration{"@every 1s": 30 * time.Minute, "0 * * * *": 3 * time.Hour, "0 9,17 * * *": 48 * time.Hour} {
		if got := time.Duration(load(t, "schedule: {poll: '"+spec+"'}").StaleAfter); got != want {
			t.Errorf("%s gives %s, want %s", spec, got, want)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const text = "me:\n  names: [Zoé]\nlookback: 2w\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	windows, _ := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	for _, saved := range []string{"\ufeff" + text, utf16, windows, strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, " ", "\u00a0")} {
		if c := load(t, saved); !slices.Equal(c.Me.Names, []string{"Zoé"}) || c.Lookback != Duration(14*day) {
			t.Errorf("%q gives %+v", saved, c)
		}
	}
}

func TestAProviderImpliesItsServerEndpointsAndScope(t *testing.T) {
	c := load(t, `
mail:
  - {user: sam@okafor.example, oauth: {client_id: a, provider: Microsoft, tenant: okafor.example}}
  - {user: sam@home.example, host: imap.gmail.com, oauth: {client_id: b, client_secret: c}}
  - {name: other, user: sam@far.example, host: outlook.office365.com, oauth: {client_id: d, auth_url: "https://far.example/a", token_url: "https://far.example/t"}}`)
	microsoft, google, far := c.Mail[0], c.Mail[1].OAuth, c.Mail[2].OAuth
	if microsoft.Host != OutlookHost || !strings.HasSuffix(microsoft.OAuth.DeviceURL, "/okafor.example/oauth2/v2.0/devicecode") || !slices.Contains(microsoft.OAuth.Scopes, "offline_access") {
		t.Errorf("Microsoft: %+v", microsoft)
	}
	if google.DeviceURL != "" || !slices.Equal(google.Scopes, []string{"https://mail.google.com/"}) || far.DeviceURL != "" {
		t.Errorf("Google: %+v; another cloud: %+v", google, far)
	}
}
