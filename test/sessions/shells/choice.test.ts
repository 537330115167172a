import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ShellChoice } from '../../../src/sessions/shells/choice.js'
import { scratch } from '../../support/scratch.js'
import { describedSystem } from './support.js'

const linux = describedSystem('linux', { PATH: '/usr/bin' }, ['/usr/bin/bash', '/usr/bin/zsh', '/bin/sh', '/opt/pwsh'])
const fileIn = (home) => join(home, 'dsh-expect', 'shell.json')

test('the order is the call, the saved choice, config, detection', () => {
  const home = scratch()
  expect(new ShellChoice({ home, windowsShell: 'zsh' }, linux).resolve().name).toBe('bash')
  const choice = new ShellChoice({ home, posixShell: '/opt/pwsh' }, linux)
  expect(choice.resolve()).toEqual({ name: 'pwsh', dialect: 'powershell', path: '/opt/pwsh' })
  choice.select('zsh')
  expect(choice.resolve().name).toBe('zsh')
  expect(choice.resolve('sh').path).toBe('/bin/sh')
  expect(choice.resolve('./pwsh', '/opt').path).toBe('/opt/pwsh')
  choice.reset()
  expect(choice.resolve().name).toBe('pwsh')
})

test('a choice is stored with its format version under DSH_HOME, and other instances follow it at once', () => {
  const home = scratch()
  const other = new ShellChoice({ home }, linux)
  expect(other.resolve().name).toBe('bash')
  new ShellChoice({}, { ...linux, env: { ...linux.env, DSH_HOME: home } }).select('zsh')
  expect(readFileSync(fileIn(home), 'utf8')).toBe('{"version":1,"shell":"zsh"}\n')
  expect(readdirSync(join(home, 'dsh-expect'))).toEqual(['shell.json'])
  expect(other.resolve().name).toBe('zsh')
})

test('an unknown shell is refused with the installed ones, and the saved choice stays', () => {
  const choice = new ShellChoice({ home: scratch() }, linux)
  choice.select('zsh')
  expect(() => choice.select('fish')).toThrow('The shell "fish" was not found. Installed: bash, zsh, sh.')
  expect(() => choice.select('')).toThrow('The shell "" was not found.')
  expect(choice.resolve().name).toBe('zsh')
  expect(() => new ShellChoice({ home: scratch(), posixShell: 'fish' }, linux).resolve()).toThrow(
    'The configured posixShell "fish" was not found.',
  )
})

test.each([
  ['{"version":2,"shell":"zsh"}', /format version 2, and this dsh-expect reads version 1/],
  ['{"version":1,"shell":"fish"}', /The saved shell "fish" was not found/],
  ['{"shell":7}', /expected \{ "version": 1, "shell": "NAME" \}/],
  ['null', /expected \{/],
  ['{"vers', /Cannot read the saved shell in .*shell\.json/],
])('the saved choice %s is refused with its cure', (content, message) => {
  const home = scratch()
  mkdirSync(join(home, 'dsh-expect'))
  writeFileSync(fileIn(home), content)
  const choice = new ShellChoice({ home }, linux)
  expect(() => choice.resolve()).toThrow(message)
  expect(() => choice.resolve()).toThrow('/shell reset')
  expect(choice.resolve('sh').name).toBe('sh')
  choice.reset()
  expect(choice.resolve().name).toBe('bash')
})

test('a machine without a shell says so', () => {
  const choice = new ShellChoice({ home: scratch() }, describedSystem('linux', {}, []))
  expect(() => choice.resolve()).toThrow('No usable shell was found. Install one, or set posixShell to its path.')
})

test('WSL is listed with the reason, and can be neither chosen nor detected', async () => {
  const programs = ['C:\\Windows\\System32\\bash.exe']
  const choice = new ShellChoice(
    { home: scratch() },
    describedSystem('win32', { Path: 'C:\\Windows\\System32' }, programs),
  )
  expect(() => choice.select('wsl')).toThrow(/cannot be used: it runs commands in a Linux machine/)
  expect(await choice.describe()).toMatch(/wsl .*bash\.exe {2}unusable: it runs .*\n\nNo usable shell.*windowsShell/)
})

test('the table includes a chosen shell that detection does not know, and outlives it', async () => {
  const home = scratch()
  const path = join(home, 'mysh')
  symlinkSync('/bin/sh', path)
  const choice = new ShellChoice({ home })
  choice.select(path)
  expect(await choice.describe()).toMatch(/^\* mysh .*mysh\n\nCommands run in mysh \(saved in /m)
  rmSync(path)
  expect(await choice.describe()).toMatch(/^ {2}sh .*was not found/ms)
})

test('a program that is no shell is refused, and a wrapper around one is not', () => {
  const home = scratch()
  const choice = new ShellChoice({ home })
  expect(() => choice.select('/bin/ls')).toThrow('"/bin/ls" is not a shell')
  writeFileSync(join(home, 'wrapper'), '#!/bin/sh\nexec sh "$@"\n', { mode: 0o755 })
  expect(choice.select(join(home, 'wrapper')).name).toBe('wrapper')
})
