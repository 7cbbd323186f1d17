package slack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"time"

	"brainsd/internal/source"
	"brainsd/internal/textfile"
)

// Methods is all that is ever called. None changes anything, or marks anything read.
var Methods = []string{"auth.test", "users.conversations", "users.list", "users.info", "conversations.history", "conversations.replies", "search.messages"}

// fault is an error in our own words.
type fault string

func (f fault) Error() string { return string(f) }

const errBadPage fault = "an answer from Slack was empty, damaged or not whole; it will be tried again"

// wire stands between the library and the network. It lets only reads out, waits as Slack
// asks, and refuses the answers that the library would take for an empty page.
type wire struct {
	notBefore map[string]time.Time // by method, as Slack's limits are
}

// Do implements the library's client.
func (w *wire) Do(request *http.Request) (*http.Response, error) {
	const tries, longestWait, usualWait = 5, 2 * time.Minute, 5 * time.Second
	method := path.Base(request.URL.Path)
	if !slices.Contains(Methods, method) {
		return nil, fault("internal error: " + method + " is no read; please report this")
	}
	for range tries {
		if wait := time.Until(w.notBefore[method]); wait > longestWait {
			break
		} else if wait > 0 && !source.Sleep(request.Context(), wait) {
			return nil, request.Context().Err()
		}
		response, err := source.Client.Do(request)
		if err != nil {
			return nil, fault(source.NetworkFault(err).Error())
		} else if response.StatusCode != http.StatusTooManyRequests {
			return response, check(response)
		}
		_ = response.Body.Close() // it says nothing more
		w.notBefore[method] = time.Now().Add(source.RetryAfter(response.Header, usualWait))
		if request.GetBody != nil {
			request.Body, _ = request.GetBody() // it is in memory
		}
	}
	return nil, fault(fmt.Sprintf("Slack's rate limit was reached on %s; it will be tried again, and if this lasts, check that the app is not distributed", method))
}

var errNoMethod = errors.New("its server does not know a method of Slack's; check `api_url:`")

func check(response *http.Response) error {
	const maxMB = 32
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		return errNoMethod
	} else if response.StatusCode != http.StatusOK {
		return fault(fmt.Sprintf("Slack answered %d; it will be tried again", response.StatusCode))
	}
	var answer struct {
		OK    bool
		Error string
	}
	data, err := textfile.ReadAll(response.Body, maxMB)
	if errors.Is(err, textfile.TooLarge(maxMB)) {
		return fault(fmt.Sprintf("an answer from Slack is over the limit of %d MB; check `api_url:`", maxMB))
	} else if err != nil || json.Unmarshal(data, &answer) != nil || !answer.OK && answer.Error == "" {
		return errBadPage
	}
	response.Body = io.NopCloser(bytes.NewReader(data))
	return nil
}
