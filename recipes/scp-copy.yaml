name: scp-copy
description: Copy a file or folder to or from a server with scp. Asks before it replaces anything.
tags: [ssh, files]
requires: [scp, ssh, sh]

params:
  source:
    description: What to copy, as a plain path without `host:` or wildcards. On the server, relative to the home folder.
    pattern: .+
  target: { description: "Its new path, or the folder to put it in.", pattern: .+ }
  direction: { description: To the server or from it., choices: [upload, download], default: upload }
  recursive: { description: Copy a folder with all that it holds., type: boolean, default: false }
  overwrite: { description: Replace what is there without asking., type: boolean, default: false }
  host:
    {
      description: "A host name, address or ssh_config alias, or `user@host`.",
      pattern: '(?:\w[\w.@+-]*@)?[\w.:][\w.:%-]*',
    }
  port: { description: "The server's port, if not 22.", type: integer, required: false }
  user: { description: "The account on the server, unless `host` has one.", required: false }
  password: { description: The account's password., secret: true, required: false }
  jump_password: { description: Typed at the first jump host that asks for a password., secret: true, required: false }
  identity: { description: A private key file to log in with., type: path, required: false }
  passphrase: { description: Unlocks the private key., secret: true, required: false }
  fingerprint: { description: The key that a host not yet known must have., pattern: "SHA256:.{43}", required: false }
  known_hosts: { description: A file to use in place of ~/.ssh/known_hosts., type: path, required: false }
  config: { description: A file to use in place of ~/.ssh/config., type: path, required: false }

# scp replaces files without a word, so this script looks first. For an upload that takes a login of its own.
spawn:
  - sh
  - -c
  - |
    host=${{ host | shell }} source=${{ source | shell }} target=${{ target | shell }} overwrite=${{ overwrite | shell }}
    # The brackets are for the colons of an IPv6 address.
    case $host in *@*) remote=${host%@*}@[${host##*@}] ;; *) remote=[$host] ;; esac
    # Writes the path $1 so that scp cannot take it for a host. $2 stands for "~".
    plain() { case $1 in /*) printf %s "$1" ;; \~ | \~/*) printf %s "$2${1#?}" ;; *) printf %s "./$1" ;; esac; }
    # Exits with 9 when the name is free. The paths come as input, so the server's shell never reads them as code.
    look='IFS= read -r to; IFS= read -r name; [ -d "$to" ] && to=$to/$name; [ -e "$to" ] || [ -L "$to" ] || exit 9'
    paths() { printf '%s\n' "$target" "$(basename "$source")"; }

    if [ ${{ direction | shell }} = upload ]; then
      source=$(plain "$source" "$HOME") target=$(plain "$target" .)
      from=$source to=$remote:$target
      [ $overwrite = true ] || paths | ssh "$@" -T -- "$host" "sh -c '$look'"
    else
      source=$(plain "$source" .) target=$(plain "$target" "$HOME")
      from=$remote:$(printf '%s\n' "$source" | sed 's/[][*?{}\\]/\\&/g') to=$target
      paths | sh -c "$look"
    fi
    case $?,$overwrite in
      255,*) exit 255 ;;
      9,* | *,true) ;;
      *) printf 'Overwrite? '; read -r answer; [ "$answer" = y ] || { echo 'The target was left as it is.'; exit 1; } ;;
    esac

    [ ${{ recursive | shell }} = true ] && set -- -r "$@"
    echo Copying
    exec scp -s "$@" -- "$from" "$to"
  - sh
  # ssh-auth's `spawn_args`, which do not reach a client that sh starts.
  - -oLogLevel=VERBOSE
  - -oIgnoreUnknown=*
  - -oLogVerbose=*:kex_exchange_identification*
  - -oControlPath=none
  - -oStrictHostKeyChecking=ask
  - -oNumberOfPasswordPrompts=1
  - { if: port, args: ["-oPort=${{ port }}"] }
  - { if: user, unless: { host: { regex: "@" } }, args: ["-oUser=${{ user | json }}"] }
  - { if: identity, args: [-i, "${{ identity }}"] }
  - { if: known_hosts, args: ["-oUserKnownHostsFile=${{ known_hosts | json }}"] }
  - { if: config, args: [-F, "${{ config }}"] }
env: { SSH_ASKPASS_REQUIRE: never }

steps:
  - id: login-to-look
    if: { direction: upload, overwrite: false }
    call: ssh-auth
    with: &login
      host: ${{ host }}
      password: ${{ password }}
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}
  - id: look
    cases:
      - expect: { regex: '^Copying\n' }
      - expect: { text: "Overwrite? ", in: prompt }
        yield:
          message: "Copying to ${{ target }} may replace what is there. Overwrite it?"
          into: answer
          choices: [y, n]
        send: ${{ answer }}
        again: true
      - &failure
        expect: { exit: any }
        capture: error
        fail: "The copy failed: ${{ error }}"
  - id: login
    call: ssh-auth
    with: *login
  - id: copied
    timeout: none
    patient: true
    cases:
      - expect: { exit: 0 }
      - *failure
