version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprintln
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^message\.Clear$
          msg: only the store and the guard's screen may vouch for text, and only for what the guard cleared
        - pattern: ^message\.(Seal|Unseal)$
          msg: only the guard and the store handle text that may be flagged
        - pattern: ^message\.Expose$
          msg: flagged text is shown only by `guard show` and the Security page, and in fragments by `email-log`
    # Imports point down the layers of docs/architecture.md, never up.
    depguard:
      rules:
        wiring:
          files:
            - "**/internal/daemon/**"
            - "**/internal/doctor/**"
            - "**/internal/setup/**"
          deny:
            - {pkg: brainsd/internal/demo, desc: it is in a higher layer}
            - {pkg: brainsd/internal/web, desc: it is in a higher layer}
            - {pkg: brainsd/internal/mcp, desc: it is in a higher layer}
        jobs:
          files:
            - "**/internal/sweeper/**"
            - "**/internal/emaillog/**"
            - "**/internal/inbox/**"
            - "**/internal/briefing/**"
            - "**/internal/agent/**"
            - "**/internal/forget/**"
          deny:
            - {pkg: brainsd/internal/demo, desc: it is in a higher layer}
            - {pkg: brainsd/internal/web, desc: it is in a higher layer}
            - {pkg: brainsd/internal/mcp, desc: it is in a higher layer}
            - {pkg: brainsd/internal/daemon, desc: it is in a higher layer}
            - {pkg: brainsd/internal/doctor, desc: it is in a higher layer}
            - {pkg: brainsd/internal/setup, desc: it is in a higher layer}
        services:
          files:
            - "**/internal/supervisor/**"
            - "**/internal/control/**"
            - "**/internal/logs/**"
            - "**/internal/source/**"
            - "**/internal/guard/**"
            - "**/internal/board/**"
            - "**/internal/review/**"
            - "**/internal/model/**"
            - "**/internal/oauth/**"
            - "**/internal/backup/**"
            - "**/internal/service/**"
          deny:
            - {pkg: brainsd/internal/demo, desc: it is in a higher layer}
            - {pkg: brainsd/internal/web, desc: it is in a higher layer}
            - {pkg: brainsd/internal/mcp, desc: it is in a higher layer}
            - {pkg: brainsd/internal/daemon, desc: it is in a higher layer}
            - {pkg: brainsd/internal/doctor, desc: it is in a higher layer}
            - {pkg: brainsd/internal/setup, desc: it is in a higher layer}
            - {pkg: brainsd/internal/sweeper, desc: it is in a higher layer}
            - {pkg: brainsd/internal/emaillog, desc: it is in a higher layer}
            - {pkg: brainsd/internal/inbox, desc: it is in a higher layer}
            - {pkg: brainsd/internal/briefing, desc: it is in a higher layer}
            - {pkg: brainsd/internal/agent, desc: it is in a higher layer}
            - {pkg: brainsd/internal/forget, desc: it is in a higher layer}
        ground:
          files:
            - "**/internal/store/**"
            - "**/internal/mail/**"
            - "**/internal/language/**"
            - "**/internal/vault/**"
            - "**/internal/entities/**"
            - "**/internal/chatfile/**"
            - "**/internal/transcriptfile/**"
            - "**/internal/ics/**"
            - "**/internal/msgfile/**"
            - "**/internal/watermark/**"
            - "**/internal/message/**"
            - "**/internal/config/**"
            - "**/internal/secret/**"
            - "**/internal/pattern/**"
            - "**/internal/post/**"
            - "**/internal/textfile/**"
            - "**/internal/terminal/**"
            - "**/internal/phrase/**"
            - "**/internal/memmail/**"
          deny:
            - {pkg: brainsd/internal/demo, desc: it is in a higher layer}
            - {pkg: brainsd/internal/web, desc: it is in a higher layer}
            - {pkg: brainsd/internal/mcp, desc: it is in a higher layer}
            - {pkg: brainsd/internal/daemon, desc: it is in a higher layer}
            - {pkg: brainsd/internal/doctor, desc: it is in a higher layer}
            - {pkg: brainsd/internal/setup, desc: it is in a higher layer}
            - {pkg: brainsd/internal/sweeper, desc: it is in a higher layer}
            - {pkg: brainsd/internal/emaillog, desc: it is in a higher layer}
            - {pkg: brainsd/internal/inbox, desc: it is in a higher layer}
            - {pkg: brainsd/internal/briefing, desc: it is in a higher layer}
            - {pkg: brainsd/internal/agent, desc: it is in a higher layer}
            - {pkg: brainsd/internal/forget, desc: it is in a higher layer}
            - {pkg: brainsd/internal/supervisor, desc: it is in a higher layer}
            - {pkg: brainsd/internal/control, desc: it is in a higher layer}
            - {pkg: brainsd/internal/logs, desc: it is in a higher layer}
            - {pkg: brainsd/internal/source, desc: it is in a higher layer}
            - {pkg: brainsd/internal/guard, desc: it is in a higher layer}
            - {pkg: brainsd/internal/board, desc: it is in a higher layer}
            - {pkg: brainsd/internal/review, desc: it is in a higher layer}
            - {pkg: brainsd/internal/model, desc: it is in a higher layer}
        imap:
          files:
            - $all
            - "!**/internal/source/imap/**"
            - "!**/internal/memmail/**"
            - "!**/internal/mailtest/**"
          deny:
            - {pkg: github.com/emersion/go-imap, desc: only the adapter speaks IMAP}
        whatsapp:
          files:
            - $all
            - "!**/internal/source/whatsapp/**"
          deny:
            - {pkg: go.mau.fi, desc: only the adapter speaks WhatsApp's protocol}
        slack:
          files:
            - $all
            - "!**/internal/source/slack/**"
          deny:
            - {pkg: github.com/slack-go, desc: only the adapter speaks to Slack}
        sqlite:
          files:
            - $all
            - "!**/internal/store/**"
          deny:
            - {pkg: modernc.org/sqlite, desc: only the store speaks SQL}
            - {pkg: database/sql, desc: only the store speaks SQL}
  exclusions:
    rules:
      - {linters: [forbidigo], path: internal/message/}
      # The linked device has a database of its own.
      - {linters: [depguard], path: internal/source/whatsapp/keys.go, text: database/sql}
      # The adapter is tested through to the list.
      - {linters: [depguard], path: internal/source/whatsapp/.*_test.go, text: sweeper}
      - {linters: [forbidigo], path: internal/store/, text: 'message\.(Clear|Seal|Unseal)'}
      - {linters: [forbidigo], path: internal/guard/, text: 'message\.(Seal|Unseal)'}
      - {linters: [forbidigo], path: 'internal/guard/(screen|texts).go', text: 'message\.Clear'}
      - {linters: [forbidigo], path: 'cmd/brainsd/(guard_show|email_log).go|internal/web/security.go', text: 'message\.Expose'}
      # A deferred Close of something that was only read, or is being abandoned.
      - source: ^\s*defer \S+\.(Close|RemoveAll)\(
        linters: [errcheck]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
