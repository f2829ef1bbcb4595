// The words in which command-line tools speak of state outside the workspace. Tools differ, and their words mostly do not.
import type { State } from '../effects.ts'

const set = (words: string): ReadonlySet<string> => new Set(words.match(/\S+/g))

/** A command empties a kind of state when it joins one of the kind's verbs to one of its nouns or owners. */
export interface Kind {
  state: State
  verbs: ReadonlySet<string>
  /** These count next to the verb, in any tool, as in `db reset` and `drop-tables`. */
  nouns: ReadonlySet<string>
  /** Tools that manage nothing else, and so need no noun, as in `flyway clean`. These count anywhere before the verb. */
  owners: ReadonlySet<string>
}

/** These empty any kind of state. */
const EMPTYING = 'destroy wipe erase nuke purge'
const DROPPING = `${EMPTYING} drop truncate reset flush empty clear delete recreate`
const DELETING = `${EMPTYING} delete del rm remove terminate teardown`

function kind(state: State, verbs: string, { nouns = '', owners = '' }): Kind {
  return { state, verbs: set(verbs), nouns: set(nouns), owners: set(owners) }
}

export const KINDS: Kind[] = [
  kind('database', `${DROPPING} fresh rm remove replant`, {
    nouns: `db dbs database databases schema schemas table tables keyspace sql pg postgres postgresql mysql mariadb mongo
      mongodb ecto dbshell dbconsole`,
  }),
  kind('database', `${DROPPING} fresh clean`, {
    owners: `prisma drizzle typeorm sequelize knex mikro alembic aerich flyway liquibase dbmate goose atlas diesel sqlx
      phinx pg_restore mongorestore mongoimport mysqladmin mariadb-admin`,
  }),
  kind('database', 'flush', { owners: 'manage django' }),
  // Other verbs, such as `remove`, are about a migration's file.
  kind('database', 'fresh refresh reset drop wipe', { nouns: 'migrate migration migrations' }),
  // What these load takes the place of what was there.
  kind('database', 'load', { nouns: 'fixtures schema structure' }),
  kind('database', 'load restore import', { nouns: 'db database' }),
  kind('database', 'replant', { nouns: 'seed' }),

  kind('store', `${DROPPING} del rm remove obliterate`, {
    nouns: 'queue queues topic topics collection collections dataset datasets kv redis',
    owners: 'etcdctl bq rabbitmqctl rabbitmqadmin kafka rpk nats celery influx',
  }),

  kind('cluster', `${DELETING} reset`, { nouns: 'cluster clusters', owners: 'kind minikube k3d eksctl kops kubeadm' }),

  kind('hosted', `${DELETING} rb rebuild`, {
    nouns: 'bucket buckets',
    owners: `aws gcloud az doctl hcloud linode oci ibmcloud openstack aliyun scw vultr gsutil s3cmd mc wrangler fly flyctl
      railway vercel netlify heroku dokku firebase supabase amplify turso pscale neonctl convex vault consul`,
  }),
  kind('hosted', 'reset', { owners: 'turso pscale neonctl' }),
  kind('hosted', `${EMPTYING} delete empty terminate teardown`, {
    nouns: `app apps site sites project projects stack stacks deployment deployments namespace volume volumes instance
      instances server servers tenant pool`,
  }),

  kind('machine', `${DELETING} undefine unregister`, {
    nouns: 'vm vms machine machines',
    owners: 'virsh vboxmanage vmrun prlctl utmctl tart multipass limactl colima orb lxc incus qm pct wsl',
  }),
  // These hold a project's database, and pass most other commands on to it.
  kind('machine', `${EMPTYING} delete`, { owners: 'vagrant ddev lando' }),

  // To reset a device only restarts it.
  kind('device', `${EMPTYING} uninstall delete`, {
    nouns: 'device devices simulator emulator avd flash eeprom userdata',
    owners: 'adb fastboot emulator avdmanager simctl devicectl esptool nrfjprog pyocd',
  }),
  kind('device', EMPTYING, { owners: 'pio platformio west' }),
  kind('device', 'clear uninstall', { owners: 'pm' }),
]

/** In the name of a script, or before a noun, these are mostly about files or packages, as in `pip uninstall redis`. */
export const VERBS_OF_FILES = set('rm remove del uninstall purge clear clean import restore load')

/** A program that is named after its data, such as `db.py`, says these of one record. */
export const VERBS_OF_RECORDS = set('rm remove del delete load import')

/** These need no noun: tools do not say them of what is easy to make again. */
export const FINAL_VERBS: ReadonlyMap<string, State> = new Map([
  ['destroy', 'hosted'],
  ['wipe', 'store'],
  ['erase', 'device'],
])

/** These generate source files, and their `destroy` takes such files back. */
export const GENERATORS = set('rails ember hanami redwood rw')

/** In a flag, these verbs say what the command does to the data. Others, such as `--rm`, tidy up after the command. */
export const FLAG_VERBS = set(`${EMPTYING} drop truncate reset delete clean recreate unregister`)

/** A flag with one of these does not do what its verb says: `--no-drop`, `--add-drop-table`. */
export const NEGATIONS = set('no skip add')

/** Flags by which a user gives up the data, whatever the verb. */
export const GIVES_UP_DATA = /^--(?:no-backup|replace-all|(?:accept|allow)-data-loss|(?:remove|delete)-data)$/

/** Flags that name a database which the tool empties to work in, and what marks a database as made for that. */
export const WORKING_DATABASE = /^--(?:shadow|scratch|dev)-(?:database-|db-)?(?:url|uri|dsn)$/
export const SCRATCH = /shadow|scratch|memory|^docker:|(?<![a-z])te?mp(?![a-z])/i

/** Taking back every migration empties the database: a verb of either list, with a target of the list after it. */
export const BACKWARD_VERBS = set('rollback down downgrade undo revert redo')
export const BACKWARD_TARGETS = set('zero 0 base all')
export const MOVING_VERBS = set('migrate update')
export const MOVING_TARGETS = set('zero 0 first')

/** What is made again unasked, or is no stored data. `cache:clear` and `db reset-password` lose nothing. */
export const REPLACEABLE = set(
  'cache caches log logs tmp temp transient assets stats coverage settings password lock locks',
)

/** What follows one of these is a name or a text, and no longer says what the tool does. */
export const NAMING_VERBS = set(
  `new create make makemigrations generate gen g add revision init install get list ls show describe info status view
  search find grep doc dump export cp download test tests nextest bench check lint help explain input echo`,
)

/** The value of one of these flags is a name, a pattern or a text. */
export const NAMING_FLAGS = /^--(?:[\w-]*(?:name|filter|pattern)|message|title|description|grep|query)$/

/** Programs that only read, and are given the names of tests, of tables or of other programs. */
export const ONLY_READS = /(?<!la)test|dump|^(?:jest|mocha|rspec|phpunit|pest|tox|nox|tldr|whatis|whereis|apropos)$/

/** With one of these, a tool only prints what it would do, or keeps what is there. */
export const KEEPS_DATA = /^--(?:append|pretend|plan|fake|sql|dump-sql|list)$/

/** What follows one of these is a command or a statement for the tool to run. */
export const RUNNING_WORDS = set('run exec execute eval query ssh shell runner tinker -c -C --command --execute')
