# English cues, as regular expressions. Each is matched from the start of a word
# in one lower-case sentence, after its greeting and fillers are removed.
# <name> stands for a term. ^ is the start of the sentence.

terms:
  you: you|u|ya|y'all
  your: your|ur
  we: i|we
  me: me|us
  please: please|pls|plz|kindly
  clause: '^|[,;:] | - |\botherwise |\band |\bso |\bbut |\bthen |\bjust '
  rest: '[^,;?]*\??'
  # What can only be given in words.
  input: >-
    answer|reply|response|decision|approval|sign[- ]?off|go[- ]ahead|green light|ok|okay|yes|yes or no|confirmation|permission|consent|thoughts|views?|opinion|take|feedback|input|advice|steer|comments|verdict|instructions|guidance|availability|rsvp|preferences?|choices?|vote|blessing
  # Verbs that ask for words, or for something sent in reply.
  tell: >-
    confirm|advise|(?:tell|inform|notify) (?:me|us)|reply|respond|rsvp|get back to (?:me|us)|come back to (?:me|us)|write back|send (?:me|us|over|through|back|across|your|it back)|e-?mail (?:me|us)|approve|sign off|weigh in|clarify|explain|pick (?:a|one|whichever|two)|choose|name (?:a|your)|suggest|propose|give (?:me|us) (?:a (?:date|time|day|number|figure|steer|yes|ballpark|rough)|your|the|some|an idea)|say (?:yes|no|which|when|whether|the word)|share your|remind me

lists:
  # Removed from the start of a sentence, before and after a name.
  greeting:
    - '^(?:hi|hello|hey|hiya|dear|morning|afternoon|evening|good (?:morning|afternoon|evening))\b(?: there| again)?'
  filler:
    - '^(?:oh|ah|so|and|but|also|ok|okay|well|anyway|btw|by the way|p\.? ?s|sorry|actually|now|right|first(?:ly)?|second(?:ly)?|finally|lastly|separately|meanwhile|otherwise|either way|perfect|great|thanks(?: again)?|quick (?:one|question|q)|one (?:more|last|other) (?:thing|question))\b'
  everyone:
    - '^(?:all|both|everyone|everybody|team|folks|guys|there|you two)\b'
    - '(?:each|all|both|either) of <you>\b'
    - '(?:everyone|everybody|<you> (?:all|both|each|two))\b'

  # Looks like an ask and is none. The matching words are dropped and the rest is judged.
  harmless:
    # Pleasantries
    - "how(?: are|'re| r| have) (?:<you>|things|the (?:kids|family|children))(?: all| both| guys)?(?: been)?(?: doing| keeping| going| getting on| holding up)?(?: today| these days| lately| with <you>| and [\\w ]+)?(?:\\?|[,.!]|$)"
    - "how(?:'s|s| is| was| were| are) (?:it going|life|everything|things|tricks|work|business|(?:the|<your>) (?:new \\w+|weekend|holidays?|vacation|trip|break|summer|christmas|family|week|day))(?: going| been| treating <you>| with <you>)?(?:\\?|[,.!]|$)"
    - "(?:i )?(?:hope|trust|hoping) (?:that )?(?:<you>(?:'re| are|'ve| had| have been| enjoyed| got home)|all(?:'s| is)|everything|things|this (?:\\w+ )?(?:finds|helps)|that helps|<your>|the)\\b<rest>"
    - "^(?:all (?:well|good)|<you> (?:well|ok|alright)|alright|what's (?:up|new)|keeping well|good weekend)\\?"
    # Rhetoric
    - "(?:who(?:'d| would)(?:'ve| have) (?:thought|guessed)|who (?:knew|knows|cares|said|says|needs|doesn't|does that)|(?:can|could|would) <you> (?:believe|imagine)|guess (?:what|who)|<you> know what|what(?:'s| is) not to|what (?:more )?(?:could|can) (?:possibly |i say|go wrong)|what are the (?:odds|chances)|what would (?:<we>|the \\w+) do without|where (?:does|did|has) (?:the|this) (?:time|year|week|summer)|how (?:good|great|cool|nice|lovely|cute|mad|crazy|funny|amazing|exciting|brilliant|lucky|weird|typical) (?:is|was|are)|how about that|why (?:am i not surprised|oh why|is it always|do i (?:even )?bother)|did <you> know|(?:have <you> )?ever wonder|what (?:was i|were (?:we|they)) thinking|am i right|what did i tell <you>|how (?:could|can) i (?:ever|forget|say no|refuse)|what a |(?:isn't|wasn't|aren't|doesn't) (?:it|that|this|she|he|they) (?:just |a |look )?(?:great|lovely|amazing|wonderful|brilliant|gorgeous|funny|something|beautiful|typical|sweet|cute|mad|marvellous)|remember (?:when|that time|how))[^?]*\\??"
    - "^(?:why not|why|really|seriously|right|eh|what|no way|the (?:catch|result|reason|verdict|best (?:bit|part)|good news|bad news|upshot|lesson))\\?"
    - "(?:i know,? right|, (?:eh|huh|isn't it|wasn't it|doesn't it|didn't it|aren't they|don't they|didn't <we>|hey))\\?"
    # Courtesy offers
    - "(?:<please> )?(?:do |just )?(?:let <me> know|lmk|tell <me>|shout|holler|ping <me>|get in touch|reach out|contact <me>|call <me>|(?:give|drop) <me> a \\w+),? (?:if|should|in case|with any|when(?:ever)? <you> need) (?:(?:<you> |there(?:'s| is| are) )?(?:ever |do |still )?(?:have |need |want |require |spot |see |notice |hit |run into |get |think of |'d like |would like )?(?:any(?:thing|one)?|something|more|further|questions|help|a hand|trouble|problems|issues)\\b|<you>(?:'d| would)? (?:ever|need|require|get stuck|disagree|object|change <your> mind|'re ever|are ever)|<you>'re ever|<we> can (?:help|be of|do any|assist)|(?:that|this|it) (?:changes|doesn't|does not|isn't|is not|happens again|(?:is|causes) a problem)|(?:that|it)'s (?:not|a problem)|not\\b|otherwise|things change|plans change|questions|needed)[^;?]*"
    - "(?:if|should) (?:<you> |there(?:'s| is| are) )?(?:ever |do |still )?(?:have |need |want |require |spot |see |notice )?(?:any(?:thing)?|further|more|questions)\\b[^?]*(?:let <me> know|get in touch|contact|reach out|call|ring|e-?mail|reply|shout|ask|tell <me>)[^?]*"
    - "^any (?:problems|questions|issues|queries|trouble|concerns)\\b[^?]*\\b(?:let <me> know|shout|call|ring|get in touch|ask|reply|e-?mail)[^?]*"
    - "^(?:any |got |have )?(?:questions|problems|need (?:any )?help)\\?"
    - "(?:<please> )?(?:feel free|(?:don't|do not) hesitate) to[^?]*"
    - "(?:only|unless)\\b[^?]*\\b(?:let <me> know|reply|respond|hear (?:from <you>|otherwise|back))[^?]*"
    - "(?:let <me> know|lmk) how (?:it goes|<you> get on)"
    # Not a request for words
    - "<please> (?:find|see|note|be (?:aware|advised)|accept|enjoy|ignore|disregard|excuse|forgive|keep|pass (?:on )?(?:my|our)|give (?:my|our)|send (?:my|our)|say (?:hi|hello|thanks)|thank|don't|do not|bear with|remember|allow|take care)\\b"
    - "(?:send|give) (?:my|our) (?:love|regards|best)"
    # The writer's own part, or the past
    - "(?:<we>|he|she|they)(?:'ll| will| shall| can|'m going to| am going to| just wanted to| wanted to) (?:\\w+ )?(?:\\w+ and )?(?:let <you> know|confirm|advise|reply|respond|get back|come back|send|e-?mail|explain|approve|check (?:if|whether))\\b[^,;?]*"
    - "(?:^|<we> (?:really |do )?)(?:really |much )?(?:appreciate|value) <your>\\b[^,;?]*"
    - "(?:thanks|thank <you>|(?:am|are|i'm|we're|so|very) grateful) (?:\\w+ ){0,3}for (?:all )?(?:<your>|the|letting|getting|sending|confirming)\\b[^,;?]*"
    - "(?:<you>|he|she|they) (?:had )?(?:asked|wanted to know|(?:was|were) (?:asking|wondering))\\b[^,;]*"
    - "(?:no need (?:for <you> )?to|<we> (?:don't|do not|no longer|won't) need|<you> (?:don't|do not|won't) (?:need|have) to)\\b[^,;?]*"

  # A sentence that answers the writer's own question just before it.
  own_answer:
    - "^(?:yes|no|yep|nope|because|turns out|it turns out|apparently|of course|absolutely|not (?:really|quite|yet|at all|a chance|even)|probably not|me neither|neither|simple|easy|the (?:short )?answer|short answer)(?:[,.!:]| (?:it|i|we|they|the|is|of|not)\\b)"
    - "^(?:i (?:checked|looked it up|asked)|it (?:was|turned out)|that was|mostly|mainly)\\b"
    # "Need a hotel? See our partners."
    - "^(?:see|visit|click|tap|try|browse|check out|download|open|find out|read|learn|head (?:over )?to) (?:our|the|here|more|us)\\b"
  # ...even where the question says "you".
  flat_answer:
    - "^(?:yes|no|yep|nope|not at all)\\.$"
  # A question that only announces a topic, if a statement follows: "The cost? Nothing."
  topic:
    - "^(?:the|that|those|my|our) \\w+(?: \\w+)?\\?$"

  # Questions that lack their mark.
  question:
    - "(?:<clause>)(?:are|were|do|did|would|will|have|is|was|does|has|should|shall) (?:<you> (?:still|free|able|around|available|happy|ok|okay|up for|interested|coming|going|want|fancy|have|know|think|mind|like|prefer|rather|be|get|got|had|seen|heard|manage|need)|(?:that|this|it|\\w+day|tomorrow) (?:still |be )?(?:ok|okay|alright|work|suit|possible|good for))\\b"
    - "^(?:is|was|are|were|does|did|has) (?:he|she|it|that|this|they|there)\\b[^.!]*$"
    - "^(?:shall|should|can|could|are|do) <we> (?:\\w+ )"
    - "(?:<clause>)(?:what|which|when|where|who|how)(?: (?:time|day|date|size|colou?r|much|many|long|soon|one))? (?:do|did|does|are|would|will|can|could|should|shall|have) (?:<you>|<we>)\\b[^!]*$"
    - "(?:<clause>)(?:what|which|when)(?: \\w+)? (?:works|suits|is best|is good)\\b[^,]{0,20}$"
    - "^(?:will|is|can|could|does|has) (?:anyone|someone|anybody|somebody)\\b[^!]*$"
    - "^(?:which(?: one| is it)?|yes or no|what time|in or out)\\W*$"
    - "^(?:whats|wheres|whens|whos)\\b[^!]*$"

  request:
    - "(?:<clause>|<please> )(?:can|could|would|will|might) <you> (?:<please> |possibly |maybe |just )?\\w+"
    - "(?:can|could) <you>\\b"
    - "(?:let <me> know|let <me> have|lmk)\\b"
    - "(?:<clause>|<please>,? |\\bdo )(?:<please> )?<tell>\\b"
    - "<please>,? (?:\\w+ ){0,3}(?:send|e-?mail|provide|share|review|return|forward|indicate|specify|state|supply|comment|update <me>|answer)\\b"
    - "any chance (?:<you>|of|<we>|that)\\b"
    - "(?:wonder(?:ing|ed)?|curious|(?:wanted|want|writing) to (?:ask|see|check|enquire|inquire|find out)|checking(?: to see)?) (?:if|whether) (?:<you>|<we> (?:could|can|might)|it (?:would|might)|there|<your>)\\b"
    - "(?:was|were|am|are|i'm|we're) (?:really |rather )?hoping (?:that )?(?:<you>(?:'d| would| could| can| might)|<we> (?:could|might)|to (?:get|hear|borrow|pick))\\b"
    - "(?:grateful|obliged|appreciate it|(?:be|is) (?:really |very )?(?:great|helpful|good|lovely|useful|wonderful)) (?:if <you> (?:could|would|can)|to (?:know|hear (?:what|whether|if|<your>)|get <your>|have <your>))\\b"
    - "(?:need|needs|want|'d like|would like|'d love|would love|value|welcome|appreciate|be grateful for|be glad of|require|expect|keen (?:for|on)|interested in|curious about)(?: to (?:hear|get|have|know))? (?:<your>|an?|some) (?:\\w+ ){0,2}<input>\\b"
    - "(?:need|'d like|would like|'d love|would love|keen|want|be (?:glad|interested|curious|keen)) to (?:know|hear) (?:if|whether|what|which|when|where|who|how|why|by|from <you>|back)\\b"
    - "(?:need|'d like|would like|'d love|would love|ask) <you> to (?:<tell>|let|decide|send|review|check|be|join|speak)\\b"
    - "<we> (?:just |still |also |only |urgently |really |will |do )*need (?:<your>|.* from <you>)\\b"
    - "<we> (?:just|still|only|now) need (?:\\S+ ){0,4}(?:names?|address(?:es)?|numbers?|dates?|details|figures|sizes?|copy|signature|headcount)\\b"
    - "(?:waiting (?:on|for)|await(?:ing)?|pending|blocked (?:on|by)|look(?:ing)? forward to (?:receiving )?) ?(?:<your> (?:\\w+ )?<input>|<you> to)\\b"
    - "(?:can't|cannot|can not|unable to|won't be able to|on hold|nothing (?:can|will))\\b.* (?:until|without|till) (?:<you>\\b|<your>\\b|<we> (?:hear|have <your>|get <your>|know (?:which|whether|if|what)))"
    - "(?:want|expect|demand|deserve|require|'d like|would like) (?:an? (?:\\w+ )?(?:explanation|answer|response|reply)|answers)\\b"
    - "(?:needs?|needing|wants?|wanting|require) (?:the following|a few (?:things|details|answers)|some (?:details|information|answers))(?: from <you>|:)"
    - "over to <you>\\b"
    - "^(?:<your> )?(?:thoughts|views|comments)\\W*$"
    - "rsvp\\b"

  decision:
    - "(?:whichever|whatever|which(?: one)?) (?:<you> (?:prefer|'d prefer|would prefer|want|'d like)|suits|works (?:best )?for <you>)"
    - "(?:it's |is )?<your> (?:call|choice|decision)(?:[,.!]|$)"
    - "(?:<clause>)(?:how|what) about (?:\\w+day|next|tomorrow|the \\d|\\d|lunch|dinner|coffee|we)\\b"
    - "(?:<we> (?:can|could) (?:do|offer(?: <you>)?|come|make)|<we> have) .*(?:day|\\d(?:am|pm|st|nd|rd|th)|\\d[:.]\\d\\d)\\b.* or .*(?:day|\\d)"
    - "(?:can|could) (?:do|come|make) .* if (?:that|this|it)(?:'?s| is)? (?:any good|ok|okay|alright|works|suits|helps)\\b"
    - "(?:'d|would) (?:like|love) to invite <you>\\b"

  # Asks again, and so needs something earlier to lean on.
  chaser:
    - "(?:<clause>)(?:just |i'm |i am )?(?:chasing|bumping|nudging|following up on|circling back|checking in on) (?:this|on|my|the|up)?\\b"
    - "^(?:just )?(?:a )?(?:gentle |quick |friendly |polite )?(?:nudge|bump|ping|chaser?)\\b"
    - "^any (?:news|updates?|word|thoughts|progress|joy|luck)\\b"
    - "(?:haven't|have not|not|never) (?:yet )?(?:heard (?:back|from <you>)|had (?:a|an|<your>) (?:reply|answer|response))"
    - "still (?:need|waiting for|waiting on|awaiting|waiting) (?:<your>|an answer|a reply|to hear|to know|<you>)\\b"

  # May ask for words. Listed as unsure.
  hint:
    - "<please>,? (?:call|ring|phone|sign|check|look|take a look|have a look|complete|fill|book|arrange|get in touch|contact <me>)\\b"
    - "(?:<clause>)(?:call|ring|phone) <me>\\b"
    - "(?:give|drop) <me> a (?:call|ring|line|bell|note)\\b"
    - "look(?:ing)? forward to hearing (?:from <you>|back|what|<your>)"
    - "(?:let's|we should|we need to|(?:'d|would) (?:love|like|be (?:good|great)) to) (?:catch up|meet|talk|chat|discuss|grab|find a time|get together|set up|schedule)\\b"
    - "<we> (?:propose|suggest)\\b"
    - "if (?:that|this|it) (?:works|suits|is ok|is okay|'s ok)\\b"
    - "(?:when(?:ever)?|if) <you> (?:have|get) (?:a|an|the) (?:moment|minute|min|sec|second|chance)\\b"
    - "(?:thanks|thank <you>) in advance\\b"
    - "(?:up to <you>|keep <me> posted)\\b"

  # Takes back what the same person asked before.
  retraction:
    - "(?:never ?mind|nvm|scratch that|scrap that|stand down)\\b"
    - "(?:ignore|disregard)\\W*$|(?:sent|meant) (?:that |this |it )?(?:in error|by mistake|for someone else|to the wrong)"
    - "(?:ignore|disregard|forget) (?:that|this|me|it|i asked|(?:my|the) (?:last|previous|earlier|question|request|e-?mail|mail|message|note|above|below))\\b"
    - "(?:^|, |<we>(?:'ve| have)? )(?:just |now |already |since )?(?:found (?:it|them|the answer)|(?:figured|worked) it out|sorted it)\\b"
    - "^(?:it's |that's |this is )?(?:all |now )?(?:sorted|solved|resolved)(?: now)?(?:[,.!]|$)"
    - "(?:no longer (?:need|needed|required|necessary|relevant)|(?:don't|do not) need (?:it|that|this|them|an answer) (?:any ?more|now|after all)|that answers (?:it|my)|answered my own question|panic over|problem solved|false alarm)\\b"
    - "(?:thanks|thank <you>) for (?:ringing|calling|phoning|the call) (?:just now|back|earlier)|as (?:discussed|agreed) (?:just now )?on the phone"
  # Leads up to the one thing that is taken back: "never mind the contract".
  retraction_object:
    - "^.*never ?mind (?:about |re )?(?:the|my|those) "
  # ...and what leaves the ask standing, in part or corrected.
  partial:
    - "(?:wrong (?:one|file|figures?|numbers?|version|attachment|link|date)|(?:correct(?:ed)?|right|updated|revised) \\w+ (?:is |are )?(?:attached|below|here)|here(?:'s| is| are) the (?:right|correct))"
    - "(?:still (?:need|want|like|stands?|waiting|keen)|(?:other|first|second) (?:question|one|point) (?:still )?(?:stands|remains))\\b"
    - "(?:just|only|that leaves) the [\\w ]{1,30} (?:then|left|now|to go)\\b"

  # Says that this message wants no answer.
  no_reply:
    - "no (?:need (?:for <you> )?to (?:reply|respond|answer|write back|get back)|(?:reply|response|answer|action) (?:is )?(?:needed|required|necessary|expected))(?: to this)?(?:[,.!;)]| -| unless| from <you>| on <your>| at all| just|$)"
    - "(?:don't|do not) (?:need|have) to (?:reply|respond|answer|do anything)\\b"
    - "nothing (?:is )?(?:needed|required|(?:for <you> )?to (?:do|prepare))\\b"
    - "(?:just|purely|only) (?:fyi|for (?:<your> )?info(?:rmation)?)\\b"

  # Signs of a cold sales mail. Two make a first message doubtful.
  pitch:
    - "we (?:help|work with|partner with|speciali[sz]e in|'ve helped|have helped)\\b"
    - "(?:companies|teams|businesses|founders|firms|leaders|brands) (?:just )?like (?:yours|<you>)\\b"
    - "(?:1[05]|20|fifteen|ten)[- ]min(?:ute)?s?\\b"
    - "(?:quick|brief|short|discovery|intro) (?:call|chat|demo)\\b"
    - "(?:book|schedule) a (?:demo|time|call)|free (?:trial|audit|consultation|demo)|no[- ]obligation"
    - "(?:i )?(?:noticed|came across|saw) (?:that )?(?:<your>|<you>)\\b"
    - "(?:top of <your> inbox|right person|worth a (?:chat|call|conversation|look)|open to|(?:won't|will not) (?:bother|e-?mail|contact) <you>|close <your> file|not interested)\\b"
    - "dear (?:business owner|sir|sirs|website owner|decision maker)|we offer\\b|guaranteed"
    - "(?:qualified (?:leads|meetings)|pipeline|outbound|roi|conversion rates?|seo|\\d+x|(?:by|up to|save|cut) \\d+ ?%|our (?:platform|solution|clients|customers))"

  # Signs of a form letter.
  notice:
    - "(?:click|tap) (?:here|the|below|on)|(?:log|sign) ?in to|visit (?:our|the) (?:help|website|support)|help cent(?:er|re)"
    - "(?:view|track|manage|rate|review) <your> (?:order|booking|account|parcel|package|invoice|statement|stay|purchase|experience|subscription)"
    - "(?:press|click|tap) the (?:button|link)|open (?:the|our) app"
    - "dear (?:customer|member|user|valued|subscriber|resident|guest)"
    - "(?:was(?:n't)? this (?:not )?<you>|didn't (?:request|make) this|how did we do|how (?:likely|satisfied) (?:are|were) <you>|verification code|reset <your> password|(?:confirm|verify) <your> (?:e-?mail|account|subscription))"
    - "<your> (?:order|parcel|package|payment|statement|invoice|receipt|subscription|ticket|request)(?: \\S+)? (?:has (?:been|shipped)|is (?:ready|now|on its way|available)|was (?:received|delivered|successful)|will renew)"
    - "(?:shop|buy|order|donate|register|book|upgrade) (?:now|today)\\b|all rights reserved|privacy policy|view (?:this \\w+ )?in (?:<your> )?browser"

  # The rest are matched in whole sentences.

  # A sentence that commits nobody, whatever it goes on to say.
  not_promised:
    - "^(?:<please>|can|could|would|if <you> (?:need|want|have any|ever))\\b"
    - "(?:as|like) (?:<we> )?(?:promised|agreed)[,.]? (?:here|attached|<please>|i've|i have)"
  # Stands before "will", and makes it a hope or a guess.
  hedge:
    - "(?:hope|hoping|hopefully|expect|doubt|assume|guess|think|thinks|sure|suspect|imagine|bet|maybe|perhaps|probably|whether|if|unlikely|likely|afraid|wonder|know (?:when|what|how))(?: that)?(?: \\S+){1,3}$"
  # Follows "will", and is nothing that one undertakes.
  not_done:
    - "^(?:not|never|probably|likely|hopefully|no|need|want|like|love|hate|miss|know|remember|recall|notice|appreciate|understand|enjoy|admit|say|bet|cost|depend|mean|happen|agree|have to|take (?:a while|longer|time|about|\\d|a few|two|three)|find (?:it|that|this)|spare)\\b"
    - "^(?:see (?:<you>|how|what|if)|be\\b)"
  # ...unless it is one of these.
  done_anyway:
    - "^be (?:\\w+ing|in touch|back to|there|on site)\\b"
  # Says that something is settled, or has changed.
  decided:
    - "(?:agreed?|approved?|decided|decision|confirmed|signed|sign[- ]?off|countersign|accepted|rejected|declined|passed on|closed|closing|committed|cancell?ed|postponed|delayed|go(?:ing)? (?:ahead|with)|move forward|moving forward|green ?light|withdr[ae]wn?|resigned|appointed|hired|awarded|voted|won|lost|launched|is (?:still )?(?:in|out)[,.]|fell through|on hold)"
    - "(?:term sheet|valuation|deadline|contract|offer|budget|revenue|runway|allocation|price|quote|deposit)\\b"
    - "(?:approuv|décid|confirm[éa]|sign[ée]|aprobad|acordad|firmad|beschlossen|genehmigt|bestätigt|unterschrieben|aprovad|assinad|approvat|firmat|decis)"
  amount:
    - "\\d[\\d,.]* ?(?:%|[kmb]n?\\b|mm\\b|million|billion|thousand|percent|per cent|euros?|dollars|pounds|usd|eur|gbp|chf|€)|\\d{1,3}(?:,\\d{3})+|(?:usd|eur|gbp|chf) ?\\d"
