# Usage: bash boxes.sh whiptail|dialog
set -e
box=$1
ask() { "$box" --title 'New service' "$@" 3>&1 1>&2 2>&3; }

regions=() features=()
for each in $WIZARD_REGIONS; do regions+=("$each" "Zone ${each%%-*}"); done
for each in $WIZARD_FEATURES; do
  features+=("$each" "Adds $each" "$([ "$each" = logging ] && echo on || echo off)")
done
[ "$box" = dialog ] && stars=--insecure

name=$(ask --inputbox 'Project name' 9 50 my-app)
region=$(ask --menu 'Region' 15 50 7 "${regions[@]}")
chosen=$(ask --separate-output --checklist 'Features' 15 50 7 "${features[@]}" | sort | paste -sd,)
ask --yesno 'Delete the old database?' 8 50 && wipe=yes || wipe=no
owner=$(ask --inputbox 'Owner' 9 50)
password=$(ask $stars --passwordbox 'Admin password' 9 50)
printf '%s\n' "$name" "$region" "$chosen" "$wipe" "$owner" "$password" >answers.txt
echo Saved.
