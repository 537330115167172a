const FORMATS = {
  minute: new Intl.DateTimeFormat(undefined, { timeStyle: 'short', hourCycle: 'h23' }),
  second: new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' }),
  day: new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' }),
}

/** With its day, unless that is today. */
export function timeOf(at: number, precision: 'minute' | 'second' = 'second'): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString()
  return `${isToday ? '' : `${FORMATS.day.format(at)}, `}${FORMATS[precision].format(at)}`
}

export function durationOf(ms: number): string {
  const seconds = Math.round(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  if (seconds < 10) return `${(ms / 1000).toFixed(1)} s`
  if (minutes < 1) return `${seconds} s`
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}
