package main

import (
	"io"

	"github.com/schollz/progressbar/v3"

	"brainsd/internal/terminal"
)

// progress is a bar on a terminal, and nothing anywhere else. It appears only
// once there is something to count.
type progress struct {
	w     io.Writer
	label string
	bar   *progressbar.ProgressBar
	drawn bool
}

// show draws the count. A total of -1 is unknown. A failure to draw is not worth an error.
func (p *progress) show(done, total int64) {
	if total == 0 || !terminal.Is(p.w) {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.w), progressbar.OptionSetDescription(p.label),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	if total > 0 {
		p.bar.ChangeMax64(total)
		done = min(done, total-1) // a full bar stops for good, and the next folder may add to the total
	}
	_ = p.bar.Set64(done)
	p.drawn = true
}

// replace puts a note in place of a bar that has nothing more to count.
func (p *progress) replace(note string) {
	if p.bar != nil {
		p.clear()
		_, _ = io.WriteString(p.w, note)
		p.drawn = true
	}
}

func (p *progress) clear() {
	if p.drawn {
		_, _ = io.WriteString(p.w, "\r\x1b[K")
	}
	p.bar, p.drawn = nil, false
}
