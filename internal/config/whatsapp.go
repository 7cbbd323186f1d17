package config

import (
	"fmt"
	"os"
	"path/filepath"

	"brainsd/internal/message"
)

// The names of the two sources of WhatsApp messages.
const (
	WhatsAppName   = "whatsapp"
	ChatExportName = "whatsapp-export"
)

// WhatsApp says whether the linked device is used. Left unset, it is from when it is linked.
type WhatsApp struct {
	Enabled bool   `yaml:"enabled"` // `false` turns it off, and `true` makes it a fault not to be linked; by default it is on once linked
	Domain  string `yaml:"domain"`  // which log its changes go to: `life` by default, or `work`
	Off     bool   // enabled is set to false
}

func (c *Config) completeWhatsApp(d *decoder) error {
	_, set := d.lines["whatsapp.enabled"]
	c.WhatsApp.Off = set && !c.WhatsApp.Enabled
	for i, phone := range c.Me.Phones {
		if message.PhoneAddress(phone) == "" {
			return d.fault(fmt.Sprintf("me.phones[%d]", i), fmt.Sprintf(`%q is not a number with its country code; write one such as "+15555550100"`, phone))
		}
	}
	return d.oneOf("whatsapp.domain", &c.WhatsApp.Domain, "life", "work")
}

// DeviceFile returns where the linked device's keys are kept.
func (c *Config) DeviceFile() string { return filepath.Join(c.State, "whatsapp.db") }

// ReadsWhatsApp reports whether the linked device is one of the sources.
func (c *Config) ReadsWhatsApp() bool {
	_, err := os.Stat(c.DeviceFile())
	return c.WhatsApp.Enabled || !c.WhatsApp.Off && err == nil
}
