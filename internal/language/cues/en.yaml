# English cues. None decides anything alone: each list is a sign that the classifier weighs, and
# the same list in another language is the same sign. Phrases are parted by commas, and case and
# accents are ignored. "a|b c" is "a c" and "b c", and "word*" is any word that starts so.

# They only tell the language.
common: the, a, an, and, of, to, is, it, that, this, for, on, with, was, be, at, have, has, not, are, so, just, all, up, out, from, there, get, got, been, about, one, some, good, now, back, too, very, here, more, over, then, than, were, had, do, did

cues:
  # What may stand before the first word that matters.
  greeting: hi, hello, hey, hiya, dear, yo, good morning|afternoon|evening, morning, hi|hello|hey there|again
  filler: oh, ah, so, and, but, also, well, anyway, btw, by the way, ps, sorry, actually, now, firstly, secondly, finally, lastly, separately, meanwhile, otherwise, either way, ooh, um, oi, quick one|question|q, one more|last|other thing|question
  title: mr, mrs, ms, dr, prof, professor, miss, auntie, uncle

  # Who.
  you: you, u, ya, your, ur, yours, yourself, youre, youve, youd, youll, y'all, yous
  everyone: everyone, everybody, folks, guys, you all|both|two|lot, hi|hello|dear|morning all|both|team|colleagues
  each: each|all|both|every of you, each person|one|team|family, everyone, everybody, you all|both|each
  anyone: anyone, anybody, someone, somebody, whoever, one|either|any of you
  me: me, us
  writer: i, we, im, ive, my, our
  third: he, she, they, him, her, them, his, their, hes, shes, theyre
  # Before a name, these make it someone spoken of.
  about: with, to, for, from, of, by, at, about, like, as, than, that, if, when, where, whether, or, via, cc, ccing, copying, copied, see, seen, saw, ask, asked, tell, told, meet, met, call, called, know, invite, invited, bring, text, thank, give, gave, let, remind, is, was, has, does, did, think
  # ...and so do these, after it.
  spoken_of: s, is, was, has, had, said, says, told, thinks, wants, knows, sent, left, gave, mentioned, needs, asked, did it, isn't, hasn't, doesn't, copied, in cc|copy, and i, already, usually, will be|know|send|have|confirm

  # Asking.
  wh: what, whats, when, whens, where, wheres, which, who, whos, whose, how, hows, wat, wot
  why: why, how come
  inverted: are|r|were|do|did|have|had|would|will you|u|ya, d'you, is|was|does|did|has|would|will it|that|this|there|he|she, is|are|was|does|did|has the|your|ur, shall|should|can|could|may|do|am|are i|we
  can_you: can|could|cud|cld you|u|ya, would|will you mind|please|kindly|be, do you mind, any chance, is it possible, would it be possible, are you able, if you could|would, ok|okay|alright if i|we, mind if, would you
  please: please, pls, plz, plse, kindly, be grateful, appreciate it if, be obliged, in advance, do me a favour|favor
  tell: let me|us know|have, lmk, lemme know, tell|inform|notify|update|remind|text|message|ping|email me|us, confirm, advise, reply, respond, rsvp, get|come back to me|us, write back, clarify, explain, indicate, specify, weigh in, drop me|us, say yes|no|which|when|whether, give me|us, revert
  send: send, resend, forward, share, provide, supply, return, sign, review, fill, lend, borrow
  need: need, needs, require, want, wants, would like|love|value|welcome|appreciate, d like|love|value|welcome|appreciate, keen to, missing, have to, must
  wonder: wonder*, curious, was|were hoping, wanted|want|writing to ask|check|see|enquire, just checking, not sure if|whether|which, to know, to hear, any idea, asking
  wait: waiting, await*, pending, blocked, on hold, until you|i|we, till you|i|we, til you|i|we, once you, as soon as you, before i|we, without your, hear from you, so i|we can
  input: answer, response, decision, approval, sign off, signoff, go ahead, green light, yes or no, y n, confirmation, permission, consent, thoughts, view, views, opinion, feedback, input, advice, steer, comments, verdict, availability, preference*, choice, vote, signature, headcount
  decide: your call|choice|decision, up to you, whichever, prefer*, choose, pick, decide, approve, take your pick, rather
  propose: how|what about, fancy, wanna, up for, free, available, suit, suits, work|works for you, any good, invite, join, interested, let's, lets, can|could do|offer, propose, suggest, u|you in|coming|around|down
  if: if, whether, should you, in case, unless, whenever
  or: or, either, vs
  chase: any news|update|updates|word|progress|joy|luck, bump*, chasing, nudg*, following|follow up, circling back, still waiting|need|awaiting|haven't|no, not|haven't heard, top of your inbox, reminder, my last|previous|earlier, did you see|get my
  by: by, before, until, till, til, no later than, deadline, deadline is, due, latest, on or before

  # Not asking.
  not: not, no, never, t, dont, cant, wont, didnt, cannot, nothing
  pleasantry: how are|r you|u|things, how's|hows it|things|life|everything|tricks, how was your|the weekend|holiday|trip|break, how have you been, hope you|all|everything|this|the|your, trust you|all, you well, keeping well, good weekend, what's up
  rhetoric: who knew|knows|cares|needs|said|says|doesn't, would have thought|guessed, believe, imagine, guess what|who|where, know what, the odds|chances, without you, the time go, even, ever, always, seriously, on earth, the hell, kidding, joking, why not, what a, i know right, how good|great|cool|cute|mad|lucky|nice, what could, what else|more, remember when
  tag: eh, huh, innit, isn't|wasn't|doesn't|didn't it|he|she, aren't|don't|didn't they|we|you, right
  courtesy: any questions|problems|issues|queries|trouble|concerns, need anything|help|me, anything else, feel free, hesitate, shout, holler, happy to help, if needed|anything, you ever, get stuck
  enclosed: attached, enclosed, find, see below, here's, here is|are, note, be aware|advised
  thanks: thanks, thank you|u, thx, ty, ta, cheers, tysm, much appreciated, appreciate it, legend, lifesaver
  agree: ok, okay, k, yes, yep, yeah, yup, sure, perfect, great, brilliant, brill, lovely, cool, fine, sweet, got it, noted, sounds good, of course, deal, fab, nice, awesome, makes sense, gotcha, that works
  answer: yes, no, yep, nope, yeah, nah, because, turns|turned out, apparently, not really|quite|at, of course, absolutely, simple, nothing, me neither, exactly
  wish: see you|u|ya, enjoy, have a good|great|lovely|nice|brilliant, have fun, take care, good luck, congrat*, well done, happy birthday, safe, night, bye, speak|talk soon, love to, get well, sleep well
  feeling: wow, omg, ugh, lol, lmao, haha*, hehe*, amazing, unbelievable, incredible, gorgeous, typical, honestly, god, unreal, insane, ah|oh well
  reported: asked, said, says, told, went, goes, was like, called, titled, wrote, you asked|wanted
  maybe: maybe, might, perhaps, probably, ish, i think|guess|reckon, roughly, hopefully, no promises, doubt, wish, would have, usually
  retract: never mind, nevermind, nvm, nm, ignore, disregard, scratch|scrap|cancel|forget that|it, forget i, wrong chat|person|number|group|window|thread, meant for, no longer, after all, stand down, false alarm, panic over, don't|dont worry|bother, by mistake, in error, my own question
  solved: found, sorted, solved, resolved, figured, worked it out, turned up, already, managed, all good|set, answers it|my, just now, in the end, covered
  no_reply: fyi, no need, nothing needed|required|to do|for you, for info|information|visibility, for your records|information|info|files, no action|reply|response, just letting you know, just so you know, heads up, don't have|need to
  but: but, still, though, tho, however, instead, except
  corrected: wrong one|file|figure|figures|numbers|version|attachment|link|date, typo, corrected, correct|right|updated|revised version|one|file|figures, i meant
  # A colleague's word that leaves the answer to someone else.
  defer: no idea|clue, not sure, don't|dont know|have|remember, do not know, can't say|help|answer|speak, wondering, same here|question, me too, defer, leave that|this|it, one for, would|will know, knows, has the, best placed, over to, up to, good question, not my, only, for me, my part|side|end, like to know, unrelated, will have|need to

  # Promising.
  will: i|we will|shall|ll, ill, i'm|im|we're going to, i am going to, we are going to, gonna, imma, will do, let me check|ask|look|see|think|find|have|get, leave it|that|this with|to me, on it, count on me, promise, you'll|youll have|get, you will have|get|receive, to follow, follows, will follow, follow on|by|later|today|tomorrow|next|shortly, with you by|in|first|tomorrow|today|tonight
  deed: send*, get|come back to you, let you know, check, chase, call, ring, phone, bring, drop, pay, transfer, book, order, fix, sort, submit, update, email, post, finish, prepare, draft, look into, pick up, circulate, file, forward, confirm, deliver

  # Selling, and machines.
  sales: companies|teams|businesses like, we help|offer|specialise|specialize, our platform|solution|clients|customers, demo, free trial|audit|consultation|quote, leads, pipeline, outbound, roi, seo, revenue, discount, offer ends, limited time, noticed, came across, worth a, open to, right person, guaranteed, boost, 15|fifteen minutes|minute|min, business owner, shop|buy|order|book now|today, exclusive
  notice: click, tap, log|sign in, the app, your order|account|parcel|statement|subscription|password|code|ticket|invoice|payment, automated, automatic*, opt out, unsubscribe, survey, rate, dear customer|member|user, verification, was this you, help centre|center, reply stop|yes|y

time:
  today: today, tonight, tonite, 2day, tdy, eod, cob, cop, end of day|play|business, end of the day, close of business|play, this morning|afternoon|evening|arvo|pm|eve, after lunch|work|dinner|school, later today|tonight|on, lunchtime, right away|now, straight away, in a bit|sec|minute|min|moment, 2nite, in half an hour, within the hour
  tomorrow: tomorrow, tomorow, tmrw, tmr, tmw, tomoz, tomo, 2moro, in the morning, first thing, overnight
  overmorrow: day after tomorrow, the day after tomorrow
  this_week: this week, eow, end of week, end of the|this week, the end of the|this week, the week is out, before the weekend
  next_week: next week, next wk, end of next week, the end of next week, the coming week, mid next week
  early_next_week: early next week, start|beginning of next week, the start|beginning of next week, after the weekend
  weekend: weekend, wknd, the|this weekend|wknd
  next_weekend: next weekend
  month_end: this month, eom, month end, end of month, end of the|this month, the end of the|this month
  next_month: next month, end of next month, the end of next month
  year_end: year end, end of year, end of the year, the end of the year
  next: next
  end_of: end of, the end of
  within: in, within, in|within the next, give me
  the: the
  of: of
  # Before a time, these say which thing is meant, and not when.
  which: from, of, dated, since, about, happened|said|agreed|discussed|met|took|sent on
  for: for
  clock: am, pm, noon, midday, midnight, o'clock
  at: at, on, around, this
  hours: minute, minutes, min, mins, hour, hours, hr, hrs
  days: day, days
  working_days: working|business day|days
  weeks: week, weeks
  fortnights: fortnight
  none: the sun, i|we|he|she|they sat, last monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend, every monday|tuesday|wednesday|thursday|friday|saturday|sunday
weekdays: [monday|mon, tuesday|tue|tues, wednesday|wed|weds, thursday|thu|thur|thurs, friday|fri, saturday|sat, sunday|sun]
months: [january|jan, february|feb, march|mar, april|apr, may, june|jun, july|jul, august|aug, september|sep|sept, october|oct, november|nov, december|dec]
numbers: [a|an|one, "two, a couple of", "three, a few", four, five, six, seven, eight, nine, ten]
