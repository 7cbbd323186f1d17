package transcriptfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strings"
)

var errDamaged = errors.New("it is a damaged Word file; export it again")

// docxText returns a Word document's paragraphs, one a line.
func docxText(data []byte) (string, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", errDamaged
	}
	names, _ := fs.Glob(archive, "word/document*.xml") // Word for the web writes document2.xml
	if len(names) == 0 {
		return "", errors.New("it is an archive, and no Word file; unpack it")
	}
	document, err := archive.Open(names[0])
	if err != nil {
		return "", errDamaged
	}
	defer document.Close()
	limited := &io.LimitedReader{R: document, N: MaxSize}
	var text strings.Builder
	for tokens, inText := xml.NewDecoder(limited), false; ; {
		token, err := tokens.RawToken()
		switch {
		case limited.N == 0:
			return "", ErrTooLarge
		case errors.Is(err, io.EOF):
			return text.String(), nil
		case err != nil:
			return "", errDamaged
		}
		switch t := token.(type) {
		case xml.StartElement:
			inText = t.Name.Local == "t"
			text.WriteString(marks[t.Name.Local])
		case xml.EndElement:
			inText = false
		case xml.CharData:
			if inText {
				text.Write(t)
			}
		}
	}
}

// marks is the text that an element stands for.
var marks = map[string]string{"p": "\n", "br": "\n", "cr": "\n", "tab": "\t", "numPr": "- ", "noBreakHyphen": "-"}
