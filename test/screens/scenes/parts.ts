export const DOWN = '\x1b[B'

/** Whatever is on the screen, once there is something. */
export const ANY = /\S/

/** A scene with one recording. */
export const still = (name, run, shown = ANY, more = {}) => ({ run, steps: [[shown, name]], ...more })

/** Three commits, and changes to two places of one file. */
export const REPOSITORY = `git init -b main; git config user.name Demo; git config user.email demo@example.com
seq 30 > stock.txt; git add .; git commit -m 'List the stock'
echo 'Options:' > notes.txt; git add .; git commit -m 'Why not take notes?'
echo 80 > port.txt; git add .; git commit -m 'Set the port'
sed -i 's/^2$/two/; s/^28$/many/' stock.txt`

/** The sandbox cannot write to the package database, so nothing is removed. */
export const APT_REMOVE =
  'apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig'
