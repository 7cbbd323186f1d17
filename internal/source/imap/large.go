package imap

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"mime"
	"slices"
	"strings"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/mail"
)

// Limits on what is fetched of a large message.
const (
	largeBatchSize = 25
	maxTextParts   = 6
	maxPartSize    = 2 * mail.MaxText
)

// fetchLarge takes messages of which only the head has arrived. Their text parts
// are fetched, wherever they stand, and their attachments are only named. If the
// server cannot describe a message, its head has to do.
func (r *folderRead) fetchLarge(ctx context.Context, in *intake, large []fetched) error {
	for i, group := range slices.Collect(slices.Chunk(large, largeBatchSize)) {
		if i > 0 { // which bounds the text in memory
			if err := r.commit(ctx, in); err != nil {
				return err
			}
		}
		if err := r.open(ctx); err != nil {
			return err
		}
		failure := r.fetchTextParts(group)
		r.survive(failure)
		if err := ctx.Err(); err != nil {
			return err
		}
		var unfinished []fetched
		for _, m := range group {
			head := m.sections[sectionKey(nil)]
			switch data, ok := rebuild(m); {
			case ok:
				r.take(ctx, in, m, data)
			case failure != nil && len(group) > 1 && !errors.Is(failure, errStalled):
				unfinished = append(unfinished, m)
			case failure != nil && r.postponed[m.uid].Failures == 0 && mail.Parse(head, m.arrived).Body == "":
				// Its words lie beyond the head, and are worth another poll.
				if err := r.miss(ctx, m.uid, failure); err != nil {
					return err
				}
			default:
				r.take(ctx, in, m, head)
			}
		}
		// One garbled structure ends the connection for all, so each gets its own try.
		for _, m := range unfinished {
			if err := r.fetchLarge(ctx, in, []fetched{m}); err != nil {
				return err
			}
		}
	}
	return nil
}

// fetchTextParts fills in each message's structure and text. Messages of the same
// shape share a command.
func (r *folderRead) fetchTextParts(group []fetched) error {
	byUID := map[uint32]*fetched{}
	var set goimap.UIDSet
	for i := range group {
		byUID[group[i].uid] = &group[i]
		set.AddNum(goimap.UID(group[i].uid))
	}
	err := r.conn.fetch(set, &goimap.FetchOptions{BodyStructure: &goimap.FetchItemBodyStructure{Extended: true}}, 0, func(m fetched) {
		if known := byUID[m.uid]; known != nil {
			known.structure = m.structure
		}
	})
	if err != nil {
		return err
	}
	byShape := map[string][]uint32{}
	for _, m := range group {
		if paths := textParts(m.structure); len(paths) > 0 {
			byShape[fmt.Sprint(paths)] = append(byShape[fmt.Sprint(paths)], m.uid)
		}
	}
	for _, uids := range byShape {
		options := &goimap.FetchOptions{}
		for _, path := range textParts(byUID[uids[0]].structure) {
			options.BodySection = append(options.BodySection, peek(path, maxPartSize))
		}
		err := r.conn.fetch(uidSet(uids...), options, maxPartSize, func(m fetched) {
			for key, content := range m.sections {
				if known := byUID[m.uid]; known != nil {
					known.sections[key] = content
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// textParts returns the paths of the parts that hold a message's words.
func textParts(structure goimap.BodyStructure) (paths [][]int) {
	if structure == nil {
		return nil
	}
	structure.Walk(func(path []int, part goimap.BodyStructure) bool {
		disposition := part.Disposition()
		attached := disposition != nil && strings.EqualFold(disposition.Value, "attachment")
		kind := part.MediaType()
		if (kind == "text/calendar" || !attached && (kind == "text/plain" || kind == "text/html")) && len(paths) < maxTextParts {
			paths = append(paths, slices.Clone(path))
		}
		return true
	})
	return paths
}

// rebuild returns the message as it would be with empty attachments, or false if
// part of it is missing.
func rebuild(m fetched) ([]byte, bool) {
	missing := func(path []int) bool { _, ok := m.sections[sectionKey(path)]; return !ok }
	if m.structure == nil || slices.ContainsFunc(textParts(m.structure), missing) {
		return nil, false
	}
	head := m.sections[sectionKey(nil)]
	if _, single := m.structure.(*goimap.BodyStructureSinglePart); single {
		return mail.WithBody(head, "", m.sections[sectionKey([]int{1})]), true
	}
	var body bytes.Buffer
	contentType := writePart(&body, m, m.structure, nil)
	return mail.WithBody(head, contentType, body.Bytes()), true
}

// writePart writes a part's content, and returns its Content-Type.
func writePart(w *bytes.Buffer, m fetched, part goimap.BodyStructure, path []int) string {
	multi, ok := part.(*goimap.BodyStructureMultiPart)
	if !ok {
		w.Write(m.sections[sectionKey(path)])
		return ""
	}
	boundary := rand.Text()
	for i, child := range multi.Children {
		var content bytes.Buffer
		fields := "Content-Type: " + writePart(&content, m, child, append(slices.Clone(path), i+1))
		if leaf, ok := child.(*goimap.BodyStructureSinglePart); ok {
			fields = leafFields(leaf)
		}
		fmt.Fprintf(w, "--%s\r\n%s\r\n\r\n%s\r\n", boundary, fields, content.Bytes())
	}
	fmt.Fprintf(w, "--%s--\r\n", boundary)
	return mime.FormatMediaType(multi.MediaType(), map[string]string{"boundary": boundary})
}

func leafFields(leaf *goimap.BodyStructureSinglePart) string {
	fields := "Content-Type: " + mime.FormatMediaType(leaf.MediaType(), leaf.Params) +
		"\r\nContent-Transfer-Encoding: " + strings.Join(strings.Fields(leaf.Encoding), "")
	if disposition := leaf.Disposition(); disposition != nil {
		fields += "\r\nContent-Disposition: " + mime.FormatMediaType(disposition.Value, disposition.Params)
	}
	return fields
}
