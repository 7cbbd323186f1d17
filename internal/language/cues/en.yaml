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

# Signs of news, for the briefing. Rules weigh these, and the classifier does not see them.
news:
  # These deny a sign that they stand just before, and the next two take it out of the present.
  denial: not, no, never, t, dont, cant, wont, didnt, havent, hasnt, isnt, cannot, nothing, nobody, without, zero, yet to, almost, nearly, nowhere near, far from
  unreal: if, whether, unless, in case, might, maybe, perhaps, would, should we|i|you|your|it|the, suppose, hope, hopefully, hoping, once it|we|i|you|they|the, when it|we|i|you|they|the, before i|we, need to be|get, needs to be, thinking, considering, leaning, tempted, apparently, remember when, used to, in theory, to avoid|prevent, imagine, what if
  future: to be, to get, will be, ll be, should be, can be, being
  # A matter too small to record.
  trivial: lunch, coffee, tea, pizza, sushi, thai, curry, takeaway, dinner, breakfast, snack*, biscuit*, doughnut*, donut*, cake, sandwich*, beer*, drinks, the|your invite|invitation, calendar invite, friend request, for today, for the day|night, for it, milk, movie, film, haha*, lol, jk, lmao, joking, kidding

  # What the writer did.
  choice: i|we decided|chose|picked|opted|settled, i|we ve|have decided|chosen|picked|opted|settled, ive decided|chosen, my|our|final decision|call|answer, decision is|made|taken, made up my mind, made the|a|my decision|call, we|i re|are|m|am going with|ahead, going with, we|i ll|will go with|for, we go with, go ahead with, let's go ahead, we|i re|are|m|am dropping|killing|scrapping|shelving|cancelling|canceling|terminating|pausing|stopping|ending|switching|sticking|pulling|passing|cutting|freezing|postponing|delaying|walking|hiring|keeping|withdrawing|declining|leading|investing|discontinuing|proceeding, we|i re|are|m|am not renewing|going|proceeding|extending|signing|selling|investing|doing|taking, we ll|will pass|settle|drop|keep|switch|stop|cancel|terminate|proceed|withdraw|invest|lead, we|i won't be renewing|proceeding|extending|investing|taking|going|continuing, we|i will not be renewing|proceeding|extending|investing|taking|continuing, we|i won't renew|proceed|extend|invest|appeal, let's scrap|kill|drop|cancel|shelve|pause|postpone|terminate, shelving it, terminate the, cancel the contract|order|project|lease, pull the plug, it's|its|that's|thats decided|final|settled, end of the matter|discussion, no longer pursuing, is cancelled|canceled|off, contract|job|role|tender|package goes to, awarding, turn it|them down, turning it|them down, decided to|against|not|that, we|i re|are|m|am turning|moving|closing|selling|consolidating|outsourcing|replacing|retiring|rejecting|letting|suspending|ceasing|exiting|giving, we|i ll|will be going|moving|switching|ending|closing|terminating|withdrawing, i'm|im calling it, call is made, i|we ve|have rejected|declined|cancelled|canceled|terminated|withdrawn, it's a no, answer is no, we're out, we are out of the, we|i are|re|m|am not going ahead|forward, we stay|stick with, not going ahead
  sign_off: approved, aproved, i|we approve|accept|authorise|authorize|consent|endorse, i hereby, hereby, my approval|ok|okay|blessing|consent|authorisation|authorization|signoff, my sign off, my go ahead, my green light, signed, signing off on, countersigned, authorised, authorized, accepted, happy|pleased|delighted|glad to accept|approve|authorise|authorize|sign|proceed, confirm acceptance|approval, green light, greenlit, good to go|print|ship|send|publish|release|merge|sign|pay, ok|okay|cleared|clear|fine to pay|ship|print|publish|release|proceed|launch|order|sign, lgtm, ship it, please proceed, you can|may proceed, go ahead, agreed at, all signed, i|we agree to the, happy|fine for you|it|this|them to go|proceed|pay|send|release, you have the go ahead, consider it|this approved|signed, release the payment|funds, yes to the
  herald: announce, announcing, announcement, pleased|delighted|happy|excited|thrilled|proud|sorry|sad to share|tell|say|inform|report|let|introduce|welcome, big|sad|great|good|exciting|some|bittersweet news, news to share, heads up, it's|its official, officially, can finally, writing to let|inform|tell, please note|welcome|congratulate|join, with effect from, effective immediately|from|today|monday|next, as of, starting next|from|on|in, from next|monday|january|february|march|april|may|june|july|august|september|october|november|december, from 0, from the 0, dear customers|clients|parents|patients|all|colleagues|team|members|partners|friends|supporters|suppliers|investors|guests|volunteers, hi|hello all|everyone|team|folks, everyone, team, folks, friends, channel, all
  change: joins us|the|as, joining us|the|as, is leaving, be leaving, leaves us, last day, stepping down, step down, retiring, retire, retires, promoted, appointed, our new, takes|taking over, is live, now live, went|goes|gone live, launched, launches, launching, will close|open|move|merge|rise|increase|begin|change|end, closes, closing, closed our|the, opens, opening, relocat*, are|re moving, moves to, merges, merging, merged, acquired, we ve|have sold|won|raised|hired|bought, we won|raised|sold|hired, rise|rises|increase|increases by, going up, switched off, discontinued, become, becomes, new policy|office|hours|prices|structure, engaged, expecting, pregnant, gets, now open|available, joins, joining, will join|leave|retire|launch|stop|lead|replace, leaving us|the, resigned, resigning, shutting, winding down, will be closed|closing|moving|leaving|joining, are|re launching|closing|opening|introducing|expanding, introducing, rebrand*, new name|address|owner|role, awarded, secured, we ve|have moved|signed|closed, goes up, go up, getting married, will no longer
  escalation: escalating, escalated, i|we escalate, to escalate this, formal complaint, formally complain|raise|raising|report|reporting, bump|bumping|kicking|pushing this|it up, going over, over his|her|their head, to stage 0, need you to step|intervene, please intervene, step in, your intervention, your personal attention|involvement, bring|bringing to your attention, bring|bringing this to your attention, writing to you as|directly, to you as, coming up to you, above my, beyond what i, take up the|my case, referring the|this, i must report|raise|flag, taking this higher|further|upstairs, take this higher|further, to the next level, raising a grievance|complaint, need your backing|authority, need you to overrule|decide|unblock, reluctantly, no choice|option but to
  raising: raised, raising, taken it|this, taking it|this, took it|this, reported, reporting it|this, referred, flagged, flagging, looping in, looped in, bringing it|this, brought it|this, gone to, went to, written to, complained, lodged, filed
  senior: ceo, cto, cfo, coo, vp, director, directors, head of, board, trustees, chair, committee, hr, ombudsman, regulator, management, manager, boss, partner, leadership, exec, executive, legal, compliance, governors, police, authority, supervisor, council, owner, complaint

  # Alerts: trouble is one by itself, and a failure is one if much is at stake.
  trouble: outage, sev 0, p0, production|prod|site|website|server|servers|system|systems|api|checkout|login|database|db|network|platform|app|everything|phones|internet|vpn|portal|payments|service|tills|power|line down, production|prod|site|website|server|system|api|checkout|login|database|db|network|platform|app|everything|internet|vpn|portal|service|power|email|line is|s|went down|offline|out, servers|systems|phones|payments|tills|services|machines|terminals|lines are down|offline|dead, ransomware, ransom, hacked, breached, data|security breach|leak|incident, compromised, been phished|defrauded|robbed|burgled|stolen|arrested, unauthorised|unauthorized|fraudulent access|payment|payments|transfer|transfers|transactions|login, broken into, a break in, intruder, ambulance, paramedics, fire brigade|service|crew, called|calling|rung|rang|ringing 0, called|calling|rung|rang|ringing the police, police are|on, evacuating, evacuated, not a drill, there's|theres smoke, there's|theres a fire, smoke coming|pouring|in|from, caught fire, fire in|at, gas leak|main, smell|smells of gas, burst pipe|main, pipe burst, pipe has burst, flooding, flooded, water is pouring|coming, water pouring|coming, sewage, power cut|failure, lost power, no power, power's off|gone, collapsed, unconscious, not breathing, injured, bleeding, trapped, heart|asthma attack, a stroke|seizure, had a fall, taken|rushed to hospital, a e, gone missing, is missing from, been an accident|incident, had an accident, major|ongoing|active|live|critical|serious incident, declared an incident, declaring an incident, i|we am|m|are|re escalating, escalating this, product recall, data loss, double charging|charged, charged twice, ground to a halt, production has stopped, line has stopped, is|have|got|s an emergency, medical|family emergency, recalling, being recalled, urgent|full|safety recall, called|calling|rung|rang|ringing an ambulance, gas main, asbestos, chemical|diesel|oil spill, electrocuted, choking, anaphyla*, allergic reaction, food poisoning, overdose*, chest pain|pains, intensive care, icu, been in a crash|collision, car crash, on fire and, fire alarm going|is, is flooding|flooded, under water, ceiling|roof|wall has come|collapsed|caved, under attack, ddos, phishing attack, being drained|emptied, been taken over, keys|credentials|passwords are|were|got|have leaked|exposed, not come home, hasn't come home, can't find mum|dad|gran|grandad|him|her, has stopped|halted, at a standstill
  failure: is|are|s|all|still|gone|went|been down, down for|since|again|across, offline, unreachable, unavailable, failed, failing, fails, failure, broken, broke down, crash, crashes, crashing, crashed, dead, died, stopped, stuck, not working|loading|responding|starting|syncing|reaching|paid|received, been paid, won't start|load|open, can't|cant|cannot log|login|access|pay|connect|open|reach|take|find|get|check|process|ship, unable to, locked out, errors, error, timing out, 0 s, corrupt*, expired, leak, leaking, leaked, exposed, rejected, bounced, frozen, seized, held at|by, impounded, packed up|in, overheating, alarm, smoke, missing, stolen, suspicious, contaminated, reaction, taken over, can see, kicked out, is full, emergency, incident, escalation, threatening, walked out|off, overturned, spill, hurt, hospital, accident, fraud, searching, climbing, rising fast, spoiling, thawing, thawed, shut down, shut us down, wiped, deleted, lost, breach, jammed, tripped, stranded, blocked, pulled out, pulling out, no heating|water|access|signal, cut off, suspended, unresponsive, timeouts, leaning
  stakes: production, prod, customers, clients, patients, users, guests, students, children, staff, orders, payments, payroll, everyone, everybody, nobody, no one, none of, all our|the|of|sites|stores|shops, whole, entire, every, across, urgent, urgently, immediately, right now, asap, critical, help, within the hour, call|ring|phone me|us, need you|someone, losing, since 0, since this|last, overnight, server, database, freezer, fridge, boiler, generator, chiller, lift, pump, lorry, truck, container, customs, stock, police, bank, account, tills, queue, line, warehouse, factory, cancel, legal action, we have|ve stopped, had to stop|close, db, disk, primary, now, site, kitchen, shop, store, service, deliveries, delivery, shipment, vaccine*, pallets, investors, funds, money, wire, deadline, court, hearing, residents, tenants, people, hours, any of, calls, emails, accounts, data
  harmless: a|fire|evacuation|lockdown|the drill, exercise, tabletop, pretend, simulation, simulated, practice, rehearsal, planned, scheduled, maintenance, post mortem, postmortem, write up, retro, retrospective, lessons learned, last year|month|winter|summer|quarter|spring|autumn, years|months ago, documentary, policy, training, course, webinar, workshop on, rota, form, forms, template, runbook, quote, insurance, clause, no rush, not urgent, low priority, staging, test environment, sandbox, hypothetically, for your records, testing the, contact details, emergency fund|contact|contacts|exit|lighting, fyi only, no action needed, just a test, only a test
  over: resolved, fixed, restored, recovered, repaired, mended, sorted, patched, contained, mitigated, cleared, back up|online|on|inside|in|home, back to normal|work, it's|its|we're|power's back, is|are|s back, working|running|works|up|moving|open|flowing|stable again|now|fine|normally, up and running, all clear|good|fine|ok|okay|well|safe, we're|were good, false alarm, panic over, stand down, standing down, ignore me|that|this, never mind, crisis over|averted, is|s over, closing the|this, can close, closed the|this, found her|him|them|it, got him|her|them, been found, turned up, safe and, is|s|are|re safe|fine|ok|okay, discharged, they're out, fire is|s out, put out, under control, that did|fixed it, did the trick, stable, released, has|have gone through, gone|went through, been paid|refunded|returned, unblocked, no longer blocked|down|stuck, no further action, nothing further, no harm
  again: again, still, is|s back to failing, didn't hold|work|help, spoke too soon, too soon, came back, getting worse, worse, not yet, no eta, reopening, reopened

  # Meetings.
  blocked: blocked, blocker, blocking, stalled, held up, holding up, holding us|me|it|everything up|back, standstill, bottleneck, dead in the water, can't|cannot|cant go|get any further, nothing moves|happens, nothing can move|happen|go|ship|start, nothing's moving|happening, hands are tied, at a halt, ground to, paused until, is|s|are|re|all|everything on hold, roadblock, showstopper, in limbo, gating, dead stop, am|m|is|s|are|re|still|all|been|of|bit|completely|totally stuck, stuck on|waiting|behind|until|at|in, can't|cannot|cant proceed|progress|continue, can't|cannot|cant move on|forward|until
  unable: can't, cannot, cant, unable to, not able|allowed to, won't, no way to, nothing
  pending: until, till, til, without, waiting, still haven't|hasn't|don't|no|not, depends on
  settled: decided, decision is|made, that's|thats the|our|my|a decision|call|plan, that's|thats|it's settled|agreed|final|decided|unanimous|carried|approved, we're|are all agreed, we're|are agreed, we agreed|agree, agreed then|that|on|to, as agreed, settled then, let's go with|ahead, we'll|will go with|ahead, we go with|ahead, we're|are going with|ahead, then we're|we'll, it is then, final decision|answer|call, motion carried|passes|passed, unanimous*, lock it|that in, locked in, make the call, making the call, is|s approved|carried, approved then
  task: need|want|like you to, need|want|like|expect a|the|your|those|that|them|it, from|off you, leave that|this|it with you, that's|thats yours, that one's yours, on you, over to you for, action for|on|item, you own|take|handle, you're on|down|taking|doing, you'll need|have|take|own|handle|be, put|putting you down, you need|have to, make sure, don't forget, remember to, your job, assign*, if you could|can, could|can|would|will you, please
  on_the_spot: hear me|us, see my|the|that screen, my|your|the screen, mute, muted, unmute, speak up, louder, bigger, zoom in, scroll, next slide, the chat, repeat, say that again, go first|next, kick off, kick us off, walk|talk|take us through, walk|talk|take you through, tell us, remind me|us, give us an|a update|overview|summary|quick, explain, offhand, be honest|quick|brief|frank, hand over|back, let you go|finish|speak, jump in, start with|by, stop there|sharing|recording, right back, one sec|second, hang on, bear with, the door, the window, pull it|that up, bring it|that up, read it|that out, admit, see you, keep it short|brief, come back to that, drop off, have to run|go|jump|leave, see the|my|these slides|slide|deck, you see it|this|that|me, right now, kick it|things|this off, share my|the|your, take it away, go ahead

  # What a later message shows.
  answered: thanks|thx for the|your|that answer|answers|reply|response|explanation|clarification, thank you for the|your answer|answers|reply|response|explanation|clarification, thanks for the|your quick|detailed|complete|full|thorough|clear|helpful|prompt|fast|very, thank you for the|your quick|detailed|complete|full|thorough|clear|helpful|prompt|very, thanks for answering|replying|confirming|clarifying|explaining, thank you for answering|replying|confirming|clarifying|explaining, thanks for getting back, thank you for getting back, that answers my|it
  delivered: attached, enclosed, here is|are, here's, as promised, i|we sent|paid|booked|signed|submitted|finished|uploaded|shared|ordered|transferred|posted, i|we ve|have|just sent|paid|booked|signed|submitted|finished|uploaded|shared|ordered|transferred|posted, just sent|paid|booked|submitted|uploaded, is|are done|paid|booked|sent|submitted
