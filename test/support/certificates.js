// Behind a proxy, NODE_EXTRA_CA_CERTS is often set. It makes Node 20 take three times as long to start, and the tests
// start Node over a thousand times. So only the commands that download get it.

/** vitest's global set-up. */
export function setup() {
  if (process.env.NODE_EXTRA_CA_CERTS) process.env.DSH_EXPECT_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS
  delete process.env.NODE_EXTRA_CA_CERTS
}

/** The environment for a command that downloads. */
export const withCertificates = (env = process.env) => ({
  NODE_EXTRA_CA_CERTS: process.env.DSH_EXPECT_CA_CERTS,
  ...env,
})
