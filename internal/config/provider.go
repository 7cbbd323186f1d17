package config

import "strings"

// The servers of the providers that are treated apart.
const (
	GmailHost   = "imap.gmail.com"
	OutlookHost = "outlook.office365.com"
)

// Provider is a well-known mail service.
type Provider struct {
	Name, Host   string
	AppPasswords string // the page that makes one; empty if it takes only OAuth
	OAuth        string // whose endpoints it uses
	CalDAV       string
}

var (
	gmail    = Provider{Name: "Gmail", Host: GmailHost, AppPasswords: "https://myaccount.google.com/apppasswords", OAuth: Google}
	outlook  = Provider{Name: "Microsoft", Host: OutlookHost, OAuth: Microsoft}
	icloud   = Provider{Name: "iCloud", Host: "imap.mail.me.com", AppPasswords: "https://account.apple.com", CalDAV: "https://caldav.icloud.com/"}
	fastmail = Provider{Name: "Fastmail", Host: "imap.fastmail.com", AppPasswords: "https://app.fastmail.com/settings/security", CalDAV: "https://caldav.fastmail.com/"}
	yahoo    = Provider{Name: "Yahoo", Host: "imap.mail.yahoo.com", AppPasswords: "https://login.yahoo.com/account/security"}
)

// ProviderAt returns the provider whose IMAP server a host is, or zero.
func ProviderAt(host string) Provider {
	for _, p := range []Provider{gmail, outlook, icloud, fastmail, yahoo} {
		if p.Host == host {
			return p
		}
	}
	return Provider{}
}

// ProviderOf returns the provider that an address shows, or zero.
func ProviderOf(address string) Provider {
	_, domain, _ := strings.Cut(strings.ToLower(address), "@")
	switch domain {
	case "gmail.com", "googlemail.com":
		return gmail
	case "icloud.com", "me.com", "mac.com":
		return icloud
	case "ymail.com", "rocketmail.com":
		return yahoo
	case "msn.com":
		return outlook
	case "yahoo.co.jp": // another company, which must not be sent this password
		return Provider{}
	}
	// These brands have a domain in many countries.
	brand, suffix, _ := strings.Cut(domain, ".")
	country := strings.TrimPrefix(strings.TrimPrefix(suffix, "co."), "com.")
	if suffix != "com" && len(country) != 2 {
		return Provider{}
	}
	return map[string]Provider{"fastmail": fastmail, "yahoo": yahoo, "outlook": outlook, "hotmail": outlook, "live": outlook}[brand]
}
