// How each package manager is told of the view's proxy.

/** Above the ports that Linux hands out by itself. Every view has its own loopback, so all take the same. */
export const PROXY_PORT = 61_080

const PROXY = `http://127.0.0.1:${PROXY_PORT}`
const OWN_HOSTS = ['localhost', '127.0.0.1', '0.0.0.0', '::1', '.localhost']
const COMMON_NAMES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'http_proxy', 'https_proxy', 'all_proxy']
/** For these tools, a proxy in the user's configuration would win over the common names. Yarn reads only its own. */
const TOOLS_NAMES = [
  'npm_config_proxy',
  'npm_config_https_proxy',
  'YARN_HTTP_PROXY',
  'YARN_HTTPS_PROXY',
  'PIP_PROXY',
  'CARGO_HTTP_PROXY',
]

/** Java reads no variable. JAVA_TOOL_OPTIONS would do for every tool, but each JVM would print it. */
const JAVA_OPTIONS = [
  ...['http', 'https'].flatMap((scheme) => [`-D${scheme}.proxyHost=127.0.0.1`, `-D${scheme}.proxyPort=${PROXY_PORT}`]),
  '-Daether.connector.http.useSystemProperties=true',
].join(' ')

export function proxyVariables(env: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries([
    ...[...COMMON_NAMES, ...TOOLS_NAMES].map((name) => [name, PROXY]),
    ...['NO_PROXY', 'no_proxy', 'npm_config_noproxy'].map((name) => [name, OWN_HOSTS.join(',')]),
    ...['MAVEN_OPTS', 'GRADLE_OPTS'].map((name) => [name, `${env[name] ?? ''} ${JAVA_OPTIONS}`.trim()]),
  ])
}
