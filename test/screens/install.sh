#!/bin/bash
# Installs the programs that the scenes run. Only recording needs them; the tests do not.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
tools=$here/../../.cache/screens
mkdir -p "$tools/locales" "$tools/bin"

apt-get install -y --no-install-recommends $(grep -v '^#' "$here/../../.ci/debian-packages") \
  composer debconf-i18n golang-go golang-github-charmbracelet-bubbles-dev htop \
  joe kconfig-frontends-nox man-db mc mg nano ncdu parted patch php-mbstring \
  php-symfony-console pv python3-sphinx python3-newt rclone tig unzip util-linux-locales vim zip

for locale in en_US de_DE fr_FR es_ES pt_BR ru_RU zh_CN ja_JP; do
  [ -d "$tools/locales/$locale.UTF-8" ] || localedef -i $locale -f UTF-8 "$tools/locales/$locale.UTF-8"
done

micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$tools/conda" python=3.12 \
  click copier inquirer questionary rich simple-term-menu textual tqdm urwid

cd "$here/programs/tea"
GO111MODULE=off GOPATH=/usr/share/gocode go build -o "$tools/bin/tea" .
