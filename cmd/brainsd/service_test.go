package main

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"brainsd/internal/mailtest"
)

// oddHome has settings and a link to the binary in a folder whose name needs every kind of quoting.
func oddHome(t *testing.T, name string, settings ...string) *home {
	h := &home{t: t, dir: filepath.Join(t.TempDir(), name)}
	must(t, os.Mkdir(h.dir, 0o700))
	h.configure(settings...)
	binary, err := exec.LookPath("brainsd")
	must(t, err)
	h.binary = filepath.Join(h.dir, "brainsd")
	must(t, os.Symlink(binary, h.binary))
	h.env = []string{"PATH=" + h.dir + ":" + filepath.Join(h.dir, "bin")} // the test's binary knows itself only by its name
	return h
}

func TestSystemdAcceptsTheUnits(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("systemd-analyze"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("systemd is not installed")
	}
	verify := func(name, unit string) {
		path := filepath.Join(t.TempDir(), name)
		must(t, os.WriteFile(path, []byte(unit), 0o644))
		if out, err := exec.Command("systemd-analyze", "verify", "--man=no", path).CombinedOutput(); err != nil || strings.Contains(string(out), "brainsd") {
			t.Errorf("%v: %s\n%s", err, out, unit)
		}
	}
	for _, name := range []string{"my 100% files", `it's "$HOME" \ 5%h`} {
		verify("brainsd.service", oddHome(t, name).run(0, "service", "print", "--os", "linux"))
	}
	for _, name := range []string{"brainsd.service", "brainsd@.service"} {
		unit, err := os.ReadFile("../../deploy/" + name)
		must(t, err)
		verify(strings.Replace(name, "@", "@sam", 1), strings.Replace(string(unit), "/usr/bin/brainsd", "/bin/true", 1))
	}
}

func TestTheAgentParsesAndStopsOnBadSettings(t *testing.T) {
	t.Parallel()
	h := oddHome(t, `Sam's <files> & "more"`)
	var plist struct {
		Arguments []string `xml:"dict>array>string"`
	}
	must(t, xml.Unmarshal([]byte(h.run(0, "service", "print", "--os", "darwin")), &plist))
	if want := []string{h.binary, "--config", filepath.Join(h.dir, "brainsd.yaml"), "run", "--launchd"}; !slices.Equal(plist.Arguments, want) {
		t.Fatalf("it runs %q", plist.Arguments)
	}
	h.edit("vault:", "valut:")
	has(t, h.finish(exec.Command(plist.Arguments[0], plist.Arguments[1:]...), 0), "unknown key")
}

func TestTheServiceIsInstalledAndRemoved(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it stands in for systemctl")
	}
	h := oddHome(t, "my files", mailtest.NewServer(t, "Sent").Account("work"), "slack: [{token: {env: SLACK_TOKEN}}]")
	for name, script := range map[string]string{"systemctl": `echo "$*" >>"$HOME/calls"; [ "$2" != is-active ] && [ ! -e "$HOME/no-bus" ]`, "pass": "echo token"} {
		must(t, os.Chmod(h.writeNote("../bin/"+name, "#!/bin/sh\n"+script+"\n"), 0o700))
	}
	has(t, h.run(2, "service", "install"), "line 8: slack[0].token", "SLACK_TOKEN", "{file: PATH}")
	h.edit("{env: SLACK_TOKEN}", "{command: [pass]}")
	noBus := h.writeNote("../no-bus", "")
	has(t, h.run(1, "service", "install"), "runs no services for you here")
	must(t, os.Remove(noBus))

	const unit = ".config/systemd/user/brainsd.service"
	h.run(0, "service", "install")
	has(t, h.read(unit), `ExecStart="`+h.binary+`" --config "`+h.dir+`/brainsd.yaml" run`, `Environment="PATH=`+h.dir+"/bin:", "RestartPreventExitStatus=2")
	has(t, h.read("calls"), "--user daemon-reload\n--user enable brainsd.service\n--user restart brainsd.service\n")
	h.edit("slack:", "# slack:")
	has(t, h.run(1, "doctor"), "it is installed, but the daemon is not running")
	has(t, h.run(0, "service", "uninstall")+h.read("calls"), "stopped and removed", "disable --now")
	has(t, h.run(0, "service", "uninstall"), "No service is installed")
}
