/** For programs that run outside the sandbox. The user's own PATH may hold a folder that the agent can write. */
export const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin:/run/current-system/sw/bin'
