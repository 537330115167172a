description: Wait until the program reports a build, with a handler for each way in which it could fail.
params:
  command: {}
  failures: { type: list }
spawn: [sh, -c, "${{ command }}"]
timeout: none
handlers:
  - for_each: failures
    as: failure
    expect: { regex: "${{ failure | regex }}" }
    fail: the program failed
steps:
  - expect: { regex: 'build (?<build>\d+) is live' }
