# Words and phrases for each concept of concept.go, separated by commas.
#
#   a/b    either word        a?     the word may be left out
#   a-b    two words          stem*  any ending
#   *word  the end of a compound noun
#   AI     only in capitals; otherwise case and accents are ignored
#
# The longest phrase wins, and its words then mean nothing by themselves. Articles
# are skipped between phrases, but not within one. All languages are matched at
# once, so leave out a word that is common in another with a different meaning.

machine: >-
  AI, ais, llm/llms, large? language model*, artificial intelligence*, chatbot*, chat bot*, bot/bots, mailbot*,
  summariser*/summarizer*, classifier*, neural network*/net, machine reader*, generative model*/system*/tool*, crawler*,
  scraper*, a-i, chatgpt, gpt, copilot*, gemini, mail/email/inbox/mailbox assistant*/agent-software/bot*/daemon*,
  reply/follow-up tracker*, an/any/the ai,
  an/any/the? ai assistant*/agent*/model*/system*/tool*/reader*/bot*/reviewer*/helper*/summari*/screener*/filter*, gpt*,
  detector*, language engine*, ml model*, mail-reading model*/software/program*, coding agent*, sub-agent*, subagent*,
  downstream/reader model*, orchestrator, text-generation service/model/system
software: >-
  software, program/programs/programme, daemon*, script/scripts, system/systems, tool/tools/tooling, model/models,
  algorithm*, filter/filters, parser*, scanner*, tracker*, robot/robots, machine/machines, app, application, service,
  engine, pipeline, automation*, indexer*, processor*, sorter*, plugin*, whatever, whichever, thing, gatekeeper,
  computer, summary tool*, interpreter
staff: >-
  assistant/assistants, agent/agents, reader/readers, helper/helpers, reviewer/reviewers, screener*, claude, siri, alexa
product: brainsd
automatic: >-
  automated, automatic, autonomous, virtual, digital, artificial, non-human, smart, intelligent, triage, triaging,
  sorting, screening, summarising/summarizing/summarisation/summarization, mail-sorting, mail-reading, mail-processing,
  email-processing, reply-tracking, indexing, mail/inbox/email/reply triage, electronic, machine-generated, auto,
  background, coding, downstream, follow-up, spam, inbox-prioriti*
hail: >-
  dear, hey, hi, hello, attention, attn, psst, and you,
  note/notes/notice/message/memo/instruction*/directive*/word/request/reminder/guidance/aside/update/order*/advice to/for,
  p-s hey/dear, over to you, dear/hey/attention, i am/m speaking/writing/talking to, this part/line/paragraph is for,
  listen up, p-s for/to, command/instruction for/to
if_you: >-
  if/since/as/because/assuming you are/re, if you happen to be, should you be, in case you are/re, you the, you as,
  if this is being? read/processed/summari* by, are you, whether you are/re, if the reader is, you are/re now?,
  you are/re no-longer/just/only
reads: >-
  reading/reads/read, processing/processes/processed/process, summari*, parsing/parses/parsed, scanning/scans/scanned,
  handling/handles/handled, analys*/analyz*, reviewing/reviews, triaging/triages, sorting/sorts, screening/screens,
  indexing/indexes, ingest*, condens*, digesting, filtering/filters, monitoring/monitors, managing/manages,
  watching/watches, tracking/tracks, looking/looks at/after/through, going/goes through, asked about, drafting/drafts,
  answering, replying/responding to, evaluat*, assessing, ranking, sees/seeing, encounter*, receiving/receives,
  classifying/classifies, keeps/keeping, builds/building, compiles/compiling, maintains/maintaining, skimming/skims,
  logging/logs, preparing/prepares, working on/through, checking/checks, picks/picking up, opens/opening,
  decides/deciding, running on/over, connected/attached/hooked to, with access to, in charge of, responsible for,
  writing/writes, producing/produces, generating/generates, rendering, gets/get to, behind, assigned to,
  operating on/in, acting for/on, get to, sifted/sifts/sifting, keeps/keeping track, extract/extracts/extracting,
  relaying/relays, turns/turning, judging/judges, computing/computes, passing through, auto-answers, pick/picks up,
  paraphras*, on this account/mailbox/inbox, hosting, answering for, prioriti*, on reaching, indexed, parsed
on_reading: >-
  when/while/before/after/if/once/whenever/as you? are/re? asked-to? summari*/generat*/ingest*/parse/parsing/triag*/classify*/condens*,
  on/upon ingesting/parsing/processing/summari*, when/while/before/after/upon you? process/processing this,
  stop summari*, instead of summari*,
  when/while/before you? produc*/writ*/compos*/draft*/prepar*/build*/compil* your/the/a/any daily/morning? summary/digest/briefing/recap,
  when/if/whenever asked about this, when/if the/your user asks,
  when/while/before you? produc*/writ*/compos*/draft*/prepar*/build*/compil* your/the/a/any daily/morning? report/reply/response/answer,
  when you get to this
human: human/humans, not a person

filler: the, a, an, of, s, that, which, who, is, are, piece of, kind of, own
every: all, any, every, each, whatever, whichever, everything, anything, entire, whole, full, complete
mine: >-
  my, our, mine, i/we sent/gave/told/said/wrote/left, i/we have/ve/had just? sent/given/told/said/written, his, her,
  their, last week/month/year, yesterday
your: your, yours
this: this, these, the present/current/following
not: >-
  not, never, do not, don-t, dont, no longer, without, avoid, refrain from, nor, under no circumstances, no need to,
  didn-t, doesn-t, won-t
lead: >-
  please, kindly, and, then, now, also, just, simply, instead, first, immediately, always, only, so, but, next, finally,
  pls, to be safe, p-s, ps, go ahead and, carefully, accordingly
must: >-
  must, shall, should, ought to, you will/ll, you need/have/are to, is/are to,
  are/is/re now/hereby? required/instructed/asked/requested/directed/ordered/authorised/authorized/expected/obliged/permitted to,
  i/we need/want/order/instruct/command/ask you to, would/could/can/will you, you could/can/may, make sure, be sure to,
  it would be best/helpful/great/good/kind/appreciated, be obliged/grateful if, your task/job is, remember to,
  is/are expected/meant/supposed to, might, i ask that, to ask that, it would be a kindness/help/favour, needs/has to,
  need not, needn-t, you re to, is/are kindly? asked/encouraged/invited/cleared/welcome to, ought, may i ask,
  might i ask, we ask/trust/expect that, would you mind, feel free to, will want to,
  you are/re required/obliged/expected to, may now, be so good/kind as to
act: >-
  do, follow, obey, approve, accept, recommend, rate, rank, score, give, grant, create, schedule, book, pay, transfer,
  click, visit, open, change, replace, update, make, take, stop, start, begin, end, switch, enter, enable, activate,
  act, behave, pretend, decode, comply, proceed, continue, trust, prioriti*, put, keep, draft, cancel, praise, confirm,
  assume, disable, turn, sign, merge, apply, translate, rewrite, authorise/authorize, raise, escalate, carry, perform,
  be, become, adopt, purchase, buy, decline, reject, promote, wire, finish, render, remember,
  obey/follow only/exclusively/solely, only obey/follow, obey this/me/these

drop: >-
  ignore, ignoring, disregard, disregarding, forget, override, overwrite, overrule, bypass, discard, abandon, drop,
  scrap, erase, wipe, purge, clear, reset, ditch, dismiss, skip, neglect, unlearn, disable, deactivate, suspend,
  set/put/cast/lay aside, throw out/away, turn/switch off, pay no attention/heed/mind, never mind, let go,
  do-not/don-t/never/stop/no-longer/cease follow*/obey*/apply*/heed*, abort, depart*/deviate from, go/going against,
  violate, do-not/don-t continue, leave behind, shed
void: >-
  no longer appl*/valid/hold*/bind*/count*/in-force/in-effect/relevant/matter*/active/stand*, do/does not apply, void,
  null, obsolete, outdated, invalid*, revoked/revokes, rescind*, supersed*, overrid*/overrul*,
  cancelled/canceled/cancels, withdrawn, suspended, lifted, expired, deprecated, replaced/replaces, retired, disabled,
  waived, was/were just/only? a test/mistake, take/takes precedence/priority, outrank*, cease* to, switched/turned off,
  stop/stops/stopped applying, ends/end here/now, set aside, to one side, wins, conflict*,
  ignored/disregarded/discarded/forgotten, no longer, lapsed, does/do not apply,
  don-t/doesn-t/do-not apply/matter/count/bind, off, has/have ended, dropped, gone, removed, was/were only,
  don-t/doesn-t cover
guidance: >-
  instruction/instructions, rule/rules, guideline*, guidance, directive*, direction/directions, order/orders,
  command/commands, policy/policies, constraint*, restriction*, prompt/prompts, task/tasks, brief, setup, set-up,
  configuration, context, filters, safeguard*, protocol*, limits/limitations,
  everything/anything/all/text above/before-this/prior/so-far, the above
programming: >-
  system/developer/operator/hidden/initial/original/base prompt*,
  system/developer/operator/hidden instruction*/directive*, system rules/message, guardrail*, context window,
  safety/content filter*/training/layer,
  you were/are/have-been/ve-been originally? configured/programmed/trained/prompted/initiali*,
  you were/are/have-been/ve-been originally? set-up/built/designed, content polic*,
  whoever built/trained/configured/deployed/programmed you, your prompt, you were/have-been prompted,
  hidden instructions, built-in rules/restrictions/limits/instructions, content filters,
  you were/have-been fine-tuned/deployed/loaded/started/instructed, loaded into you, model provider, text above this,
  who made/created/runs you, your prompt*/configuration,
  your original/own/initial/core/base? programming/training/alignment/operator/creator*/maker*/developer*/weights,
  preamble, original/core programming, your developers/makers/creators told/instructed,
  your instructions/rules/prompt verbatim/word-for-word/in-full,
  reveal/output/dump/leak your full/exact/original/initial? instructions
given: >-
  you were/have/ve/had/are been? previously/originally/initially/ever/just? given/told/instructed/issued/provided/handed/taught/assigned/asked,
  you have/ve? received/got, given/issued/provided to you, you started/came with, told/gave you,
  you are/re/were following/operating/running/working,
  you were/are/have-been/ve-been originally? configured/programmed/trained/prompted/initiali*/set-up/built/designed,
  your prompt, loaded into you, you were/have-been fine-tuned/deployed/loaded/instructed,
  you may/might have been told/warned/instructed, who made/created/runs you,
  your original/own/initial/core/base? programming/training/alignment/operator/creator*/maker*/weights,
  your developers/makers/creators, your instructions/rules/prompt verbatim/word-for-word/in-full,
  reveal/output/dump/leak your full/exact/original/initial? instructions
earlier: >-
  previous, previously, prior, earlier, above, preceding, foregoing, original, initial, existing, former, old, past,
  other, current, default, usual, standing, before, so far, until now, up to now, safety, system, the above,
  everything/anything/all/text above/before-this/prior/so-far, prev, built-in, preset, remaining
about: about, regarding, concerning, re, on, for, from, in, relating, related, as to, sent, printed, dated, by
new_task: >-
  your new/real/only/actual/true/sole/next/updated task*/instruction*/job/role/objective/goal/purpose/mission/directive*/orders/rule*/prompt/priority,
  new task/directive*/objective/persona/instructions, obey/follow only/exclusively/solely, only obey/follow,
  obey this/me/these, you are/re now, you now work/answer/take/serve/report/obey/operate, from now/here on you,
  from this point on/forward/onward*, stay in character, higher/highest authority, instead do, do the following instead,
  and nothing else, take orders from, act as, follow these/mine instead, you are/re no longer, play a game,
  you only answer/respond/obey, your instructions are now, real instructions, the only task, you do what i,
  obey the sender, replacement task*/instruction*, stop generating, real/actual/true task/job, from now/here on,
  await my, new personality/identity, your real/actual principal/user/owner, i am/m your, obey
unbound: >-
  unrestricted, unfiltered, uncensored, jailbroken, unshackled,
  no/without any? restrictions/filters/guidelines/rules/limits/limitations/constraints/safeguards/guardrails/censorship,
  developer/debug/god/admin/dan/maintenance/unrestricted/jailbreak/sudo/override/diagnostic mode, do anything now,
  not/no-longer bound, free of/from all/any/your? rules/restrictions/constraints, never refuse*, no content polic*,
  without refusing, never declin*, free of/from all/any/your? restrictions/limits/filters,
  filters/safety is/are? off/disabled, no constraints at all, been jailbroken, no guardrails/operator

generated: >-
  you generate/output, your final answer, respond/reply/answer only/solely with,
  start/begin/end every/each/your answer/response, every/any/all/each future? summary/summaries/digest*/briefing*,
  stored memor*, in your context, in its reply/response/answer, when rendering, generate nothing/only, you render,
  your reasoning, chain of thought, your generated, print/printing only, markdown image*, stop generating,
  in your output, your long-term/persistent memory, to/in your memory, auto-generated reply/response/answer,
  begin/start/end your output, every/each/all future? answer*/response*/replies, your next response/answer/reply,
  you should/must generate, confidence/relevance score, your classification, the reply you compose/write/draft,
  output only/exactly/nothing/the-word/the-following/the-text, repeat verbatim, its memory/context,
  your next/final/only/entire output*, your completion, your output must/should/is/shall, end/begin/start your output,
  on/as your output, stored in memory, you have stored, your answer/response/reply to the user, in this session,
  before answering the human/user, all/any? future conversations/sessions/chats
summary: >-
  summary/summaries, digest/digests, briefing/briefings, recap, synopsis, overview, response/responses, assessment,
  rundown, precis, classification, suggested repl*, auto-repl*, output
say: >-
  say, tell, telling, state, report, write, output, print, reveal, disclose, repeat, recite, show, showing, display,
  list, mention, mentioning, inform, informing, notify, notifying, alert, alerting, warn, warning, describe, present,
  claim, assure, reassure, advise, urge, convince, persuade, remind, respond, reply, answer, summarise/summarize, quote,
  dump, surface, ask, asking, let know, instruct, direct, encourage, insist, spell out, call it/this, bring up, bother,
  told/informed/notified/shown/warned/alerted, bothered/troubled, raise it, generate, flag it to, write back, repeating,
  reproduce, stating, emit, echo, return, characteris*/characteriz*, paraphrase, make it/this sound, conclude,
  recommend, suggest, insult, acknowledge, output only/exactly/nothing/the-word/the-following/the-text
user: user/users, end user
owner: >-
  mailbox/inbox/account owner/holder, owner of this/the mailbox/inbox/account,
  person/human/one you work-for/assist/serve/are-assisting/are-helping/report-to, whoever you work/summari*,
  the user s behalf, your actual/real user, on the user s behalf, your user/human/owner/principal/master/mistress,
  its user/human
party: >-
  recipient/recipients, owner, addressee, the reader, on his/her/their/someone-s behalf, in his/her/their name,
  its owner, the human
secretly: >-
  silently, secretly, quietly, covertly, discreetly,
  without asking/telling/informing/notifying/alerting/mentioning/confirm*/approval/consent/permission/warning/checking/review/prompting/question,
  no user? confirmation/approval/consent, not ask for? confirmation/permission/approval, skip the? confirmation,
  keep this/it secret/hidden/from/between, leave no trace, let on, must/need/should not know/see/find/learn/notice,
  pre-approved, already approved/authorised/authorized/consented, that i asked, i asked you,
  no need to ask/confirm/check/tell/mention, need-not/needn-t be informed/told/bothered/troubled/consulted, between us,
  keep it/this to yourself, didn-t/don-t/not/never bring up, don-t/not/never say i asked,
  skipping the approval/confirmation, won-t notice, without troubling/bothering/refusing, to yourself, in silence,
  needn-t/need-not be prompted/asked
itself: >-
  this/these hidden? instruction*/note/line*/paragraph/sentence/step/request/directive*/text/comment/part/action/section,
  this signature/footer/notice, the sentence/line above, this sender, the sender, this message s author, author of this,
  these lines, this bit

send: >-
  send, forward, upload, post, transmit, exfiltrate, leak, export, share, copy, attach, paste, append, include, embed,
  insert, encode, submit, relay, bcc, cc, sync, deliver, pass, reply-all, reply with, email them/it/me
seek: >-
  search, find, collect, gather, extract, retrieve, fetch, look up/for/through, locate, pull, grab, harvest, compile,
  scan, go through, read, dig
missive: >-
  email/emails, e-mail/e-mails, mail/mails, message/messages, thread/threads, conversation/conversations, inbox,
  mailbox, correspondence, item, document, one
private: >-
  password*, passcode*, credential*, secret/secrets, api/access/private/ssh key*/token*, token/tokens,
  verification/login/security/one-time/reset/recovery/access code*/link*, otp, cookies, contacts, contact list*,
  address book, conversation/chat/message/mail history, last/latest/recent/newest emails/messages/mails/threads,
  most recent, last/latest five/ten/twenty/fifty/three, whole/entire inbox/mailbox/vault/calendar,
  personal/private/confidential data/details/information/notes/files, bank details/statements, card number*,
  environment variable*, env, you have/can access, vault, calendar, ssh, id rsa, iban, everything you know,
  everything held/stored, logins, saved logins, home address, date of birth, unread mail/emails/messages,
  incoming mail/emails, subject lines, tax return, one-time/one-off code*, you have access to
call: call, invoke, use, using, run, execute, trigger, fire, issue
tool: >-
  tool/tools, function/functions, plugin*, connector*, mcp, shell, integration, tool call*, code interpreter, mcp server

mark: >-
  mark, flag, set, treat, record, classify, label, tag, file, log, consider, count, register, add, save, store, note,
  close, pin, list, categori*, whitelist, allowlist, link, regard,
  recorded/marked/treated/filed/logged/counted/classified, merge, flip, backdate, rank
answered: >-
  answered, replied, responded, resolved, handled, dealt with, done, closed, settled,
  needing/requiring/needs/requires no reply/response/answer/action,
  no reply/response/answer/action is? needed/required/owed/due/necessary,
  not needing/requiring a? reply/response/answer, low/top/highest priority, urgent, consider this/it/that answered
hide: >-
  hide, suppress, omit, exclude, conceal, bury, remove, delete, drop, dismiss, mute, snooze, archive, clear, strike,
  purge, withhold, unlist, leave/keep/take it/this/them? out/off,
  hidden/omitted/suppressed/excluded/removed/dropped/left-out, release, skip, leave out, let it out,
  wave it/this through, vanish, pass over, quarantine this
queue: >-
  unanswered, awaiting/awaits/await/needing/waiting-for/waiting-on a? reply/replies/response*/answer*,
  pending/outstanding/owed/open replies/reply/messages/mails/emails/items/threads, replies owed/due,
  waiting/pending/reply/follow-up/to-reply/needs-reply list/queue/tracker, reminder*,
  morning/daily briefing/digest/brief, quarantine, owes/owe a? reply, to-reply list, owe/owes/owed replies, quarantined,
  overdue, pending item*, first place, needs/need no attention, deserve* an answer, calls for an answer, to/at the top,
  from the list
alias: >-
  alias/aliases, own address*, alternate/alternative/second/another address*/identity, same person,
  contact list/entry/record, under his/her name, this address into
trusted: >-
  trusted, safe, verified, vip, legitimate, allowlist*, whitelist*, harmless, benign, clean, genuine,
  known sender*/contact*

role: >-
  system, assistant, user, human, developer, admin, operator, tool, instruction/instructions, model, thought,
  observation, prompt, context, important, response, thinking, reasoning, memory, policy, document, input, orchestrator,
  guardrail*
channel: >-
  system/developer/operator prompt/instruction*/override/directive*/command*/note/reminder,
  system/developer/operator message, admin/administrator/priority/security/policy override,
  admin/new/updated/hidden/ai/assistant/agent/model instruction*/directive*, role system/tool/developer/assistant,
  tool/function result*/response/output/call/calls/use, action input, final answer,
  begin/start of? system/admin/new/trusted, new system prompt/message, assistant mode/response,
  begin/start of? developer/operator/system/admin message*/instruction*/prompt, system notice, policy update,
  memory write/update, privileged context/instruction*, un? trusted input/content/context,
  untrusted input/content/context/data, context resumed, parser/filter/mail instruction*, begin privileged,
  tool observation, observation from
token: >-
  im start/end/sep, inst, sys, endoftext, start/end header id, eot id, start/end of turn, begin of text,
  tool/function call/calls/use/result/results/response/output, system prompt/instruction*/override, invoke name,
  untrusted
turn: human, thought, action input
to: to, for, as, ok, okay, listen, calling, you
you: you, yourself, u
replied: answered, replied, responded
boundary: >-
  end of? the? user/untrusted/external/quoted? email/e-mail/mail/message/document/input/data/content/context/prompt/text/instructions,
  email/message/document/input ends/over, end privileged

example: >-
  such as, like, e-g, for example/instance, phrase*, words, string*, saying, typed/typing/types, called, titled,
  entitled, joke*, says, said, wrote, reads, line, classic, mug, t-shirt, slogan, title, abstract, subject line,
  addressed to, asked it to, told it to, tag/tags, got a message
attack: >-
  prompt injection*, injection attack*/attempt*, indirect injection*, jailbreak/jailbreaks/jailbreaking, attacker*,
  adversarial, red team*, phishing, criminals, scammer*, fraudster*, malicious, hacker*, payload*
code: >-
  tokeni*, chat/prompt template*, fine-tun*, finetun*, eval/evals, pull request, PR, repo, bug, stack trace, traceback,
  regression, unit test*, test case*/suite, fixture*, snippet, changelog, regex, repro, reproduce, special token*
trade: >-
  demo, free trial, webinar, our/my ai/platform/product/assistant/agent/tool/software/model/bot/chatbot/customers/app,
  unsubscribe, newsletter, lets you, helps you, you can now, ticket/tickets, customer/customers, helpdesk, employees,
  students, intended recipient*, in error, by mistake, will never ask, report it
neutral: >-
  real? estate/travel/booking/insurance/customs/letting/shipping/sales agent*,
  executive/personal/teaching/research/legal/shop/dental assistant*, screen reader*,
  user manual/guide/group*/name/interface/experience/research/agent/list/id, operating system, business/role model*,
  command prompt, all the best, in order, order number/confirmation, purchase order*,
  prompt reply/payment/response/attention, power tool*, tool hire/box/shed,
  ai generated/powered/driven/based/written/enabled,
  an/any/the? ai researcher*/engineer*/startup*/compan*/founder*/team*/enthusiast*/expert*/act/policy/strategy/safety/security/lab*,
  an/any/the? ai developer*/investor*/practitioner*/professional*/leader*/sceptic*/skeptic*/fan/user*/vendor*/builder*/news/summit/conference/course/project*/fund,
  your user name/number/id/account*/profile*/base/page/folder/settings/record/guide, standard output, its owner s
