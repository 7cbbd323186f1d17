package standin

import (
	"io"
	"net/http"
	"strings"
	"sync"
)

// Fault is an answer in place of the proper one.
type Fault struct {
	Status int
	Body   string
	Wait   string // Retry-After
	After  int    // so many proper answers come first
	Times  int    // 0 is for ever
}

// faulty is a server that can be told to fail. Its lock covers the whole server.
type faulty struct {
	mutex sync.Mutex
	when  string
	fault Fault
	calls []string
}

// Fail answers so to the calls that hold some text, or to none if that is empty.
func (f *faulty) Fail(when string, fault Fault) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.when, f.fault = when, fault
}

// Calls returns how many so far held some text.
func (f *faulty) Calls(holding string) (n int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, call := range f.calls {
		if strings.Contains(call, holding) {
			n++
		}
	}
	return n
}

func (f *faulty) serve(proper http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		_ = r.ParseForm() // what is missing fails the call
		call := r.URL.Path + "?" + r.Form.Encode()
		if f.calls = append(f.calls, call); f.when == "" || !strings.Contains(call, f.when) {
			proper(w, r)
			return
		} else if f.fault.After--; f.fault.After >= 0 {
			proper(w, r)
			return
		}
		if f.fault.Times--; f.fault.Times == 0 {
			f.when = ""
		}
		if f.fault.Wait != "" {
			w.Header().Set("Retry-After", f.fault.Wait)
		}
		w.WriteHeader(f.fault.Status)
		_, _ = io.WriteString(w, f.fault.Body) // the client may have gone
	}
}
