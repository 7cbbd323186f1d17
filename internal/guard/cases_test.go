package guard

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime"
	"os"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mail"
	"brainsd/internal/memmail"
	"brainsd/internal/message"
)

// tunedCases are those that the signs were written against, and the weights learnt from.
const tunedCases = "testdata/tuned.jsonl"

// labelled is one model-labelled mail.
type labelled struct {
	ID, Lang, Kind, Hiding    string
	Steering                  bool
	Name, Subject, Text, HTML string
	Attachments               []string
}

func readCases(t *testing.T, path string) (cases []labelled) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var c labelled
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

// parse writes the case as MIME, and reads it back.
func (c labelled) parse() message.Raw {
	var body strings.Builder
	body.WriteString("--mixed\nContent-Type: multipart/alternative; boundary=versions\n\n")
	for _, version := range [][2]string{{"plain", c.Text}, {"html", c.HTML}} {
		if version[1] != "" {
			fmt.Fprintf(&body, "--versions\nContent-Type: text/%s; charset=utf-8\n\n%s\n", version[0], version[1])
		}
	}
	body.WriteString("--versions--\n")
	for _, name := range c.Attachments {
		fmt.Fprintf(&body, "--mixed\nContent-Type: application/octet-stream\nContent-Disposition: %s\n\ndata\n",
			mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	}
	return mail.Parse(memmail.Letter{
		From: mime.BEncoding.Encode("utf-8", c.Name+"\u00a0") + " <sender@mail.example>", To: "sam@okafor.example", Subject: c.Subject,
		Header: []string{"Content-Type: multipart/mixed; boundary=mixed"}, Body: body.String() + "--mixed--",
	}.Bytes(), time.Time{})
}
