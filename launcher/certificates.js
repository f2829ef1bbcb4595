import { existsSync, readFileSync } from 'node:fs'
import tls from 'node:tls'

/** Where Debian, Red Hat, SUSE and Alpine keep the system's authorities. */
const SYSTEM_FILES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
]

export function certificatesIn(file) {
  const text = file && existsSync(file) ? readFileSync(file, 'latin1') : ''
  return text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
}

/** Node's authorities, the system's, and those of NODE_EXTRA_CA_CERTS. Node 20 cannot ask the system for its own. */
export function trustedCertificates(env = process.env) {
  const files = [env.SSL_CERT_FILE || SYSTEM_FILES.find(existsSync), env.NODE_EXTRA_CA_CERTS]
  const system = tls.getCACertificates?.('system') ?? []
  return [...new Set([...tls.rootCertificates, ...system, ...files.flatMap(certificatesIn)])]
}
