package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	goslack "github.com/slack-go/slack"

	"brainsd/internal/source"
	"brainsd/internal/store"
)

const pageSize = 200

// api is Slack's Web API, with its paging.
type api struct{ client *goslack.Client }

var (
	slackID   = regexp.MustCompile(`^\w+$`)
	plainWord = regexp.MustCompile(`^[\w:.,]{1,100}$`)
)

func codeOf(err error) string {
	answer, _ := errors.AsType[goslack.SlackErrorResponse](err)
	return answer.Err
}

func refusedToken(err error) bool {
	return slices.Contains([]string{"invalid_auth", "not_authed", "token_expired", "token_revoked", "account_inactive"}, codeOf(err))
}

// confined reports whether a failure says nothing of other channels.
func confined(err error) bool {
	return codeOf(err) != "" && !refusedToken(err) || errors.Is(err, errShort)
}

const errShort fault = "Slack counts more replies in a thread than it handed over; it will be tried again"

// explain repeats only Slack's own codes, since other errors may quote a message.
func explain(err error) error {
	answer, coded := errors.AsType[goslack.SlackErrorResponse](err)
	switch {
	case err == nil, errors.As(err, new(fault)), errors.As(err, new(*store.Error)), source.Refused(err), errors.Is(err, errNoMethod):
		return err
	case !coded || !plainWord.MatchString(answer.Err):
		return errBadPage
	case refusedToken(err):
		return source.Refusal{Err: fmt.Errorf("its token was refused (%s); install the Slack app again, and save its User OAuth Token", answer.Err)}
	case answer.Err == "missing_scope":
		scope := "a scope"
		if plainWord.MatchString(answer.Needed) {
			scope = "the scope " + answer.Needed
		}
		return source.Refusal{Err: fmt.Errorf("its token lacks %s (missing_scope); give the app the manifest in configs/slack-app.yaml, and install it again", scope)}
	}
	return fault(fmt.Sprintf("Slack answered %s; it will be tried again", answer.Err))
}

// pages calls next with each cursor, until it returns none. A short or empty page is not the end.
func pages(next func(cursor string) (following string, more bool, err error)) error {
	for seen, cursor := map[string]bool{}, ""; ; {
		following, more, err := next(cursor)
		switch {
		case err != nil:
			return err
		case following == "" && more, seen[following]:
			return errBadPage
		case following == "":
			return nil
		}
		cursor, seen[following] = following, true
	}
}

// whoAmI returns the user's id, and the workspace's address if that is a sound one.
func (a api) whoAmI(ctx context.Context) (me, site string, err error) {
	answer, err := a.client.AuthTestContext(ctx)
	switch {
	case err != nil:
		return "", "", err
	case answer.BotID != "":
		return "", "", source.Refusal{Err: errors.New("its token is a bot's, which does not see your messages; save the User OAuth Token, which starts with xoxp-")}
	case answer.UserID == "":
		return "", "", errBadPage
	}
	if u, err := url.Parse(answer.URL); err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http") {
		site = u.Scheme + "://" + u.Host + "/"
	}
	return answer.UserID, site, nil
}

func (a api) memberships(ctx context.Context) (all []channel, err error) {
	err = pages(func(cursor string) (string, bool, error) {
		page, next, err := a.client.GetConversationsForUserContext(ctx, &goslack.GetConversationsForUserParameters{
			Types: []string{"public_channel", "private_channel", "mpim", "im"}, Limit: pageSize, ExcludeArchived: true, Cursor: cursor,
		})
		for _, c := range page {
			if slackID.MatchString(c.ID) {
				all = append(all, channel{id: c.ID, name: c.Name, with: c.User, group: c.IsMpIM})
			}
		}
		return next, false, err
	})
	if err == nil && all == nil { // everyone is in some
		err = errBadPage
	}
	return all, err
}

func userOf(u goslack.User) user {
	return user{ID: u.ID, Name: u.Name, IsBot: u.IsBot, Profile: profile{RealName: cmp.Or(u.Profile.RealName, u.RealName), DisplayName: u.Profile.DisplayName, Email: u.Profile.Email}}
}

// someUsers returns the members, or in a very large workspace the first of them.
func (a api) someUsers(ctx context.Context) (map[string]user, error) {
	const mostPages = 10
	all, page := map[string]user{}, a.client.GetUsersPaginated(goslack.GetUsersOptionLimit(pageSize))
	for range mostPages {
		var err error
		if page, err = page.Next(ctx); err != nil {
			return all, page.Failure(err)
		}
		for _, u := range page.Users {
			all[u.ID] = userOf(u)
		}
	}
	return all, nil
}

func (a api) user(ctx context.Context, id string) (user, error) {
	u, err := a.client.GetUserInfoContext(ctx, id)
	if code := codeOf(err); code == "user_not_found" || code == "user_not_visible" {
		return user{ID: id}, nil
	} else if err != nil {
		return user{}, err
	}
	return userOf(*u), nil
}

func postsOf(messages []goslack.Message) (posts []post) {
	for _, m := range messages {
		p := post{TS: m.Timestamp, Thread: m.ThreadTimestamp, User: m.User, Subtype: m.SubType, Text: m.Text, ReplyCount: m.ReplyCount, ReplyUsers: m.ReplyUsers, LatestReply: m.LatestReply}
		if m.Edited != nil {
			p.Edited.TS = m.Edited.Timestamp
		}
		for _, f := range m.Files {
			p.Files = append(p.Files, file{f.Name})
		}
		for _, r := range m.Reactions {
			p.Reactions = append(p.Reactions, reaction{r.Name, r.Users})
		}
		if timestamp.MatchString(p.TS) && timestamp.MatchString(p.root()) {
			posts = append(posts, p)
		}
	}
	return posts
}

// history returns a channel's messages after a timestamp, without replies, newest first. It may stop once
// enough says so of the oldest, and returns how far back it is complete.
func (a api) history(ctx context.Context, channel, after string, enough func(oldest string) bool) (all []post, from string, err error) {
	from = after
	err = pages(func(cursor string) (string, bool, error) {
		page, err := a.client.GetConversationHistoryContext(ctx, &goslack.GetConversationHistoryParameters{ChannelID: channel, Oldest: after, Limit: pageSize, Cursor: cursor})
		if err != nil {
			return "", false, err
		} else if page.Messages == nil {
			return "", false, errBadPage
		}
		all = append(all, postsOf(page.Messages)...)
		if next := page.ResponseMetaData.NextCursor; next == "" || len(all) == 0 || all[0].TS < all[len(all)-1].TS || !enough(all[len(all)-1].TS) {
			return next, page.HasMore, nil
		}
		from = all[len(all)-1].TS
		return "", false, nil
	})
	return all, from, err
}

// thread returns one, or nil if Slack says that there is none.
func (a api) thread(ctx context.Context, channel, root string) (thread, error) {
	var all []post
	err := pages(func(cursor string) (string, bool, error) {
		page, more, next, err := a.client.GetConversationRepliesContext(ctx, &goslack.GetConversationRepliesParameters{ChannelID: channel, Timestamp: root, Limit: pageSize, Cursor: cursor})
		all = append(all, postsOf(page)...)
		return next, more, err
	})
	switch code := codeOf(err); {
	case code == "thread_not_found", code == "message_not_found":
		return nil, nil
	case err != nil:
		return nil, err
	case !slices.ContainsFunc(all, func(p post) bool { return p.TS == root }):
		return nil, errShort
	}
	return threadOf(root, all), nil
}

// hit is a message that a search found.
type hit struct {
	channel  channel
	ts, root string
}

// search finds what mentions me, is mine, or is in a thread or a direct message with me, after a timestamp. ok is false if the token may not search.
func (a api) search(ctx context.Context, me, after string) (hits []hit, ok bool, err error) {
	const perPage, lastPage = 100, 100
	day := timeOf(after).AddDate(0, 0, -2).Format("2006-01-02") // it is exclusive, and in the user's zone
	for _, query := range []string{"<@" + me + ">", "from:<@" + me + ">", "with:<@" + me + ">"} {
		for page, more := 1, true; more && page <= lastPage; page++ {
			found, err := a.client.SearchMessagesContext(ctx, query+" after:"+day, goslack.SearchParameters{Sort: "timestamp", SortDirection: "desc", Count: perPage, Page: page})
			if errors.Is(err, errNoMethod) || slices.Contains([]string{"missing_scope", "unknown_method", "method_deprecated", "deprecated_endpoint", "not_allowed_token_type"}, codeOf(err)) {
				return nil, false, nil
			} else if err != nil {
				return nil, false, err
			}
			for _, m := range found.Matches {
				h := hit{channel{id: m.Channel.ID, name: m.Channel.Name}, m.Timestamp, m.Timestamp}
				if link, err := url.Parse(m.Permalink); err == nil {
					h.root = cmp.Or(link.Query().Get("thread_ts"), h.root)
				}
				if more = h.ts > after; more && slackID.MatchString(h.channel.id) && timestamp.MatchString(h.root) {
					h.channel.group = m.Channel.IsMPIM || strings.HasPrefix(h.channel.id, "D")
					hits = append(hits, h)
				}
			}
			more = more && page < max(found.Pages, found.PageCount)
		}
	}
	return hits, true, nil
}
