import tls from 'node:tls'

let trusted = false

/**
 * Adds the system's authorities, where a company installs its own, to Node's and to those of NODE_EXTRA_CA_CERTS.
 * Reading them takes a moment, so call it just before a secure connection.
 */
export function trustSystemCertificates(): void {
  if (trusted) return
  trusted = true
  tls.setDefaultCACertificates([...new Set([...tls.getCACertificates('default'), ...tls.getCACertificates('system')])])
}
