package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"brainsd/internal/phrase"
	"brainsd/internal/terminal"
)

// asker puts questions on standard error, and reads a line for each.
type asker struct {
	ctx        context.Context
	out        io.Writer
	in         *bufio.Reader
	unattended bool // each takes its usual answer
}

func (c *cli) asker(ctx context.Context, unattended bool) *asker {
	return &asker{ctx, c.stderr, bufio.NewReader(os.Stdin), unattended}
}

func (a *asker) show(render func(*page)) {
	p := &page{width: terminal.Width(a.out)}
	render(p)
	_, _ = lipgloss.Fprint(a.out, p.text.String()) // unseen, a question gets no answer
}

func (a *asker) say(style lipgloss.Style, format string, args ...any) {
	a.show(func(p *page) { p.line(0, say(style, format, args...)) })
}

// read gives up when the context ends, which a read of the terminal would not.
func (a *asker) read(prompt, flag string, hidden bool) (string, error) {
	_, _ = io.WriteString(a.out, terminal.Line(prompt)+" ") // likewise
	lines, stdin := make(chan string, 1), int(os.Stdin.Fd())
	state, notTerminal := term.GetState(stdin)
	if hidden && notTerminal == nil {
		defer term.Restore(stdin, state) //nolint:errcheck // for an interrupt; nothing more can be done
	}
	go func() {
		defer close(lines)
		if hidden && notTerminal == nil {
			if secret, err := term.ReadPassword(stdin); err == nil {
				lines <- string(secret)
			}
		} else if line, err := a.in.ReadString('\n'); err == nil || line != "" {
			lines <- line
		}
	}()
	select {
	case <-a.ctx.Done():
		fmt.Fprintln(a.out)
		return "", a.ctx.Err()
	case line, ok := <-lines:
		if hidden || !ok || notTerminal != nil { // nothing echoed the line's end
			fmt.Fprintln(a.out)
		}
		if !ok {
			return "", usageError{fmt.Errorf("no answer came; answer on a terminal, or give %s", flag)}
		}
		return strings.TrimSpace(line), nil
	}
}

// question is one that a flag can answer.
type question struct {
	prompt, flag string
	given        *string // the flag's value, which is used up by the first try
	usual        string
	hidden       bool
	// take returns why an answer will not do, and the question is then put again.
	take func(answer string) error
}

func (a *asker) ask(q question) error {
	for {
		answer, byFlag := *q.given, *q.given != ""
		if *q.given = ""; !byFlag && !a.unattended {
			prompt := q.prompt + ":"
			if q.usual != "" {
				prompt = q.prompt + " [" + q.usual + "]:"
			}
			var err error
			if answer, err = a.read(prompt, q.flag, q.hidden); err != nil {
				return err
			}
		}
		err := q.take(cmp.Or(answer, q.usual))
		if err == nil || a.ctx.Err() != nil {
			return cmp.Or(a.ctx.Err(), err)
		} else if a.unattended {
			return usageError{fmt.Errorf("%s: %w", q.flag, err)}
		}
		a.say(warning, "! %s.", phrase.Sentence(err.Error()))
	}
}

// agrees takes no answer at all for a no.
func (a *asker) agrees(prompt string, usual bool) bool {
	for !a.unattended {
		answer, err := a.read(prompt+map[bool]string{true: " [Y/n]", false: " [y/N]"}[usual], "--yes", false)
		switch strings.ToLower(answer) {
		case "y", "yes":
			return true
		case "n", "no":
			return false
		case "":
			return usual && err == nil
		}
	}
	return usual
}
