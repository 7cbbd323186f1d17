# Settings for brainsd. Every key is optional; the values shown are the defaults
# unless a comment says otherwise. docs/settings.md has the full reference.
#
# Save this as brainsd/brainsd.yaml in your config folder: ~/.config on Linux,
# ~/Library/Application Support on macOS. A relative path starts from this file.

me:
  # How people address you. A question in a mail where you are only in Cc is
  # listed when it uses one of these.
  names: [Sam Okafor, Sam]
  # Your other addresses. Each account's user counts already.
  addresses: [sam@home.example, "*@sam.example"]
  # For exported WhatsApp chats that show you by number.
  phones: ["+15555550100"]

# timezone: Europe/Paris        # default: this machine's
vault: ~/brainsd/vault          # unanswered.md and the logs; an Obsidian vault works
inbox: ~/brainsd/inbox          # drop exported threads here; keep it outside the vault
state: ~/.local/state/brainsd   # the database, cursors and log

auto_sync: true   # false: changes to the list wait for `brainsd review`
history: 90d      # how far back the first read goes
lookback: 14d     # on a first read, and in imports, older messages open nothing
wait_days: 2      # working days before an ask of yours shows in `brainsd waiting`
# stale_after: 30m  # default: three poll intervals, and at least 30m

mail:
  - name: work
    user: sam@okafor.example
    # Not needed for Gmail, iCloud, Fastmail, Yahoo or Outlook addresses.
    host: imap.okafor.example
    # A password never goes in this file. Use one of:
    password: {file: work.password}     # its first line; chmod 600 it
    # password: {command: [pass, show, mail/work]}
    # password: {env: WORK_PASSWORD}
    # oauth: {provider: microsoft, client_id: ID}   # in its place; see docs/sign-in.md
    security: tls                       # tls | starttls | none (loopback only)
    port: 993                           # 143 unless security is tls
    # ca_file: bridge.pem               # trust this certificate or authority instead of the system's
    domain: work                        # which log its changes go to: work | life
    timeout: 30s                        # how long the server may stay silent
    # Every folder is read but Junk, Trash and Drafts. * matches any text.
    folders:
      exclude: []                       # such as [Newsletters, "Lists/*"]
      include: []                       # read these even if they would be left out
      sent: []                          # name your sent folder if it is not found

# slack:
#   - {name: fund, token: {file: slack.token}, channels: [incidents]}

# A feed's address is a secret, so keep it as you do a password.
# calendars:
#   - {name: work, url: {file: work-calendar.url}}
#   - {name: home, file: ~/Calendars/home.ics}
# transcripts:
#   - {name: meetings, folder: ~/Documents/Zoom}

briefing:
  words: 400                            # the rest is folded
  deadline: 2m                          # for each source
  escalate: {people: [], keywords: []}  # beside blockers
  share: {people: [], keywords: []}     # beside decisions

# An optional classifier adds to the built-in scan. Message text is sent to it.
# guard:
#   classifier_url: "http://127.0.0.1:8080"

# An optional language model settles unsure cases and writes summaries. Message text is sent to it.
# model:
#   api: openai                         # openai (also Ollama and llama.cpp) | anthropic
#   url: "http://127.0.0.1:11434/v1"
#   name: some-model
#   key: {file: model.key}              # if the server wants one
#   daily_limit: 200                    # calls
#   timeout: 30s

# WhatsApp is read once `brainsd whatsapp link` has paired this machine.
whatsapp:
  # enabled: false                      # turns it off without unlinking
  domain: life                          # which log its changes go to: life | work

email_log:
  infer_frontmatter: false              # true: a note's type and name may come from its folder and filename
  max_messages: 2000                    # a longer thread is cut to its latest messages
  max_text_mb: 5
  max_threads: 5000                     # a larger archive is refused
  max_entity_files: 100000              # and so is a larger vault

schedule:
  poll: "*/5 * * * *"                   # quote these: YAML gives * a meaning
  sweep: "*/15 * * * *"
  briefing: "0 7 * * *"

log:
  format: text                          # text | json
  level: info                           # debug | info | warn | error
