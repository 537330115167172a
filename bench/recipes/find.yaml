description: Wait until the program reports a release.
params:
  command: {}
spawn: [sh, -c, "${{ command }}"]
timeout: none
steps:
  - expect: { regex: 'release (?<release>\d+) is live' }
