package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestATitleAboveAnEncodedMailAndPastedSpacesChangeNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.writeNote(".email-agent.yml", "log_folder:\u00a0deals\n")
	h.writeNote("people/ana.md", "---\ntype: person\nname: Ana Ruiz\n---\n")
	const eml = "From: ana@ruiz.example\nDate: Mon, 2 Mar 2026 10:00:00 +0000\nSubject: Lease\nContent-Transfer-Encoding: base64\n\nQW5hIFJ1aXogd2lsbCBzaWduLgo=\n"
	for name, text := range map[string]string{"a.EML": eml, "a.mbox": "From ana Mon Mar  2 10:00:00 2026\n" + eml} {
		path := filepath.Join(h.dir, name)
		must(t, os.WriteFile(path, []byte("For the lease file\n\n"+text), 0o600))
		has(t, h.run(0, "email-log", path, "--dry-run"), "Ana Ruiz will sign.", "deals/logs")
	}
}
