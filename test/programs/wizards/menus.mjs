import { writeFileSync } from 'node:fs'

export const regions = process.env.WIZARD_REGIONS.split(' ')
export const features = process.env.WIZARD_FEATURES.split(' ')

export function save({ name, region, features, wipe, owner, password }) {
  const lines = [name, region, [...features].sort().join(','), wipe ? 'yes' : 'no', owner, password]
  writeFileSync('answers.txt', `${lines.join('\n')}\n`)
  console.log('Saved.')
}
