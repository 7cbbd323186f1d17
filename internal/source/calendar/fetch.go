package calendar

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/ics"
	"brainsd/internal/source"
)

const fetchLimit = 45 * time.Second

var (
	errTooLarge = fmt.Errorf("it is over the limit of %d MB; export fewer years of it", ics.MaxSize>>20)
	errRedirect = errors.New("its server redirects to an unencrypted address, or in a circle; copy the feed's address again")
)

var client = &http.Client{
	Timeout: fetchLimit,
	CheckRedirect: func(next *http.Request, before []*http.Request) error {
		const most = 5
		next.Header.Del("Referer") // it would hold the secret
		if next.URL.Scheme != "https" && next.URL.Host != before[0].URL.Host || next.URL.Scheme != "https" && before[0].URL.Scheme == "https" || len(before) > most {
			return errRedirect
		}
		return nil
	},
}

// fetch returns the calendar as one ICS file, or from CalDAV as one for each event.
func (f *Feed) fetch(ctx context.Context) ([][]byte, error) {
	if f.dav != nil {
		return f.dav.fetch(ctx, time.Now())
	}
	data, err := f.fetchFile(ctx)
	return [][]byte{data}, err
}

func (f *Feed) fetchFile(ctx context.Context) ([]byte, error) {
	if f.calendar.File != "" {
		return readFile(f.calendar.File)
	}
	address := f.address
	if f.address = ""; f.calendar.URL.Written != "" {
		address = f.calendar.URL.Written
	} else if address == "" {
		var err error
		if address, err = f.calendar.URL.Kept.Read(ctx); err != nil {
			return nil, source.Refusal{Err: fmt.Errorf("its address: %w", err)}
		}
	}
	data, err := download(ctx, address)
	if err == nil {
		f.address = address
	}
	return data, err
}

func readFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("`file:` names no ordinary file; name the .ics file itself")
	}
	file, err := os.Open(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("its file cannot be opened (%w); check `file:` in the settings", cause.Err)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file)
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, ics.MaxSize+1))
	if len(data) > ics.MaxSize {
		return nil, errTooLarge
	}
	return data, err
}

// download returns errors in our own words only, since the library's and the server's may repeat the address.
func download(ctx context.Context, address string) ([]byte, error) {
	u, err := config.ParseFeedURL(address)
	if err != nil {
		return nil, source.Refusal{Err: fmt.Errorf("its address %w", err)}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, explain(err)
	}
	request.Header.Set("Accept", "text/calendar, */*;q=0.5")
	request.Header.Set("User-Agent", "brainsd")
	response, err := client.Do(request)
	if err != nil {
		return nil, explain(err)
	}
	defer response.Body.Close()
	switch code := response.StatusCode; {
	case code == http.StatusTooManyRequests, code >= http.StatusInternalServerError:
		return nil, fmt.Errorf("its server answered %d; it will be tried again", code)
	case code != http.StatusOK:
		return nil, source.Refusal{Err: fmt.Errorf("its server answered %d; copy the feed's address again, as it may have been reset", code)}
	}
	data, err := readAll(response.Body)
	if err != nil {
		return nil, explain(err)
	}
	return data, nil
}

func explain(err error) error {
	switch {
	case errors.Is(err, errTooLarge):
		return errTooLarge
	case errors.Is(err, errRedirect):
		return errRedirect
	}
	return source.NetworkFault(err)
}
