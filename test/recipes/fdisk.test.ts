import { execFileSync } from 'node:child_process'
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const SECTORS_PER_MIB = 2048

function newImage() {
  const image = join(scratch(), 'a disk.img')
  writeFileSync(image, '')
  truncateSync(image, 16 * 2 ** 20)
  return image
}

function tableOf(image) {
  const { label, partitions } = JSON.parse(
    execFileSync('sfdisk', ['--json', image], { encoding: 'utf8' }),
  ).partitiontable
  return [label, ...partitions.map(({ size, type }) => `${size / SECTORS_PER_MIB}M ${type.slice(0, 8)}`)]
}

describeVersions('util-linux', ['fdisk', 'sfdisk', 'mkswap'], () => {
  test.each([
    [
      { sizes: ['4M', '2M', '3M'], types: { 1: 'uefi', 3: 'swap' } },
      ['gpt', '4M C12A7328', '2M 0FC63DAF', '3M 0657FD6D'],
    ],
    [{ label: 'dos', sizes: ['1M', '2M', '3M', 'rest'] }, ['dos', '1M 83', '2M 83', '3M 83', '9M 83']],
    [{ label: 'dos', sizes: ['rest'], types: { 1: 'c' } }, ['dos', '15M c']],
  ])('writes %j', async (params, table) => {
    const image = newImage()
    const result = await runRecipe('fdisk', { image, ...params }, { env: { LANGUAGE: 'de' } })
    expect(completed(result).table).toContain(`Disklabel type: ${table[0]}`)
    expect(tableOf(image)).toEqual(table)
  })

  test.each([
    ['a size that does not fit', { sizes: ['4M', '1G'] }, 'Value out of range'],
    ['a full disk', { label: 'dos', sizes: ['rest', '1M'] }, 'All space for primary partitions is in use'],
    ['a fifth dos partition', { label: 'dos', sizes: Array(5).fill('1M') }, 'To create more partitions'],
    ['an unknown type', { sizes: ['4M'], types: { 1: 'nope' } }, 'unchanged'],
    ['an unknown dos type', { label: 'dos', sizes: ['4M'], types: { 1: 'nope' } }, 'unknown'],
    ['the type of a missing partition', { sizes: ['4M'], types: { 2: 'swap' } }, 'Selected partition 1'],
    ['the type of one of several that is missing', { sizes: ['1M', '1M'], types: { 3: 'swap' } }, 'out of range'],
  ])('writes nothing after %s', async (_, params, words) => {
    const image = newImage()
    expect(failed(await runRecipe('fdisk', { image, ...params }))).toContain(words)
    expect(readFileSync(image).equals(Buffer.alloc(16 * 2 ** 20))).toBe(true)
  })

  test.each([
    ['a table', (image) => execFileSync('sfdisk', ['--no-tell-kernel', image], { input: ',1M', stdio: 'pipe' })],
    ['a file system', (image) => execFileSync('mkswap', [image], { stdio: 'pipe' })],
  ])('asks before it replaces %s', async (_, fill) => {
    const params = { image: newImage(), sizes: ['2M'] }
    fill(params.image)
    const before = readFileSync(params.image)
    const session = startRecipe('fdisk', params)
    asked(await session.stopped())
    expect(failed(await session.resume('no'))).toContain('was left as it is')
    expect(readFileSync(params.image).equals(before)).toBe(true)

    completed(await runRecipe('fdisk', { ...params, overwrite: true }))
    expect(tableOf(params.image)).toEqual(['gpt', '2M 0FC63DAF'])
  })

  test('fails on a missing image, also one named like an option', async () => {
    expect(failed(await runRecipe('fdisk', { image: '-l', sizes: ['1M'] }))).toContain('cannot open -l')
  })
})
