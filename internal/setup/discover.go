package setup

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
)

// FindProvider knows one by the address, or else by where its domain's mail is delivered.
func FindProvider(ctx context.Context, address string, lookup func(ctx context.Context, domain string) ([]*net.MX, error)) config.Provider {
	if p := config.ProviderOf(address); p.Host != "" {
		return p
	}
	_, domain, _ := strings.Cut(address, "@")
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	servers, _ := lookup(ctx, domain) // with no answer, the user is asked
	for _, server := range servers {
		for suffix, sample := range map[string]string{
			".google.com.": "@gmail.com", ".googlemail.com.": "@gmail.com", ".outlook.com.": "@outlook.com", ".mx.microsoft.": "@outlook.com",
			".messagingengine.com.": "@fastmail.com", ".icloud.com.": "@icloud.com",
		} {
			if strings.HasSuffix(strings.ToLower(server.Host), suffix) {
				return config.ProviderOf(sample)
			}
		}
	}
	return config.Provider{}
}

// ObsidianVaults returns those that Obsidian has opened and that are still there, the latest first.
func ObsidianVaults() (paths []string) {
	type opened struct {
		Path string
		TS   int64
	}
	settings, _ := os.UserConfigDir() // with no home, none is found
	home, _ := os.UserHomeDir()
	var all []opened
	for _, dir := range []string{settings, filepath.Join(home, ".var/app/md.obsidian.Obsidian/config"), filepath.Join(home, "snap/obsidian/current/.config")} {
		var known struct{ Vaults map[string]opened }
		if data, err := os.ReadFile(filepath.Join(dir, "obsidian", "obsidian.json")); err == nil && json.Unmarshal(data, &known) == nil {
			all = slices.AppendSeq(all, maps.Values(known.Vaults))
		}
	}
	slices.SortFunc(all, func(a, b opened) int { return cmp.Compare(b.TS, a.TS) })
	for _, vault := range all {
		if info, err := os.Stat(vault.Path); err == nil && info.IsDir() && !slices.Contains(paths, vault.Path) {
			paths = append(paths, vault.Path)
		}
	}
	return paths
}

// Place reads a path as people type or drag one into a terminal. A relative one starts from here, and not from the settings.
func Place(typed string) string {
	typed = strings.TrimSpace(typed)
	if len(typed) > 1 && strings.ContainsAny(typed[:1], `'"`) && typed[0] == typed[len(typed)-1] {
		typed = typed[1 : len(typed)-1]
	} else {
		typed = strings.NewReplacer(`\ `, " ", `\~`, "~", `\(`, "(", `\)`, ")", `\'`, "'", `\&`, "&").Replace(typed)
	}
	if typed == "" || typed == "~" || strings.HasPrefix(typed, "~/") {
		return typed
	}
	abs, err := filepath.Abs(typed)
	if err != nil {
		return typed
	}
	return abs
}
