description: Answer one program for each host, fifty at a time.
params:
  command: {}
  hosts: { type: list }
steps:
  - for_each: hosts
    as: host
    parallel: 50
    run: ./answer.yaml
    with: { command: "${{ command }}" }
