// Tells the processes that are ours to end from those that have left their terminal, or that somebody else now uses.
import { descriptorOf, descriptorsOf, environmentOf, pipesOf } from './linux/proc.js'
import { mayStemFrom } from './marks.js'
import type { ProcessInfo } from './process-info.js'
import { sessionOf } from './processes.js'
import { socketsOf } from './sockets.js'

// A terminal multiplexer sets one of these in its windows. We remove them from what we start.
const IN_A_MULTIPLEXER = /(?:^|[\0 ])(?:TMUX|STY|ZELLIJ)=[^\0 ]/

/** Whether a child has left its parent's session to be a daemon, and not to go on working for that parent. */
export function hasDetached(child: ProcessInfo, parent: ProcessInfo): boolean {
  if (sessionOf(child) === sessionOf(parent) || isOnTerminalOf(child, parent)) return false
  const talksToParent = (fd: number): boolean => {
    const file = descriptorOf(child.pid, fd)
    return /^(?:pipe|socket):/.test(file) && file !== descriptorOf(parent.pid, fd)
  }
  return ![0, 1, 2].some(talksToParent)
}

/** Whether it reads what a daemon writes and writes what it reads, as ssh's `ProxyCommand` does for a control master. */
export function serves(info: ProcessInfo, daemons: () => readonly ProcessInfo[]): boolean {
  const own = pipesOf(info.pid)
  if (own.reads.length === 0 || own.writes.length === 0) return false
  // A pipe of which it holds both ends, as make's jobs do, links it to no other process.
  const only = (ends: string[], others: string[]) => ends.filter((pipe) => !others.includes(pipe))
  return daemons().some(({ pid }) => {
    const theirs = pipesOf(pid)
    return (
      only(own.reads, own.writes).some((pipe) => theirs.writes.includes(pipe)) &&
      only(own.writes, own.reads).some((pipe) => theirs.reads.includes(pipe))
    )
  })
}

/** Those of an agent's leftovers that a person may be using, each with the whole tree that it is part of. */
export function inUse(leftovers: readonly ProcessInfo[]): Set<ProcessInfo> {
  const byId = new Map(leftovers.map((info) => [info.pid, info]))
  const rootOf = (info: ProcessInfo): ProcessInfo => {
    const parent = byId.get(info.parent)
    return parent ? rootOf(parent) : info
  }
  const treesOf = (some: readonly ProcessInfo[]): ProcessInfo[] => {
    const roots = new Set(some.map(rootOf))
    return leftovers.filter((info) => roots.has(rootOf(info)))
  }
  const windows = leftovers.filter((info) => {
    const parent = byId.get(info.parent)
    return parent && isOnTerminalOf(info, parent)
  })
  // What the person starts in such a window inherits our marks.
  const startedInAWindow = leftovers.filter(
    (info) =>
      IN_A_MULTIPLEXER.test(info.line ?? environmentOf(info.pid)) ||
      windows.some((window) => sessionOf(info) === window.pid || mayStemFrom(info, window)),
  )
  const used = treesOf([...windows, ...startedInAWindow, ...withClients(leftovers, rootOf)])
  return new Set([...used, ...treesOf(leftovers.filter((info) => serves(info, () => used)))])
}

/** The child is the first process on a terminal that its parent provides. gVisor does not show a process's terminal. */
function isOnTerminalOf(child: ProcessInfo, parent: ProcessInfo): boolean {
  if (sessionOf(child) !== child.pid) return false
  if (child.terminal) return child.terminal !== parent.terminal
  return (
    descriptorOf(child.pid, 0).startsWith('/dev/pts/') &&
    descriptorsOf(parent.pid).some((file) => file.endsWith('/ptmx'))
  )
}

/** A connection that was accepted has the address of its listener, which another process of the tree may hold. */
function withClients(leftovers: readonly ProcessInfo[], rootOf: (info: ProcessInfo) => ProcessInfo): ProcessInfo[] {
  const sockets = socketsOf(leftovers.map(({ pid }) => pid)).filter(({ address }) => address)
  return [...new Set(leftovers.map(rootOf))].filter((root) => {
    const tree = new Set(leftovers.filter((info) => rootOf(info) === root).map(({ pid }) => pid))
    const own = sockets.filter(({ pid }) => tree.has(pid))
    const listeners = own.filter(({ listens }) => listens !== false)
    return own.some(
      ({ id, address, listens }) => !listens && listeners.some((other) => other.address === address && other.id !== id),
    )
  })
}
