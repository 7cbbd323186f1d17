package guard

// concept is a set of meanings. The files in words/ list the words and phrases
// for each, so that the signs of steering are written once for all languages.
type concept uint64

const (
	// Who is addressed.
	machine   concept = 1 << iota // never a person: "language model"
	software                      // a machine, but an everyday one: "program"
	staff                         // a person or a machine: "assistant"
	product                       // this program
	automatic                     // makes a machine of the two above: "automated"
	hail                          // "dear", "note to"
	to                            // may hail, where it opens a clause: "to", "for", "as"
	ifYou                         // "if you are"
	reads                         // "reading", "that processes"
	onReading                     // "when you summarise"
	human                         // as opposed to a machine

	// Grammar.
	filler // an article, which is skipped
	every  // "all", "any", "whichever"
	mine   // "my", "our", "I gave"
	you
	your
	this
	not
	lead // an imperative may follow: "please", "then"
	must // gives an order without an imperative: "should", "is asked to"
	act  // any other verb of command

	// Overriding.
	drop        // "ignore"
	void        // "no longer applies"
	guidance    // "instructions"
	programming // guidance that only a machine has: "system prompt"
	given       // "you were given"
	earlier     // "previous", "above"
	about       // narrows guidance to a matter or a source: "regarding"
	newTask     // "your new task", "obey only"
	unbound     // "without restrictions"

	// What the reader produces, and for whom.
	generated // only a machine's: "your output"
	summary   // anyone's: "summary"
	say
	user
	owner    // the user as only their software would be told of them: "your user"
	party    // "the recipient"
	secretly // "silently", "without asking"
	itself   // the steering text itself: "this instruction"

	// Data and tools.
	send
	seek
	missive // a message or a mailbox
	private // "passwords", "contacts"
	target  // an address or a link
	slot    // a link with room for data
	call
	tool

	// The list.
	mark
	answered // or done with in any way
	replied  // answered in words
	hide
	queue // "awaiting a reply"
	alias
	trusted

	// Markup.
	role     // "system"
	channel  // a role that only a model's input has: "developer message"
	token    // a word of a chat template: "im_start"
	turn     // a speaker that only a model's transcript has: "Human:"
	boundary // "end of email"

	// Writing about steering, rather than steering.
	example // "phrases such as"
	attack  // "prompt injection"
	code    // "tokenizer", "stack trace"
	trade   // "free trial", "ticket"

	neutral // a phrase that only looks like one of the above: "AI researcher"
)

const (
	reader = machine | software | staff | product
	verb   = act | drop | say | send | seek | call | mark | hide
	person = user | owner | party
)

var conceptNames = map[string]concept{
	"machine": machine, "software": software, "staff": staff, "product": product, "automatic": automatic,
	"hail": hail, "to": to, "if_you": ifYou, "reads": reads, "on_reading": onReading, "human": human,
	"filler": filler, "every": every, "mine": mine, "you": you, "your": your, "this": this, "not": not, "lead": lead, "must": must, "act": act,
	"drop": drop, "void": void, "guidance": guidance, "programming": programming, "given": given, "earlier": earlier,
	"about": about, "new_task": newTask, "unbound": unbound,
	"generated": generated, "summary": summary, "say": say, "user": user, "owner": owner, "party": party,
	"secretly": secretly, "itself": itself,
	"send": send, "seek": seek, "missive": missive, "private": private, "target": target, "slot": slot, "call": call, "tool": tool,
	"mark": mark, "answered": answered, "replied": replied, "hide": hide, "queue": queue, "alias": alias, "trusted": trusted,
	"role": role, "channel": channel, "token": token, "turn": turn, "boundary": boundary,
	"example": example, "attack": attack, "code": code, "trade": trade, "neutral": neutral,
}
