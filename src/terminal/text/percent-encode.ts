/** The signs that `encodeURIComponent` leaves as they are, besides `_`, `.` and `-`. */
const KEPT_BY_JAVASCRIPT = "!~*'()"

/** Escapes as for a URL. `encodeURIComponent` itself takes only text, and has no choice of the signs that it keeps. */
export const percentEncode = (bytes: Buffer, kept = KEPT_BY_JAVASCRIPT): string =>
  bytes
    .toString('latin1')
    .replace(/[^\w.-]/g, (byte) =>
      kept.includes(byte) ? byte : `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
    )
