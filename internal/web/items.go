package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/phrase"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

var errUnknownAction = errors.New("the board has no such action; reload the page")

func (s *server) changeItem(r *http.Request) (notice, error) {
	ctx, do := r.Context(), r.PostFormValue("do")
	id, err := store.ParseItemID(r.PathValue("id"))
	if err != nil {
		return notice{}, err
	}
	item, err := store.Get(ctx, s.store, func(tx *store.Tx) (store.Item, error) { return board.Find(tx, id) })
	if err != nil {
		return notice{}, err
	}
	if seen, err := strconv.Atoi(r.PostFormValue("asks")); err == nil && len(item.Asks) > seen && item.State.Live() {
		return notice{}, fmt.Errorf("%s has a message that the page did not show yet, so nothing was changed", id)
	}
	if left := r.PostFormValue("state"); left != "" && left != string(item.State) {
		return notice{}, fmt.Errorf("%s is %s by now, so nothing was undone", id, item.State)
	}
	var result board.Result
	var did string
	switch do {
	case "done":
		if did = "Marked answered"; item.Kind == store.Promise {
			did = "Marked kept"
		}
		result, err = s.board.Done(ctx, id)
	case "dismiss":
		did = "Dismissed"
		result, err = s.board.Dismiss(ctx, id)
	case "flag":
		did = "Listed"
		result, err = s.board.Flag(ctx, id)
	case "undo":
		did = "Undone"
		result, err = s.board.Undo(ctx, id)
	case "mute", "unmute":
		return s.muteConversation(ctx, id, do == "mute")
	default:
		var until time.Time
		if !r.PostForm.Has("until") {
			return notice{}, errUnknownAction
		} else if until, err = board.ParseWhen(r.PostFormValue("until"), s.now()); err == nil {
			did = "Snoozed until " + phrase.Clock(until, s.now())
			result, err = s.board.Snooze(ctx, id, until)
		}
	}
	if err != nil {
		return notice{}, err
	} else if !result.Changed { // so an undo would take back something else
		return notice{Text: fmt.Sprintf("%s was already %s.", id, result.State)}, nil
	}
	n := notice{Text: fmt.Sprintf("%s: %s.", did, result.From.Shorten(nameLength))}
	if do != "undo" {
		n.Undo = &undo{Path: "/items/" + id.String(), Do: "undo", State: result.State}
	}
	if result.State == store.Owed || do == "undo" {
		n.Row = result.ID.String()
	}
	return n, nil
}

const nameLength = 60

func (s *server) muteConversation(ctx context.Context, id store.ItemID, mute bool) (n notice, err error) {
	if mute {
		n = notice{Text: "Muted that conversation.", Undo: &undo{Path: "/items/" + id.String(), Do: "unmute"}}
		_, err = s.board.MuteConversation(ctx, id)
	} else {
		n = notice{Text: "That conversation is no longer muted.", Row: id.String()}
		_, err = s.board.UnmuteConversation(ctx, id)
	}
	if err != nil {
		return notice{}, err
	}
	return n, s.revisit(ctx)
}

// revisit has what was just muted, unmuted or released judged before the page is shown.
func (s *server) revisit(ctx context.Context) error {
	_, err := sweeper.Revisit(ctx, s.store, s.settings, time.Now())
	return err
}
