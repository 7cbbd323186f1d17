// Package deploy holds the service files. They work as they are for a packaged brainsd, and `service install` fills in other paths.
package deploy

import _ "embed"

// UserUnit is the systemd user unit.
//
//go:embed brainsd.service
var UserUnit string

// Agent is the launchd agent.
//
//go:embed brainsd.plist
var Agent string
