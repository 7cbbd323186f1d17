package transcriptfile_test

import (
	"archive/zip"
	"bytes"
	"html"
	"strings"
	"testing"
	"time"

	"brainsd/internal/transcriptfile"
)

func docx(text string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	file, _ := archive.Create("word/document.xml") // nothing fails in memory
	runs := strings.NewReplacer("\n", "</w:t></w:r></w:p><w:p><w:r><w:t>", "\v", "</w:t><w:br/><w:t>")
	_, _ = file.Write([]byte(`<w:document xmlns:w="w"><w:p><w:r><w:t>` + runs.Replace(html.EscapeString(text)) + "</w:t></w:r></w:p></w:document>"))
	_ = archive.Close()
	return packed.String()
}

func read(name, content string) (string, error) {
	t, err := transcriptfile.Read(strings.NewReader(content), name, time.FixedZone("", 3600))
	summary := t.Title + ", " + t.Day.Format(time.DateOnly)
	for _, turn := range t.Turns {
		summary += " / " + transcriptfile.Bare(turn.Speaker) + ": " + turn.Text
	}
	return summary, err
}

// formats is one meeting as each program writes it, by the file's name.
var formats = map[string]string{
	"Weekly sync/GMT20260301-233000_Recording.transcript.vtt": "WEBVTT\n\n1\n00:00:03.000 --> 00:00:04.000\nAna Ruiz: Note: Q&A\n\n2\n00:00:04.000 --> 00:00:05.000\nAna Ruiz: is at 10:30.\n\n" +
		"3\n00:00:09.000 --> 00:00:10.000\nSam Okafor (he/him): Fine.\n",
	"2026-03-02 10.00.12 Weekly sync 81234567890/meeting_saved_closed_caption.txt": "[Ana Ruiz] 10:00:03\nNote: Q&A is at 10:30.\n\n[Sam Okafor] 10:00:09\nFine.\n",
	"Weekly sync-20260302_100000-Meeting Recording.VTT": "\ufeffWEBVTT\r\n\r\nNOTE a comment\r\n\r\n0a1b2c3d-0000-4000-8000-000000000000/9-0\r\n00:00:03.000 --> 00:00:05.000\r\n<v Ruiz, Ana>Note: Q&amp;A\r\nis at 10:30.</v>\r\n\r\n" +
		"00:09.000 --> 00:10.000 align:start\r\n<v.loud Sam Okafor>Fine.</v>\r\n",
	"teams.docx":                          docx("Weekly sync-20260302_100000-Meeting Recording\nMarch 2, 2026, 10:00AM\n32m 10s\n\vAna Ruiz started transcription\n\vAna Ruiz   0:03\vNote: Q&A is at 10:30.\n\vSam Okafor   0:09\vFine.\n\vAna Ruiz stopped transcription"),
	"Weekly sync 2026-03-02.docx":         docx("0:0:3.0 --> 0:0:5.120\vAna Ruiz\vNote: Q&A is at 10:30.\n0:0:9.0 --> 0:0:10.0\vSam Okafor\vFine."),
	"2026_03_02_Weekly_sync.srt":          "1\n00:00:03,000 --> 00:00:04,000\nAna Ruiz: Note: Q&A\n\n2\n00:00:04,000 --> 00:00:05,000\n<i>is at 10:30.</i>\n\n3\n00:00:09,000 --> 00:00:10,000\n(Sam Okafor)\nFine.\n",
	"Weekly sync 2 Mar 2026_otter_ai.txt": "Ana Ruiz  0:03  \nNote: Q&A is at 10:30.\n\nSam Okafor  0:09  \nFine.\n\nTranscribed by https://otter.ai\n",
	"otter.docx":                          docx("Weekly sync\nMon, Mar 02, 2026 10:00AM • 32:10\nSUMMARY KEYWORDS\nquestions, time\nSPEAKERS\nAna Ruiz, Sam Okafor\n\nAna Ruiz  00:03\nNote: Q&A is at 10:30.\n\nSam Okafor  00:09\nFine."),
	"meet.txt": "Weekly sync (2026-03-02 10:00 GMT+1) - Transcript\nAttendees\nAna Ruiz, Sam Okafor\nTranscript\nThis editable transcript was computer generated and might contain errors.\n" +
		"Ana Ruiz: Note: Q&A\n00:05:00\nAna Ruiz: is at 10:30.\nSam Okafor: Fine.\nMeeting ended after 00:32:10 👋\n",
	"gemini.md":  "# 📖 Transcript\n\nMar 2, 2026\n\n## Weekly sync \\- Transcript\n\n### 00:00:00 {#00:00:00}\n\n**Ana Ruiz:** Note: Q&A is at 10:30\\.  \n**Sam Okafor:** Fine.\n\n### Transcription ended after 00:32:10\n",
	"stamped.md": "---\ntitle: \"Weekly sync\"\ndate: 2026-03-02\n---\n[00:00:03] Ana Ruiz: Note: Q&A is at 10:30.\n**Sam Okafor** (00:09): Fine.\n",
}

func TestEveryFormatGivesTheSameMeeting(t *testing.T) {
	t.Parallel()
	const want = "Weekly sync, 2026-03-02 / Ana Ruiz: Note: Q&A is at 10:30. / Sam Okafor: Fine."
	for name, content := range formats {
		if got, err := read(name, content); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestGranolaAndNotes(t *testing.T) {
	t.Parallel()
	for content, want := range map[string]string{
		"Meeting Title: Intro\nDate: Mar 2, 2026\nMeeting participants: Ana Ruiz\n\nTranscript:\n \nThem: Hello.  Me: Hi. Them: Bye.": "Intro, 2026-03-02 / Them: Hello. / Me: Hi. / Them: Bye.",
		"# Intro\n\n### Action items\n- Sam: send the deck\nDecision: we ship":                                                        "Intro, 0001-01-01 / : ### Action items / : - Sam: send the deck / : Decision: we ship",
		"# Intro\n\nTue, 29 Dec 26\n\n- We ship":                                                                                      "Intro, 2026-12-29 / : - We ship",
		"xq_9: one\nSam Okafor: two\nxq_9: three":                                                                                     "call, 0001-01-01 / xq_9: one / Sam Okafor: two / xq_9: three",
	} {
		if got, err := read("call.txt", content); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestABadFileNamesItsFault(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"a.vtt", "WEBVTT\n\n", "holds no words"}, {"a.txt", "", "holds no words"}, {"a.docx", docx("Ana: hi")[:60], "damaged Word file"},
		{"a.docx", "\xd0\xcf\x11\xe0", "password-protected"}, {"a.docx", "not a zip", "damaged"}, {"a.txt", "%PDF-1.7", "PDF"}, {"a.srt", "\x01\x00\x00\x00\x02\xff\x00", "damaged"},
		{"a.txt", strings.Repeat("a", transcriptfile.MaxSize+1), "limit of 32 MB"},
	} {
		if _, err := read(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[0], err, c[2])
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, content := range formats {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		read, err := transcriptfile.Read(strings.NewReader(content), "a.txt", time.UTC)
		if err == nil && (read.Title == "" || len(read.Turns) == 0) {
			t.Errorf("%+v has no title or no words", read)
		}
	})
}
