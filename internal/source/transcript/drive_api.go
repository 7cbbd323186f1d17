package transcript

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"brainsd/internal/oauth"
	"brainsd/internal/source"
	"brainsd/internal/transcriptfile"
)

// The media types of what only Drive holds.
const (
	googleKinds    = "application/vnd.google-apps."
	googleDoc      = googleKinds + "document"
	googleFolder   = googleKinds + "folder"
	googleShortcut = googleKinds + "shortcut"
)

const driveFields = "id,name,mimeType,size,trashed,createdTime,modifiedTime,shortcutDetails"

type driveFile struct {
	ID, Name, MimeType        string
	Size                      int64 `json:",string"`
	Trashed                   bool
	CreatedTime, ModifiedTime time.Time
	Shortcut                  struct{ TargetID, TargetMimeType string } `json:"shortcutDetails"`
}

// driveAPI is the calls of Drive's REST interface that are needed. Each is a GET.
type driveAPI struct {
	base  string
	grant *oauth.Grant
}

var errDriveAnswer = errors.New("the answer from Drive was empty, damaged or not whole; it will be tried again")

func (a driveAPI) file(ctx context.Context, id string) (f driveFile, err error) {
	data, err := a.get(ctx, "files/"+url.PathEscape(id), url.Values{"fields": {driveFields}, "supportsAllDrives": {"true"}})
	if err == nil && (json.Unmarshal(data, &f) != nil || f.ID == "") {
		err = errDriveAnswer
	}
	return f, err
}

func (a driveAPI) children(ctx context.Context, folder string) (all []driveFile, err error) {
	query := url.Values{
		"q": {"'" + folder + "' in parents and trashed = false"}, "fields": {"nextPageToken,incompleteSearch,files(" + driveFields + ")"},
		"pageSize": {"1000"}, "supportsAllDrives": {"true"}, "includeItemsFromAllDrives": {"true"},
	}
	for len(all) <= maxEntries {
		var page struct {
			Files            []driveFile
			NextPageToken    string
			IncompleteSearch bool
		}
		data, err := a.get(ctx, "files", query)
		if err != nil {
			return nil, err
		} else if json.Unmarshal(data, &page) != nil || page.IncompleteSearch || page.Files == nil && page.NextPageToken == "" || page.NextPageToken != "" && page.NextPageToken == query.Get("pageToken") {
			return nil, errDriveAnswer
		}
		if all = append(all, page.Files...); page.NextPageToken == "" {
			return all, nil
		}
		query.Set("pageToken", page.NextPageToken)
	}
	return nil, errTooMany
}

func (a driveAPI) download(ctx context.Context, f driveFile) ([]byte, error) {
	if f.MimeType == googleDoc {
		return a.get(ctx, "files/"+url.PathEscape(f.ID)+"/export", url.Values{"mimeType": {"text/plain"}})
	} else if f.Size > transcriptfile.MaxSize {
		return nil, FileError{transcriptfile.ErrTooLarge}
	}
	return a.get(ctx, "files/"+url.PathEscape(f.ID), url.Values{"alt": {"media"}, "supportsAllDrives": {"true"}})
}

// get refreshes a token that is rejected, and waits out a short throttling. A [FileError] concerns only that file.
func (a driveAPI) get(ctx context.Context, path string, query url.Values) ([]byte, error) {
	const tries, longestWait = 4, time.Minute
	for try, rejected := 1, ""; ; try++ {
		token, err := a.grant.Token(ctx, rejected)
		if err != nil {
			return nil, err
		}
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.base+path+"?"+query.Encode(), nil)
		if err != nil {
			return nil, source.NetworkFault(err)
		}
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := source.Client.Do(request)
		if err != nil {
			return nil, source.NetworkFault(err)
		}
		data, err := io.ReadAll(io.LimitReader(response.Body, transcriptfile.MaxSize+1))
		_ = response.Body.Close() // it has been read
		code := response.StatusCode
		says := func(reason string) bool {
			return code == http.StatusForbidden && strings.Contains(strings.ToLower(string(data)), strings.ToLower(reason))
		}
		switch wait := source.RetryAfter(response.Header, time.Second<<try); {
		case err != nil:
			return nil, source.NetworkFault(err)
		case len(data) > transcriptfile.MaxSize && query.Has("fields"):
			return nil, fmt.Errorf("an answer from Drive is over the limit of %d MB; it will be tried again", transcriptfile.MaxSize>>20)
		case code == http.StatusOK:
			return data, nil
		case code == http.StatusUnauthorized && rejected == "":
			rejected = token
		case code == http.StatusUnauthorized:
			return nil, a.grant.Again("Drive refused its token")
		case says("insufficientPermissions"), says("SCOPE_INSUFFICIENT"):
			return nil, a.grant.Again("its sign-in lacks the scope drive.readonly")
		case says("accessNotConfigured"), says("SERVICE_DISABLED"):
			return nil, source.Refusal{Err: errors.New("the Drive API is turned off for its client; enable it in the Google Cloud console")}
		case code == http.StatusTooManyRequests, says("rateLimitExceeded"), says("dailyLimitExceeded"):
			if try >= tries || wait > longestWait || !source.Sleep(ctx, wait) {
				return nil, errors.New("the rate limit of Drive was reached; it will be tried again")
			}
		case says("exportSizeLimitExceeded"):
			return nil, FileError{errors.New("it is over Drive's limit of 10 MB for an export; split it")}
		case code == http.StatusForbidden, code == http.StatusNotFound:
			return nil, FileError{errors.New("it is gone, or its owner does not let you download it")}
		case code == http.StatusInternalServerError && !query.Has("fields"): // some documents never export
			return nil, FileError{errors.New("the server of Drive answered 500; it will be tried again")}
		default:
			return nil, fmt.Errorf("the server of Drive answered %d; it will be tried again", code)
		}
	}
}
