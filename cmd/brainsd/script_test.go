package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH as brainsd, so tests run it as a process.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"brainsd": main}) }

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", env.WorkDir+"/home")
			env.Setenv("BRAINSD_CONFIG", "brainsd.yaml")
			return os.Mkdir(env.WorkDir+"/home", 0o700)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "dated": dated, "zip": zipUp},
	})
}

// exits CODE ARG... runs brainsd and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec("brainsd", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// dated FILE... replaces each ${N} with the date of N hours ago.
func dated(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		text := os.Expand(ts.ReadFile(file), func(name string) string {
			hours, err := strconv.Atoi(name)
			ts.Check(err)
			return time.Now().Add(-time.Duration(hours) * time.Hour).Format(time.RFC1123Z)
		})
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(text), 0o600))
	}
}

// zip ARCHIVE FILE packs a file, after a picture.
func zipUp(ts *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, entry := range [][2]string{{"1-PHOTO.jpg", "\xff\xd8"}, {args[1], ts.ReadFile(args[1])}} {
		file, err := archive.Create(entry[0])
		ts.Check(err)
		_, err = file.Write([]byte(entry[1]))
		ts.Check(err)
	}
	ts.Check(archive.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o600))
}
