package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

var must, eventually = mailtest.Must, mailtest.Eventually

// home is a folder with settings, in which the program is run.
type home struct {
	t      *testing.T
	dir    string
	binary string // if it is not the one on the PATH
	env    []string
	user   *syscall.Credential // if it is not the test's
}

// newHome's state folder is too deep for the address of a Unix socket.
func newHome(t *testing.T, accounts ...string) *home {
	h := &home{t: t, dir: t.TempDir()}
	h.configure(accounts...)
	return h
}

var deepState = strings.Repeat("deep/", 20) + "state"

// configure schedules nothing soon, so that whatever happens has another cause.
func (h *home) configure(accounts ...string) {
	text := "vault: vault\ninbox: inbox\nstate: " + deepState + "\nboard: {listen: '127.0.0.1:0'}\nschedule: {poll: '@every 24h', sweep: '@every 24h'}\nmail:\n" + strings.Join(accounts, "")
	must(h.t, os.WriteFile(filepath.Join(h.dir, "brainsd.yaml"), []byte(text), 0o600))
}

func (h *home) command(args ...string) *exec.Cmd {
	command := exec.Command(cmp.Or(h.binary, "brainsd"), append(slices.Clone(args), "--config", filepath.Join(h.dir, "brainsd.yaml"))...)
	command.Env = slices.Concat(os.Environ(), []string{"HOME=" + h.dir, "XDG_CONFIG_HOME="}, h.env)
	command.SysProcAttr = &syscall.SysProcAttr{Credential: h.user}
	return command
}

// run returns a command's standard output and error, after checking its exit code.
func (h *home) run(code int, args ...string) string {
	h.t.Helper()
	return h.finish(h.command(args...), code)
}

func (h *home) finish(command *exec.Cmd, code int) string {
	h.t.Helper()
	out, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != code {
		h.t.Fatalf("%q: %v, want exit code %d\n%s", command.Args[1:], err, code, out)
	}
	return string(out)
}

func (h *home) owed() (subjects []string) {
	h.t.Helper()
	out, _ := h.command("unanswered", "--json").Output() // it exits with 3 until the first poll
	var list struct{ Messages []struct{ Subject string } }
	must(h.t, json.Unmarshal(out, &list))
	for _, m := range list.Messages {
		subjects = append(subjects, m.Subject)
	}
	return subjects
}

func (h *home) awaitOwed(subjects ...string) {
	h.t.Helper()
	eventually(h.t, fmt.Sprintf("%q is owed", subjects), func() bool { return slices.Equal(h.owed(), subjects) })
}

// process is a command that runs in the background.
type process struct {
	*exec.Cmd
	t      *testing.T
	output string // the file that it prints to
}

func (h *home) start(command *exec.Cmd) *process {
	file, err := os.CreateTemp(h.dir, "output")
	must(h.t, err)
	defer file.Close()
	command.Stdout, command.Stderr = file, file
	must(h.t, command.Start())
	h.t.Cleanup(func() {
		if command.ProcessState == nil {
			_ = command.Process.Kill() // it may have just left
			_ = command.Wait()
		}
	})
	return &process{command, h.t, file.Name()}
}

func (p *process) awaitOutput(text string) {
	p.t.Helper()
	eventually(p.t, "it prints "+text, func() bool {
		out, err := os.ReadFile(p.output)
		return err == nil && strings.Contains(string(out), text)
	})
}

// stop checks for a clean exit. One that has to be forced has another code.
func (p *process) stop() {
	p.t.Helper()
	must(p.t, p.Process.Signal(syscall.SIGTERM))
	must(p.t, p.Wait())
}

func awaitIdle(t *testing.T, proxy *mailtest.Proxy, times int) {
	t.Helper()
	eventually(t, "it listens for pushes", func() bool { return len(proxy.Commands("IDLE")) >= times })
}

func TestDovecotPushListsAQuestionAndMyReplyClearsItWithNoFlagChanged(t *testing.T) {
	t.Parallel()
	server := mailtest.NewDovecot(t)
	server.Put("INBOX", mailtest.Note("earlier", time.Hour))
	before := server.Files()
	h := newHome(t, server.Account("work"))
	daemon := h.start(h.command("run"))
	awaitIdle(t, server.Proxy, 2)
	h.run(0, "sweep")
	if after := server.Files(); len(before) != 1 || !slices.Equal(before, after) {
		t.Errorf("the mailbox was %q, and is %q", before, after)
	}

	question := mailtest.Question("Kickoff", time.Minute)
	server.Put("INBOX", question)
	h.awaitOwed("Kickoff")
	server.Put("Outgoing", mailtest.Reply(question))
	h.awaitOwed()
	daemon.stop()
	if files := server.Files(); len(files) != 3 || slices.ContainsFunc(files, func(path string) bool { return !strings.Contains(path, "/new/") }) {
		t.Errorf("a message was marked: %q", files)
	}
}

func TestTheDaemonReconnectsAndCatchesUp(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", mailtest.Question("at start", time.Hour))
	h := newHome(t, server.Account("work"))
	daemon := h.start(h.command("run"))
	h.awaitOwed("at start")
	awaitIdle(t, server.Proxy, 2)
	server.Disconnect()
	server.Put("INBOX", mailtest.Question("in the gap", time.Minute))
	h.awaitOwed("at start", "in the gap")
	daemon.stop()
}

func TestCommandsReachTheOneDaemon(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Refuse("IDLE")
	h := newHome(t, server.Account("work"))
	follower := h.start(h.command("logs", "-f"))
	daemon := h.start(h.command("run"))
	follower.awaitOutput("msg=started")
	eventually(t, "the first sweep is done", func() bool { return strings.Contains(h.run(0, "status"), "sweep: ran") })

	pid := fmt.Sprint("process ", daemon.Process.Pid)
	if out := h.run(1, "run"); !strings.Contains(out, "already running") || !strings.Contains(out, pid) || !strings.Contains(h.run(0, "status"), pid) {
		t.Errorf("a second daemon said: %s", out)
	}
	server.Put("INBOX", mailtest.Question("Kickoff", time.Minute))
	if out := h.run(0, "sweep"); !strings.Contains(out, "M-1 flagged: Ana Ruiz · Kickoff") {
		t.Errorf("sweep said: %s", out)
	}
	daemon.awaitOutput("item=M-1 action=flagged") // so it was the daemon that swept
	follower.awaitOutput("item=M-1 action=flagged")

	entries, err := os.ReadDir(filepath.Join(h.dir, deepState))
	must(t, err)
	for _, entry := range entries {
		if info, err := entry.Info(); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private: %v", entry.Name(), err)
		}
	}

	// A daemon that is killed leaves its socket, which must not get in the way.
	must(t, daemon.Process.Kill())
	_ = daemon.Wait()
	h.run(0, "poll")
	next := h.start(h.command("run", "--json"))
	next.awaitOutput(`"msg":"started"`)
	next.stop()
	follower.stop()
}

func TestHangupReloadsGoodSettingsAndKeepsOldOnesOverBad(t *testing.T) {
	t.Parallel()
	work, other := mailtest.NewServer(t, "Sent"), mailtest.NewServer(t, "Sent")
	other.Put("INBOX", mailtest.Question("second account", time.Minute))
	account := work.Account("work")
	h := newHome(t, account)
	daemon := h.start(h.command("run"))
	awaitIdle(t, work.Proxy, 2)

	h.configure(account, "nonsense: 1\n")
	must(t, daemon.Process.Signal(syscall.SIGHUP))
	daemon.awaitOutput("the old settings are kept")
	work.Put("INBOX", mailtest.Question("first account", time.Hour))
	daemon.awaitOutput("item=M-1")

	h.configure(account, other.Account("home"))
	if out := h.run(0, "status"); !strings.Contains(out, "kill -HUP") {
		t.Errorf("status said: %s", out)
	}
	must(t, daemon.Process.Signal(syscall.SIGHUP))
	h.awaitOwed("first account", "second account")
	daemon.stop()
}

func TestSystemdIsToldAndAStalledFetchDoesNotDelayStopping(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", mailtest.Question("stuck", time.Hour))
	server.SetFault(mailtest.When("stuck", mailtest.StallInMessage(1)))
	dir, err := os.MkdirTemp("/tmp", "notify") //nolint:usetesting // t.TempDir is too long for a socket
	must(t, err)
	defer os.RemoveAll(dir)
	socket, err := net.ListenPacket("unixgram", filepath.Join(dir, "socket"))
	must(t, err)
	defer socket.Close()
	must(t, socket.SetDeadline(time.Now().Add(time.Minute)))
	await := func(state string) {
		for buffer := make([]byte, 100); ; {
			n, _, err := socket.ReadFrom(buffer)
			must(t, err)
			if string(buffer[:n]) == state {
				return
			}
		}
	}

	h := newHome(t, server.Account("work", "timeout: 1h"))
	command := h.command("run")
	command.Env = append(command.Env, "NOTIFY_SOCKET="+socket.LocalAddr().String(), "WATCHDOG_USEC=3000000")
	daemon := h.start(command)
	await("READY=1")
	eventually(t, "the fetch stalls", func() bool { return server.Sent() > 10_000 })
	await("WATCHDOG=1")
	await("WATCHDOG=1")
	daemon.stop()
	await("STOPPING=1")
}

func TestTheUnitRestartsADaemonThatTheWatchdogAborted(t *testing.T) {
	t.Parallel()
	unit, err := os.ReadFile("../../deploy/brainsd.service")
	must(t, err)
	setting := func(key string) string {
		_, rest, _ := strings.Cut(string(unit), "\n"+key+"=")
		value, _, _ := strings.Cut(rest, "\n")
		return value
	}
	h := newHome(t)
	run := h.command("run")
	command := exec.Command("sh", append([]string{"-c", `ulimit -c 0 && exec "$@"`, "sh"}, run.Args...)...)
	command.Env = slices.Concat(run.Env, []string{"GOTRACEBACK=single"}, strings.Fields(setting("Environment")))
	daemon := h.start(command)
	daemon.awaitOutput("msg=started")
	must(t, daemon.Process.Signal(syscall.SIGABRT))
	if err := daemon.Wait(); err == nil || fmt.Sprint(daemon.ProcessState.ExitCode()) == setting("RestartPreventExitStatus") {
		t.Errorf("it ended with %v, after which systemd would not restart it", err)
	}
}
