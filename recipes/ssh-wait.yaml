name: ssh-wait
description: >-
  Wait until a host's SSH server answers, as after a boot. It does not log in, and trusts no key. A jump host must let
  you through without a question.
tags: [ssh, remote, boot]
requires: [ssh]

params:
  host:
    {
      description: "A host name, address or ssh_config alias, or `user@host`.",
      pattern: '(?:\w[\w.@+-]*@)?[\w.:][\w.:%-]*',
    }
  port: { description: "The server's port, if not 22.", type: integer, required: false }
  config: { description: A file to use in place of ~/.ssh/config., type: path, required: false }
  interval: { description: The pause between tries., type: duration, default: 2s }
  timeout: { description: How long to go on trying before the run fails., type: duration, default: 5m }

deadline: ${{ timeout }}

steps:
  - id: wait
    retry: { times: 1000000, delay: "${{ interval }}" }
    run:
      # Under a name that has no known key, ssh stops as soon as the server has shown its own.
      spawn:
        - ssh
        - -oHostKeyAlias=${{ nonce }}
        - -oStrictHostKeyChecking=yes
        - -oUserKnownHostsFile=/dev/null
        - -oGlobalKnownHostsFile=/dev/null
        - -oBatchMode=yes
        - -oControlPath=none
        - -oConnectTimeout=10
        - -oLogLevel=ERROR
        - { if: port, args: ["-oPort=${{ port }}"] }
        - { if: config, args: [-F, "${{ config }}"] }
        - --
        - ${{ host }}
        - exit
      finish: close
      steps:
        - timeout: none
          patient: true
          cases:
            - expect: host key is known for ${{ nonce }}
            - expect: { exit: any }
              capture: error
              fail: ${{ error }}
