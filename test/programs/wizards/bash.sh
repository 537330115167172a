read -r -p 'Project name [my-app]: ' name

PS3='Region: '
select region in $WIZARD_REGIONS; do [ "$region" ] && break; done

# A number ticks or unticks its entry, and an empty line goes on.
features=($WIZARD_FEATURES)
declare -A ticked=([logging]=x)
while :; do
  for index in "${!features[@]}"; do echo "$((index + 1))) [${ticked[${features[index]}]:- }] ${features[index]}"; done
  read -r -p 'Features (a number toggles, Enter when done): ' number
  [ "$number" ] || break
  each=${features[number - 1]}
  if [ "${ticked[$each]}" ]; then unset "ticked[$each]"; else ticked[$each]=x; fi
done
chosen=$(printf '%s\n' "${!ticked[@]}" | sort | paste -sd,)

read -r -n1 -p 'Delete the old database? [Y/n] ' key
echo
[[ $key == [nN] ]] && wipe=no || wipe=yes
read -r -p 'Owner: ' owner
read -r -s -p 'Admin password: ' password
echo
printf '%s\n' "${name:-my-app}" "$region" "$chosen" "$wipe" "$owner" "$password" >answers.txt
echo Saved.
