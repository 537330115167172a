import { existsSync, readFileSync, statSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { screenshotOf } from '../../src/tools/screenshot.js'
import { useTools } from './support.js'

test('a host that takes no image gets a private file, which goes with the terminal', async () => {
  const { exec, manage, sessions } = useTools()
  const { job_id } = await exec({ cmd: 'read -p 漢 x' })
  const { image_path, text } = await manage({ action: 'screenshot', job_id })
  const png = readFileSync(image_path)
  expect(text).toContain(image_path)
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1280, 768])
  expect(statSync(image_path).mode & 0o777).toBe(0o600)

  // A font without these characters would draw the same box for both.
  const other = await exec({ cmd: 'read -p 字 x' })
  const images = []
  const shown = await manage({ action: 'screenshot', job_id: other.job_id }, { showImage: (png) => images.push(png) })
  expect(shown.image_path).toBeUndefined()
  expect(images[0].equals(png)).toBe(false)
  await sessions.closeAll()
  expect(existsSync(image_path)).toBe(false)
})

test('a picture keeps colours, columns and the cursor, takes markup as text, and masks a secret that wraps', async () => {
  vi.stubEnv('TOKEN', 'QZQZQZQZ')
  const { exec, sessions } = useTools({ secrets: ['TOKEN'] })
  const cmd = String.raw`printf '漢\033[41m<\033[m\n%76sQZQZQZQZ!\n' ''; read x`
  const svg = String(await screenshotOf(sessions.find((await exec({ cmd })).job_id), 'svg'))
  expect(svg).toContain('<rect x="16" y="0" width="8" height="16" fill="#cd0000"/>')
  expect(svg).toContain('<rect x="0" y="48" width="8" height="16" fill="#ffffff"/>')
  const letters = Array.from(svg.matchAll(/<tspan x="(\d+)">(.*?)</g), ([, x, text]) => `${x / 8}:${text}`)
  expect(letters).toEqual(['0:漢', '2:&#60;', '76:***', '0:***', '4:!'])
})
