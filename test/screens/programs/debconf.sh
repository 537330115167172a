#!/bin/sh
. /usr/share/debconf/confmodule
db_title Setup
for question in "$@"; do
  db_input critical "$question"
  db_go
done
