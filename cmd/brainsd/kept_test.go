package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"brainsd/internal/logs"
)

// keptFolder holds a state folder and a vault from each release. None is ever changed or removed.
const keptFolder = "testdata/releases"

// It runs commands in this process too, so it runs alone.
func TestWhatEachReleaseWroteOpensWhole(t *testing.T) {
	if *keepAs != "" {
		keepRelease(t, *keepAs)
	}
	kept, _ := filepath.Glob(keptFolder + "/*.tar.gz") // the pattern is good
	if len(kept) == 0 {
		t.Fatal("no release is kept")
	}
	for _, path := range kept {
		t.Run(filepath.Base(path), func(t *testing.T) {
			h := unpack(t, path)
			expectWhole(h, func(args []string) string {
				_, out := h.try(step{args: args})
				return out
			})
			h.connect().call("check_sender", `{"email": "vera@quillsupplies.example"}`, "trusted")
			// What is expected must hold on any later day.
			h = unpack(t, path)
			_, err := logs.Open(filepath.Join(h.dir, "state")).Write(nil) // its goroutine must start outside the simulation
			must(t, err)
			synctest.Test(t, func(t *testing.T) {
				time.Sleep(time.Until(time.Date(2100, time.January, 1, 12, 0, 0, 0, time.UTC)))
				h.t = t
				expectWhole(h, func(args []string) string {
					var out strings.Builder
					execute(t.Context(), append(args, "--config", filepath.Join(h.dir, "brainsd.yaml")), &out, &out)
					return out.String()
				})
			})
		})
	}
}

func unpack(t *testing.T, path string) *home {
	h := &home{t: t, dir: t.TempDir()}
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	zipped, err := gzip.NewReader(file)
	must(t, err)
	for archive := tar.NewReader(zipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return h
		}
		must(t, err)
		data, err := io.ReadAll(archive)
		must(t, err)
		h.writeNote("../"+header.Name, string(data))
	}
}

// expectWhole looks for all that [keepRelease] did, and then carries on from there.
func expectWhole(h *home, run func(args []string) string) {
	says := func(line string, phrases ...string) {
		h.t.Helper()
		has(h.t, run(strings.Fields(line)), phrases...)
	}
	only := func(pattern string) string {
		names, _ := filepath.Glob(filepath.Join(h.dir, pattern)) // the pattern is good
		if len(names) != 1 {
			h.t.Fatalf("%s matches %q", pattern, names)
		}
		return strings.TrimPrefix(names[0], h.dir)
	}
	log, marek, briefing := h.read("vault/work/log.md"), h.read("vault/people/marek-dvorak.md"), only("vault/briefings/*")

	says("doctor", "database: it is sound")
	says("search slate", "Quote for the roof")
	says("search ladder", "Lena Brandt")
	says("waiting --older", "M-5 Priya Nair")
	says("promises --older", "P-1 to Ingrid Solheim", "I'll send them on Friday.")
	says("muted", "letter@ledger.example", "!theo")
	says("guard blocked", "spam@prizes.example", "!bob")
	says("guard held", "Q-2", "!Q-1")
	says("guard show Q-2", "zeta@quill.example")
	says("review", "R-2 Start a file for Owen Pryce?", "!Keiko")
	says("why M-2", "you marked it answered")
	says("why M-4", "dismissed")

	run([]string{"sweep"})
	says("unanswered --older", "M-1 Ana Ruiz", "M-6 Greta Holm", "M-7 Lena Brandt", "send me the deck", "It blocks the release.",
		"Vera Quill", "M-3 is snoozed until 1 Jan 2999", "!M-2 ", "!M-4 ")
	day := filepath.Base(only("vault/deals/logs/*-skylight-*"))[:len(time.DateOnly)] // ten years on, it would be asked for
	has(h.t, run([]string{"email-log", filepath.Join(h.dir, "thread.eml"), "--date", day}), "a rerun of a logged thread", "has its line already")
	only("vault/deals/logs/*-skylight-*")
	says("undo M-2", "M-2")
	says("review approve R-2", "is now approved")
	has(h.t, h.read("vault/people/owen-pryce.md"), "name:", "Owen Pryce")
	if now := h.read("vault/work/log.md"); !strings.HasPrefix(now, log) || h.read("vault/people/marek-dvorak.md") != marek {
		h.t.Errorf("what the vault held was changed")
	} else {
		has(h.t, now[len(log):], "M-2 undone", "!M-1 ", "!M-7 ")
	}

	// Only a caveat that is remembered is ticked on its old page once it is settled.
	says("guard discard Q-2", "Q-2")
	run([]string{"brief"})
	has(h.t, h.read(briefing), "- [x] 🔴 The guard holds 1")
	only("vault/raw-sources/transcripts/*")
}
