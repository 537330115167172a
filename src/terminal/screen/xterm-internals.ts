import type { IFunctionIdentifier, Terminal } from '@xterm/headless'
import { MAX_COLS } from '../limits.js'

// All that is used below xterm's public interface, which is why its version is pinned exactly.
interface Core {
  _writeBuffer: {
    writeSync(data: string): void
    _isSyncWriting: boolean
    _writeBuffer: unknown[]
    _callbacks: unknown[]
  }
  _inputHandler: { _parser: { reset(): void } }
  /** Unlike the public one, it hands over the parameters that the next handler gets. */
  registerCsiHandler(id: IFunctionIdentifier, handler: (params: Params) => boolean): void
}

type Params = { params: Record<number, number> }

const coreOf = (xterm: Terminal) => (xterm as unknown as { _core: Core })._core

/** The public `write` is deferred, which would leave the screen stale and delay replies. */
export function writeNow(xterm: Terminal, raw: string): void {
  const { _writeBuffer: queue, _inputHandler: handler } = coreOf(xterm)
  try {
    queue.writeSync(raw)
  } catch (error) {
    // Otherwise xterm would wait for ever for this write to end.
    Object.assign(queue, { _isSyncWriting: false, _writeBuffer: [], _callbacks: [] })
    handler._parser.reset()
    throw error
  }
}

/** Cures the sequences with which a program could make xterm throw, or keep it busy for minutes. */
export function harden(xterm: Terminal): void {
  const core = coreOf(xterm)
  const limit = (finals: string, most: () => number): void => {
    for (const final of finals) {
      core.registerCsiHandler({ final }, ({ params }) => {
        params[0] = Math.min(params[0] ?? 0, most())
        return false
      })
    }
  }
  // xterm repeats these as often as it is told. Beyond the screen's size, more changes nothing.
  limit('LMST', () => xterm.rows)
  limit('IZ', () => xterm.cols)
  limit('b', () => MAX_COLS)

  // From the last cell, "erase above" reaches for a row below the screen. It erases everything, as mode 2 does.
  for (const id of [{ final: 'J' }, { prefix: '?', final: 'J' }]) {
    core.registerCsiHandler(id, ({ params }) => {
      const { cursorX, cursorY } = xterm.buffer.active
      if (params[0] === 1 && cursorY >= xterm.rows - 1 && cursorX >= xterm.cols - 1) params[0] = 2
      return false
    })
  }
}
