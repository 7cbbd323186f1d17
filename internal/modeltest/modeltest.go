// Package modeltest is a language model's server on loopback, for tests. It speaks
// OpenAI's protocol and Anthropic's, and refuses a call that either would.
package modeltest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// Call is what the server was asked.
type Call struct {
	Task, Data string // the system's message, and the user's
	Key        string
}

// Reply is what the server does.
type Reply struct {
	Text   string // the model's answer
	Status int    // if it fails
	Raw    string // a whole body, in place of the protocol's
	Hang   bool   // until the caller gives up
}

// Server is a running stand-in.
type Server struct {
	URL string

	mu     sync.Mutex
	calls  []Call
	answer func(Call) Reply
}

// Start serves until the test ends.
func Start(t testing.TB, answer func(Call) Reply) *Server {
	s := &Server{answer: answer}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", s.handle(readOpenAI, `{"choices":[{"index":0,"message":{"role":"assistant","content":%s},"finish_reason":"stop"}]}`))
	mux.HandleFunc("POST /v1/messages", s.handle(readAnthropic, `{"type":"message","role":"assistant","content":[{"type":"text","text":%s}],"stop_reason":"end_turn"}`))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL + "/v1"
	return s
}

// Saying returns a way of answering that is always the same.
func Saying(text string) func(Call) Reply { return func(Call) Reply { return Reply{Text: text} } }

// Settings returns the line that names the server. more is further keys, each after a comma.
func (s *Server) Settings(api, more string) string {
	return fmt.Sprintf("model: {api: %s, url: %q, name: stand-in%s}\n", api, s.URL, more)
}

// Calls returns what it has been asked so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

func (s *Server) handle(read func(http.Header, request) (Call, bool), form string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body request
		decoder := json.NewDecoder(r.Body)
		decoder.DisallowUnknownFields() // such as tools
		err := decoder.Decode(&body)
		call, ok := read(r.Header, body)
		if err != nil || !ok || body.Model == "" {
			http.Error(w, "invalid request", http.StatusBadRequest)
			return
		}
		s.mu.Lock()
		s.calls = append(s.calls, call)
		s.mu.Unlock()
		switch reply := s.answer(call); {
		case reply.Hang:
			_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice a hang-up
			<-r.Context().Done()
		case reply.Status != 0:
			w.Header().Set("Location", "/elsewhere")
			http.Error(w, call.Data, reply.Status) // as servers do, it quotes the request
		case reply.Raw != "":
			_, _ = io.WriteString(w, reply.Raw)
		default:
			text, _ := json.Marshal(reply.Text) // it is a string
			_, _ = fmt.Fprintf(w, form, text)
		}
	}
}

type request struct {
	Model, System  string
	MaxTokens      int `json:"max_tokens"`
	Messages       []struct{ Role, Content string }
	ResponseFormat struct {
		Type       string
		JSONSchema struct {
			Name   string
			Strict bool
			Schema json.RawMessage
		} `json:"json_schema"`
	} `json:"response_format"`
	OutputConfig struct {
		Format struct {
			Type   string
			Schema json.RawMessage
		}
	} `json:"output_config"`
}

func readOpenAI(header http.Header, r request) (Call, bool) {
	if len(r.Messages) != 2 || r.Messages[0].Role != "system" || r.System != "" || r.ResponseFormat.JSONSchema.Schema == nil {
		return Call{}, false
	}
	return Call{r.Messages[0].Content, r.Messages[1].Content, header.Get("Authorization")}, true
}

func readAnthropic(header http.Header, r request) (Call, bool) {
	if len(r.Messages) != 1 || r.MaxTokens == 0 || header.Get("Anthropic-Version") == "" || r.ResponseFormat.Type != "" || r.OutputConfig.Format.Schema == nil {
		return Call{}, false
	}
	return Call{r.System, r.Messages[0].Content, header.Get("X-Api-Key")}, true
}
