description: The build runs this to learn which code a run usually needs.
params:
  node: {}
  name: { default: Ada }
spawn:
  - ${{ node }}
  - -e
  - |
    process.stdout.write('\x1b[1mName\x1b[0m: ')
    process.stdin.once('data', (name) => process.stdout.write(`Hello, ${name}`, () => process.exit()))
timeout: 20s
handlers:
  - expect: "--More--"
    keys: [Space]
steps:
  - expect: "Name: "
    send: ${{ name }}
  - cases:
      - expect: { regex: 'Hello, (?<greeted>\w+)' }
      - expect: Who?
        fail: The name was refused.
