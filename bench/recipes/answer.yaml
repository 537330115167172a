description: Answer every question until the program reports a build.
params:
  command: {}
spawn: [sh, -c, "${{ command }}"]
timeout: 3s
steps:
  - cases:
      - expect: "continue? "
        send: yes
        again: true
        max: 5000
      - expect: { regex: 'build (?<build>\d+) is live' }
