description: Wait until the program reports a build.
params:
  command: {}
spawn: [sh, -c, "${{ command }}"]
timeout: none
steps:
  - expect: { regex: 'build (?<build>\d+) is live' }
