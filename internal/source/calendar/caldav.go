package calendar

import (
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/publicsuffix"

	"brainsd/internal/config"
	"brainsd/internal/source"
)

// reach is the stretch of time that is asked of a CalDAV server. It moves once a day.
func reach(now time.Time) (from, to time.Time) {
	day := now.UTC().Truncate(24 * time.Hour)
	return day.AddDate(-1, 0, 0), day.AddDate(2, 0, 0)
}

// dav is an account on a CalDAV server (RFC 4791). PROPFIND and REPORT, which only read, are all that it sends.
type dav struct {
	config.CalDAV
	password   string            // the last that worked
	homes      []*url.URL        // where its calendars are listed, once that is found
	isCalendar bool              // the one home is itself a calendar
	cache      map[string]report // by a calendar's address
}

// report is a calendar's events, as of a version.
type report struct {
	version string
	objects [][]byte
}

// resource is what a server says of one address.
type resource struct {
	Href  string `xml:"href"`
	Stats []struct {
		Status string `xml:"status"`
		properties
	} `xml:"propstat"`

	at *url.URL
	properties
}

type properties struct {
	Name       string    `xml:"prop>displayname"`
	Calendar   *struct{} `xml:"prop>resourcetype>calendar"`
	Principal  string    `xml:"prop>current-user-principal>href"`
	Homes      []string  `xml:"prop>calendar-home-set>href"`
	Version    string    `xml:"prop>getctag"`
	Data       string    `xml:"prop>calendar-data"`
	Components []struct {
		Name string `xml:"name,attr"`
	} `xml:"prop>supported-calendar-component-set>comp"`
}

func (r resource) holdsEvents() bool {
	events := len(r.Components) == 0
	for _, c := range r.Components {
		events = events || c.Name == "VEVENT"
	}
	return r.Calendar != nil && events
}

const (
	namespaces = ` xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:s="http://calendarserver.org/ns/"`
	propfind   = `<propfind` + namespaces + `><prop><resourcetype/><displayname/><current-user-principal/>` +
		`<c:calendar-home-set/><c:supported-calendar-component-set/><s:getctag/></prop></propfind>`
	eventQuery = `<c:calendar-query` + namespaces + `><prop><c:calendar-data/></prop><c:filter><c:comp-filter name="VCALENDAR">` +
		`<c:comp-filter name="VEVENT"><c:time-range start="%s" end="%s"/></c:comp-filter></c:comp-filter></c:filter></c:calendar-query>`
)

var errNoCalDAV = errors.New("no calendar was found at its address; copy the CalDAV address from your provider's help")

// fetch returns each event of the chosen calendars, as an ICS file of its own.
func (d *dav) fetch(ctx context.Context, now time.Time) (objects [][]byte, err error) {
	defer func() {
		if err != nil {
			d.password, d.homes = "", nil
		}
	}()
	if d.password == "" {
		if d.password, err = d.Password.Read(ctx); err != nil {
			return nil, source.Refusal{Err: fmt.Errorf("its password: %w", err)}
		}
	}
	calendars, err := d.chosen(ctx)
	if err != nil {
		return nil, err
	}
	from, to := reach(now)
	query := fmt.Sprintf(eventQuery, from.Format("20060102T150405Z"), to.Format("20060102T150405Z"))
	cache := map[string]report{}
	for _, c := range calendars {
		r := d.cache[c.at.String()]
		if c.Version == "" || r.version != c.Version+query {
			if r.objects, err = d.events(ctx, c.at, query); err != nil {
				return nil, err
			}
		}
		cache[c.at.String()], objects = report{c.Version + query, r.objects}, append(objects, r.objects...)
	}
	d.cache = cache
	return objects, nil
}

func (d *dav) events(ctx context.Context, calendar *url.URL, query string) (objects [][]byte, err error) {
	found, err := d.ask(ctx, "REPORT", calendar, "1", query)
	slices.SortFunc(found, func(a, b resource) int { return cmp.Compare(a.Href, b.Href) })
	for _, r := range found {
		if r.Data != "" {
			objects = append(objects, []byte(r.Data))
		} else if strings.TrimSuffix(r.at.Path, "/") != strings.TrimSuffix(calendar.Path, "/") || len(r.Stats) == 0 { // the latter marks a list that was cut short
			return nil, errors.New("its server left events out of its answer; it will be tried again")
		}
	}
	return objects, err
}

func (d *dav) chosen(ctx context.Context) (calendars []resource, err error) {
	if d.homes == nil {
		if d.homes, err = d.discover(ctx); err != nil {
			return nil, err
		}
	}
	for _, home := range d.homes {
		depth := "1"
		if d.isCalendar {
			depth = "0"
		}
		found, err := d.ask(ctx, "PROPFIND", home, depth, propfind)
		if err != nil {
			return nil, err
		}
		calendars = append(calendars, slices.DeleteFunc(found, func(r resource) bool { return !r.holdsEvents() })...)
	}
	named := func(r resource, name string) bool {
		return strings.EqualFold(name, strings.TrimSpace(r.Name)) || name == path.Base(r.at.Path)
	}
	for _, name := range d.Calendars {
		if !slices.ContainsFunc(calendars, func(r resource) bool { return named(r, name) }) {
			return nil, source.Refusal{Err: fmt.Errorf("none of its %d calendars is named %q; correct `calendars:`, or remove it to read them all", len(calendars), name)}
		}
	}
	if len(calendars) == 0 {
		return nil, source.Refusal{Err: errNoCalDAV}
	}
	return slices.DeleteFunc(calendars, func(r resource) bool {
		return d.Calendars != nil && !slices.ContainsFunc(d.Calendars, func(name string) bool { return named(r, name) })
	}), nil
}

// discover follows RFC 6764, section 6, from whatever address the user gave.
func (d *dav) discover(ctx context.Context) (homes []*url.URL, err error) {
	given, _ := url.Parse(d.URL) // it was checked
	for _, at := range []*url.URL{given, given.ResolveReference(&url.URL{Path: "/.well-known/caldav"})} {
		found, err := d.ask(ctx, "PROPFIND", at, "0", propfind)
		if err == nil && len(found) > 0 && found[0].Calendar == nil && found[0].Homes == nil && found[0].Principal != "" {
			found, err = d.ask(ctx, "PROPFIND", resolve(found[0].at, found[0].Principal), "0", propfind)
		}
		switch {
		case err != nil && !errors.Is(err, errNoCalDAV):
			return nil, err
		case len(found) == 0:
			continue
		}
		if d.isCalendar = found[0].Calendar != nil; d.isCalendar {
			return []*url.URL{found[0].at}, nil
		}
		for _, home := range found[0].Homes {
			homes = append(homes, resolve(found[0].at, home))
		}
		if homes != nil {
			return homes, nil
		}
	}
	return nil, source.Refusal{Err: errNoCalDAV}
}

func resolve(base *url.URL, href string) *url.URL {
	u, err := base.Parse(strings.TrimSpace(href))
	if err != nil {
		return base.ResolveReference(&url.URL{Path: href})
	}
	return u
}

// mayHavePassword allows the other servers of one provider, to which iCloud sends each account.
func (d *dav) mayHavePassword(at *url.URL) bool {
	given, _ := url.Parse(d.URL) // it was checked
	site, err := publicsuffix.EffectiveTLDPlusOne(given.Hostname())
	return at.Scheme == given.Scheme && at.Host == given.Host ||
		at.Scheme == "https" && (at.Hostname() == given.Hostname() || err == nil && strings.HasSuffix("."+at.Hostname(), "."+site))
}

// ask follows redirects itself, since net/http would turn the request into a GET.
func (d *dav) ask(ctx context.Context, method string, at *url.URL, depth, body string) ([]resource, error) {
	const mostRedirects = 5
	for range mostRedirects {
		if !d.mayHavePassword(at) {
			return nil, source.Refusal{Err: fmt.Errorf("its server points to %s://%s, which is not sent the password; if that is your provider's, give it as `url:`", at.Scheme, at.Host)}
		}
		request, err := http.NewRequestWithContext(ctx, method, at.String(), strings.NewReader(xml.Header+body))
		if err != nil {
			return nil, source.NetworkFault(err)
		}
		request.Header = http.Header{"Depth": {depth}, "Content-Type": {"application/xml; charset=utf-8"}, "User-Agent": {"brainsd"}}
		request.SetBasicAuth(d.User, d.password)
		response, err := source.Client.Do(request)
		if err != nil {
			return nil, source.NetworkFault(err)
		}
		data, err := readAll(response.Body)
		_ = response.Body.Close() // it has been read
		switch code := response.StatusCode; {
		case err != nil:
			return nil, explain(err)
		case code == http.StatusMultiStatus:
			return parseResources(data, at)
		case code/100 == 3:
			at = resolve(at, response.Header.Get("Location"))
		case code == http.StatusUnauthorized:
			return nil, source.Refusal{Err: fmt.Errorf("its server refused the login of %s; check `user:`, and use an app password", d.User)}
		case code == http.StatusTooManyRequests, code >= http.StatusInternalServerError && code != http.StatusNotImplemented:
			return nil, fmt.Errorf("its server answered %d; it will be tried again", code)
		default:
			return nil, fmt.Errorf("its server answered %d, so %w", code, errNoCalDAV)
		}
	}
	return nil, errRedirect
}

func parseResources(data []byte, base *url.URL) ([]resource, error) {
	var all struct {
		XMLName   xml.Name   `xml:"multistatus"`
		Resources []resource `xml:"response"`
	}
	// Servers pass on control characters from an invitation, which XML does not allow.
	data = bytes.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' {
			return ' '
		}
		return r
	}, data)
	if xml.Unmarshal(data, &all) != nil {
		return nil, errors.New("its server's answer was damaged or cut short; it will be tried again")
	}
	for i, r := range all.Resources {
		all.Resources[i].at = resolve(base, r.Href)
		for _, stat := range r.Stats {
			if strings.Contains(stat.Status, " 200") {
				all.Resources[i].properties = stat.properties
			}
		}
	}
	return all.Resources, nil
}
