// Package service has systemd or launchd run the daemon for the user.
package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/google/renameio/v2"

	"brainsd/internal/config"
	"brainsd/internal/terminal"
)

const (
	unit = "brainsd.service"
	// label is the agent's.
	label = "brainsd"
)

// Manager is systemd or launchd.
type Manager struct{ launchd bool }

// For returns the manager of an operating system, as Go names it.
func For(system string) (Manager, error) {
	if system != "linux" && system != "darwin" {
		return Manager{}, fmt.Errorf("%q has no service file; write linux or darwin", system)
	}
	return Manager{system == "darwin"}, nil
}

// Path returns where the user's service file goes.
func (m Manager) Path() (string, error) {
	if m.launchd {
		home, err := os.UserHomeDir()
		return filepath.Join(home, "Library", "LaunchAgents", label+".plist"), err
	}
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "systemd", "user", unit), err
}

func domain() string { return "gui/" + strconv.Itoa(os.Getuid()) }

// target is the agent as launchctl names it.
func target() string { return domain() + "/" + label }

func (m Manager) call(ctx context.Context, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "systemctl", append([]string{"--user"}, args...)...)
	if m.launchd {
		command = exec.CommandContext(ctx, "launchctl", args...)
	}
	out, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("`%s` failed (%s)", strings.Join(command.Args, " "), cmp.Or(terminal.Line(string(out)), err.Error()))
	}
	return string(out), err
}

// Running reports whether the manager has the daemon up.
func (m Manager) Running(ctx context.Context) bool {
	if m.launchd {
		out, _ := m.call(ctx, "print", target()) // it fails if the agent is not loaded
		return strings.Contains(out, "state = running")
	}
	_, err := m.call(ctx, "is-active", unit)
	return err == nil
}

// Restart is the command that starts the service anew.
func (m Manager) Restart() string {
	if m.launchd {
		return "launchctl kickstart -k " + target()
	}
	return "systemctl --user restart brainsd"
}

// Installed returns the user's service file, or nothing if there is none.
func (m Manager) Installed() string {
	path, _ := m.Path()          // with no home there is none
	data, _ := os.ReadFile(path) // likewise
	return string(data)
}

// Install writes the service file, and starts the daemon from it, now and at each login. It may be repeated.
func (m Manager) Install(ctx context.Context, binary string, settings *config.Config) (path string, err error) {
	if strings.Contains(binary, "/go-build") {
		return "", errors.New("this binary is one that `go run` deletes; run `go install ./cmd/brainsd`, and then this command again")
	}
	text, err := m.Render(binary, settings)
	if err = cmp.Or(Unseen(settings), err); err != nil {
		return "", err
	}
	if !m.launchd {
		if _, err := m.call(ctx, "show-environment"); err != nil {
			return "", fmt.Errorf("%w, so systemd runs no services for you here; log in directly and not through su or sudo, "+
				"or as root enable the system unit brainsd@USER, or start `brainsd run` some other way", err)
		}
	}
	if path, err = m.Path(); err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		err = renameio.WriteFile(path, []byte(text), 0o644, renameio.WithTempDir(filepath.Dir(path)))
	}
	if err != nil {
		return "", fmt.Errorf("%w; check that you may write there", err)
	}
	steps := [][]string{{"daemon-reload"}, {"enable", unit}, {"restart", unit}}
	if m.launchd {
		m.unload(ctx)
		steps = [][]string{{"enable", target()}, {"bootstrap", domain(), path}}
	}
	for _, step := range steps {
		if _, err := m.call(ctx, step...); err != nil {
			return path, fmt.Errorf("%s is written, but %w; `brainsd doctor` may show why", path, err)
		}
	}
	return path, nil
}

// unload waits for the agent to go, since launchd refuses to load one that is still leaving.
func (m Manager) unload(ctx context.Context) {
	const tries = 60
	_, err := m.call(ctx, "bootout", target()) // it fails if the agent is not loaded
	for i := 0; err == nil && i < tries; i++ {
		if _, err = m.call(ctx, "print", target()); err == nil {
			time.Sleep(200 * time.Millisecond)
		}
	}
}

// Uninstall stops the service and removes its file. It reports whether there was one.
func (m Manager) Uninstall(ctx context.Context) (path string, removed bool, err error) {
	if path, err = m.Path(); err != nil {
		return "", false, err
	} else if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return path, false, nil
	}
	if m.launchd {
		m.unload(ctx)
	} else if _, err := m.call(ctx, "disable", "--now", unit); err != nil && m.Running(ctx) {
		return path, false, fmt.Errorf("%w; stop it yourself, and run this again", err)
	}
	if err := os.Remove(path); err != nil {
		return path, false, err
	}
	if !m.launchd {
		_, _ = m.call(ctx, "daemon-reload") // systemd also finds out at the next login
	}
	return path, true, nil
}

// Binary returns the path by which this program was started, if that is a link that an upgrade will move along.
func Binary() (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	typed, _ := exec.LookPath(os.Args[0]) // what is not found is not the same file
	own, _ := os.Stat(binary)
	if info, err := os.Stat(typed); err == nil && os.SameFile(info, own) {
		return filepath.Abs(typed)
	}
	return binary, nil
}
