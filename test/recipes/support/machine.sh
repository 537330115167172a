# Turns a new mount namespace into a throw-away copy of this system. Only machine.ts runs it, under `unshare --mount`.
set -eu
folder=$1 admin=$2 admin_password=$3 guest=$4 guest_password=$5

if [ "$(readlink /proc/self/ns/mnt)" = "$(readlink "/proc/$PPID/ns/mnt")" ]; then
  echo 'This script must run in a mount namespace of its own.' >&2
  exit 1
fi

# Every write lands in memory, and the real root is out of reach before anything is changed.
mount -t tmpfs tmpfs "$folder"
cd "$folder"
mkdir changes work root
mount -t overlay overlay -o lowerdir=/,upperdir=changes,workdir=work root
for kernel in dev proc; do mount --rbind "/$kernel" "root/$kernel"; done
for empty in home root run tmp; do mount -t tmpfs -o mode=755 tmpfs "root/$empty"; done
cd root
mkdir run/real-root
pivot_root . run/real-root
umount --lazy /run/real-root
cd /
chmod 1777 /tmp

useradd --create-home --user-group --shell /bin/bash "$admin"
useradd --create-home --user-group --shell /bin/bash "$guest"
# The default hash is slow on purpose, here and at each login.
printf '%s:%s\n' "$admin" "$admin_password" "$guest" "$guest_password" | chpasswd --crypt-method SHA512 --sha-rounds 1000
printf 'Defaults use_pty\nroot ALL=(ALL) ALL\n%s ALL=(ALL) ALL\n' "$admin" >/etc/sudoers
# sudo looks up the machine's name, which must not take a name server.
echo "127.0.0.1 localhost $(uname -n)" >/etc/hosts

# PAM notes each wrong password, so that tests can count how often one was typed.
install -m 666 /dev/null /var/log/refused-passwords
printf '#!/bin/sh\n{ tr -d "\\0"; echo; } >>/var/log/refused-passwords\n' >/usr/local/bin/note-password
chmod +x /usr/local/bin/note-password
cat >/etc/pam.d/common-auth <<'PAM'
auth [success=2 default=ignore] pam_unix.so nodelay
auth optional pam_exec.so quiet expose_authtok /usr/local/bin/note-password
auth requisite pam_deny.so
auth required pam_permit.so
PAM

echo ready
read -r _ || true
