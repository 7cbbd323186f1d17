package logs

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"brainsd/internal/config"
)

func TestTailLosesNoLineAcrossRotation(t *testing.T) {
	state := t.TempDir()
	tail := NewTail(state)
	defer tail.Close()
	file := Open(state)
	defer file.Close()

	const lines = 120
	padding := strings.Repeat("x", 100<<10)
	seen := 0
	for i := range lines + 1 {
		if i%10 == 0 {
			got, err := tail.Lines()
			if err != nil {
				t.Fatal(err)
			}
			for _, line := range got {
				if line != fmt.Sprint(seen, " ", padding) {
					t.Fatalf("line %d is %.10q", seen, line)
				}
				seen++
			}
		}
		fmt.Fprintln(file, i, padding)
	}
	if files, _ := filepath.Glob(filepath.Join(state, "*.log")); seen != lines || len(files) < 2 {
		t.Errorf("%d lines were seen, in files %q", seen, files)
	}
}

func TestAPipeGetsPlainTextOrJSON(t *testing.T) {
	var text, structured strings.Builder
	New(config.Log{Format: "text", Level: "info"}, &text).Info("read", "new", 2)
	log := New(config.Log{Format: "json", Level: "warn"}, &structured)
	log.Info("quiet")
	log.Warn("loud")
	var record struct{ Msg string }
	if err := json.Unmarshal([]byte(structured.String()), &record); err != nil || record.Msg != "loud" {
		t.Errorf("JSON: %q, %v", structured.String(), err)
	}
	if !strings.HasSuffix(text.String(), " level=INFO msg=read new=2\n") {
		t.Errorf("text: %q", text.String())
	}
}
