package demo

import (
	"os"
	"path/filepath"
	"time"

	"brainsd/internal/memmail"
)

const threadFile = "thread.eml"

// notes is the vault as its owner keeps it.
var notes = map[string]string{
	".email-agent.yml": "log_folder: \"deals\"\nslug_format: \"YYYY-MM-DD-<short-topic>\"\nfollow_up_definition: any-commitment\n",
	"people/ana-ruiz.md": "---\ntype: person\nname: Ana Ruiz\naliases: [ana@ruizstudio.example]\n---\n\n" +
		"Runs the studio that is redesigning the shop.\n",
	"people/marek-dvorak.md":          "---\ntype: person\nname: Marek Dvorak\naliases: [marek@lindenroofing.example]\n---\n\nRoofer.\n",
	"people/noor-haddad.md":           "---\ntype: person\nname: Noor Haddad\naliases: [noor@tidewater.example]\n---\n\nA former colleague.\n",
	"topics/skylight.md":              "Over the counter, if the landlord agrees.\n",
	"organizations/linden-roofing.md": "---\ntype: organization\nname: Linden Roofing\n---\n\nQuoted for the shop's roof.\n",
}

// writeVault writes the notes, and beside them a reply that carries its history.
func writeVault(dir string, now time.Time) error {
	for name, text := range notes {
		path := filepath.Join(dir, "vault", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	reply := memmail.Letter{
		ID: "skylight-2", Cites: []string{"skylight"}, From: "Ana Ruiz <ana@ruizstudio.example>", To: me, Cc: "noor@tidewater.example",
		Subject: "Re: Skylight for the shop", Date: now.AddDate(0, 0, -8),
		Body: "Hi Sam,\n\nThe landlord approved the skylight at 2,900. Marek will measure the opening tomorrow.\n\nBest,\nAna\n\n" +
			"On " + now.AddDate(0, 0, -9).Format("Mon, 2 Jan 2006 at 15:04") + ", " + me + " wrote:\n" +
			"> Linden Roofing can fit it along with the roof. Has the landlord answered?\n",
	}
	return os.WriteFile(filepath.Join(dir, threadFile), reply.Bytes(), 0o600)
}
