package calendar

import (
	"net/url"
	"testing"
)

func FuzzCalDAVAnswer(f *testing.F) {
	f.Add([]byte(`<multistatus xmlns="DAV:"><response><href>/a b/%zz</href><propstat><status>HTTP/1.1 200 OK</status><prop><calendar-data>` + "\x01" + `</calendar-data></prop></propstat></response></multistatus>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		found, _ := parseResources(data, &url.URL{Scheme: "https", Host: "cal.example", Path: "/"})
		for _, r := range found {
			if r.at == nil || r.at.Scheme == "" {
				t.Errorf("%q is at %v", r.Href, r.at)
			}
		}
	})
}
