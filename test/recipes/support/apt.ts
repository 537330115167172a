import { startMachine } from './machine.js'

/** Starts a machine whose only source of packages is a folder, and whose apt and dpkg are set to ask nothing. */
export async function startAptMachine() {
  const machine = await startMachine()
  machine.sh(`
    rm -rf /etc/apt/sources.list.d/* /etc/apt/apt.conf.d/* /etc/dpkg/dpkg.cfg.d/* /var/lib/apt/lists/*
    echo 'APT::Get::Assume-Yes "true"; Dpkg::Options { "--force-confdef"; };' >/etc/apt/apt.conf.d/unattended
    echo force-confold >/etc/dpkg/dpkg.cfg.d/unattended
    mkdir -p /srv/debs
    echo 'deb [trusted=yes] file:/srv/debs ./' >/etc/apt/sources.list`)

  /** Builds packages into the folder. `files` maps paths in the package to their text, and `fields` adds to `control`. */
  function publish(...packages) {
    for (const { name, version = '1', fields = '', files = {} } of packages) {
      const folder = `/tmp/${name}-${version}`
      const control = `Package: ${name}\nVersion: ${version}\nArchitecture: all\nMaintainer: none\nDescription: a test\n${fields}`
      for (const [path, text] of Object.entries({ ...files, 'DEBIAN/control': control })) {
        machine.write(`${folder}/${path}`, text)
      }
      machine.sh(`chmod -R 755 ${folder}; dpkg-deb --build ${folder} /srv/debs`)
    }
    machine.sh('cd /srv/debs; dpkg-scanpackages --multiversion . >Packages; apt-get update')
  }

  const installed = () =>
    machine
      .sh("dpkg-query -W -f '${db:Status-Status} ${Package}=${Version}\\n' 'test-*' || true")
      .split('\n')
      .filter((line) => line.startsWith('installed '))
      .map((line) => line.split(' ')[1])

  return { ...machine, publish, installed }
}

/** A package that asks debconf questions, and writes the answers to /srv/answers, one a line. */
export function packageThatAsks(questions) {
  const names = questions.map((_, index) => `test-asks/q${index}`)
  const script = (line) => `#!/bin/sh -e\n. /usr/share/debconf/confmodule\n${names.map(line).join('\n')}\n`
  const templates = questions.map((fields, index) =>
    Object.entries({ Template: names[index], ...fields })
      .map(([name, value]) => `${name}: ${value}\n`)
      .join(''),
  )
  return {
    name: 'test-asks',
    files: {
      'DEBIAN/templates': templates.join('\n'),
      'DEBIAN/config': script((name) => `db_input critical ${name} || true; db_go`),
      'DEBIAN/postinst': script((name) => `db_get ${name}; echo "$RET" >>/srv/answers`),
    },
  }
}
