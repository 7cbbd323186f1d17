// Package secret fetches passwords from where the settings say they are kept.
package secret

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"brainsd/internal/textfile"
)

// commandTimeout leaves time to answer a password manager's unlock prompt.
const commandTimeout = time.Minute

const maxMB = 1 // of a file, or of a command's output

// Ref says where a secret is kept. Exactly one place is named.
type Ref struct {
	Env     string   `yaml:"env"`
	File    string   `yaml:"file"`
	Command []string `yaml:"command"`

	Dir   string // where the command runs
	Given string // the secret itself, while it is tried before it is saved
}

// Places returns how many places r names.
func (r Ref) Places() int {
	n := 0
	for _, set := range []bool{r.Env != "", r.File != "", len(r.Command) > 0} {
		if set {
			n++
		}
	}
	return n
}

// Read fetches the secret afresh, so a changed password needs no restart. From
// a file or a command it is the first line. No error contains it.
func (r Ref) Read(ctx context.Context) (string, error) {
	switch {
	case r.Given != "":
		return r.Given, nil
	case r.Env != "":
		if value := os.Getenv(r.Env); value != "" {
			return value, nil
		}
		return "", fmt.Errorf("the variable %s is not set; set it, or use {file: PATH}, since a service does not see your shell's variables", r.Env)
	case r.File != "":
		data, err := textfile.ReadFile(r.File, maxMB)
		if err != nil {
			return "", fmt.Errorf("%w; save the secret in that file, readable by you alone", err)
		}
		return firstLine(data, "the file "+r.File)
	case len(r.Command) > 0:
		return r.run(ctx)
	}
	return "", errors.New("none is set; add {env: NAME}, {file: PATH} or {command: [...]} to the settings")
}

func (r Ref) run(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, commandTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, r.Command[0], r.Command[1:]...)
	cmd.Dir = r.Dir
	cmd.WaitDelay = time.Second // an agent that it starts may keep the pipe open
	var out output
	cmd.Stdout = &out
	err := cmd.Run()
	switch {
	case out.tooLarge:
		return "", fmt.Errorf("the output of %s: %w; name a command that prints only the secret", r.Command[0], textfile.TooLarge(maxMB))
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return "", fmt.Errorf("the command %s gave no answer in %s; unlock the password store that it reads", r.Command[0], commandTimeout)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", fmt.Errorf("the command %s failed (%w); run it yourself to see why", r.Command[0], err)
	}
	return firstLine(out.data, "the output of "+r.Command[0])
}

// output refuses what is past the limit, which breaks the command's pipe.
type output struct {
	data     []byte
	tooLarge bool
}

func (o *output) Write(p []byte) (int, error) {
	if o.tooLarge = len(o.data)+len(p) > maxMB<<20; o.tooLarge {
		return 0, textfile.TooLarge(maxMB)
	}
	o.data = append(o.data, p...)
	return len(p), nil
}

func firstLine(data []byte, where string) (string, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return "", fmt.Errorf("decode %s: %w", where, err)
	}
	line, _, _ := strings.Cut(strings.TrimLeft(text, "\r\n"), "\n")
	if line = strings.TrimSpace(line); line == "" {
		return "", fmt.Errorf("%s is empty; put the secret on its first line", where)
	}
	return line, nil
}
