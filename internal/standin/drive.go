package standin

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// DriveFile is a file, a folder or a shortcut.
type DriveFile struct {
	ID, Parent, Name string
	Kind             string // document, folder or shortcut; empty for an uploaded file
	Content          string // or a shortcut's target
	changed          time.Time
}

// Drive lists two files a page.
type Drive struct {
	faulty
	URL   string
	files []DriveFile
}

// NewDrive starts one that takes a provider's tokens.
func NewDrive(t testing.TB, provider *Provider) *Drive {
	d := &Drive{}
	server := httptest.NewServer(d.serve(func(w http.ResponseWriter, r *http.Request) {
		id, export := strings.CutSuffix(strings.TrimPrefix(r.URL.Path, "/files/"), "/export")
		at := slices.IndexFunc(d.files, func(f DriveFile) bool { return f.ID == id })
		switch {
		case r.Method != http.MethodGet:
			t.Errorf("Drive was sent %s %s", r.Method, r.URL.Path)
		case !provider.admits(r):
			answer(w, http.StatusUnauthorized, object{"error": object{"code": 401, "status": "UNAUTHENTICATED"}})
		case r.URL.Path == "/files":
			d.list(w, r)
		case at < 0:
			answer(w, http.StatusNotFound, object{"error": object{"code": 404}})
		case !export && r.FormValue("alt") != "media":
			answer(w, http.StatusOK, d.files[at].shown())
		case export != (d.files[at].Kind == "document") || export && r.FormValue("mimeType") != "text/plain":
			answer(w, http.StatusForbidden, object{"error": object{"errors": []object{{"reason": "fileNotDownloadable"}}}})
		case export:
			_, _ = io.WriteString(w, "\ufeff"+strings.ReplaceAll(d.files[at].Content, "\n", "\r\n")) // the client may have gone
		default:
			_, _ = io.WriteString(w, d.files[at].Content) // likewise
		}
	}))
	t.Cleanup(server.Close)
	d.URL = server.URL
	return d
}

// Put adds files, or changes them.
func (d *Drive) Put(files ...DriveFile) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, f := range files {
		f.changed = time.Now()
		d.files = append(slices.DeleteFunc(d.files, func(old DriveFile) bool { return old.ID == f.ID }), f)
	}
}

func (f DriveFile) shown() object {
	o := object{"id": f.ID, "name": f.Name, "mimeType": "application/vnd.google-apps." + f.Kind, "createdTime": f.changed, "modifiedTime": f.changed}
	switch f.Kind {
	case "":
		o["mimeType"], o["size"] = "application/octet-stream", strconv.Itoa(len(f.Content))
	case "shortcut":
		o["shortcutDetails"] = object{"targetId": f.Content}
	}
	return o
}

func (d *Drive) list(w http.ResponseWriter, r *http.Request) {
	files := []object{}
	for _, f := range d.files {
		if strings.HasPrefix(r.FormValue("q"), fmt.Sprintf("'%s' in parents", f.Parent)) {
			files = append(files, f.shown())
		}
	}
	page, next := paged(files, r.FormValue("pageToken"), 2)
	answer(w, http.StatusOK, object{"files": page, "nextPageToken": next})
}

func paged(all []object, cursor string, size int) (page []object, next string) {
	start, _ := strconv.Atoi(cursor) // none is the first page
	if start+size < len(all) {
		next = strconv.Itoa(start + size)
	}
	return append([]object{}, all[min(start, len(all)):min(start+size, len(all))]...), next
}
