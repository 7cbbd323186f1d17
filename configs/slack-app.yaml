# Paste this at https://api.slack.com/apps, under "Create New App", "From a manifest".
# Every scope only reads. Keep the app to your own workspace: Slack slows a distributed one to a call a minute.
display_information:
  name: brainsd
  description: Lists the messages that await my reply. It only reads.
oauth_config:
  scopes:
    user:
      - channels:history
      - channels:read
      - groups:history
      - groups:read
      - im:history
      - im:read
      - mpim:history
      - mpim:read
      - search:read
      - users:read
      - users:read.email
settings:
  org_deploy_enabled: false
  socket_mode_enabled: false
  token_rotation_enabled: false
