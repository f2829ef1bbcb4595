const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i

/** This process's environment, for a child that has no need of the user's keys. */
export function withoutSecrets(keepOwn: boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => (name.startsWith('TRISOUL_') ? keepOwn : !SECRET_NAME.test(name))),
  )
}
