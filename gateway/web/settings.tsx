import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import type { Key } from '@trisoul/settings'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { ask } from './client.ts'
import { useCurrentConversation } from './host.ts'
import { useAsk, useTick } from './live.ts'
import { Select } from './parts/select.tsx'
import { errorOf, Shown } from './parts/shown.tsx'
import { tell } from './parts/toasts.tsx'
import { t, type Word } from './words/index.ts'

/** The command line may change a setting at any time. */
const REREAD_MS = 1000

const GROUPS: [Word, (Key & Word)[]][] = [
  [
    'group.consensus',
    ['consensus.mode', 'race.size', 'officers.align', 'officers.erudite', 'officers.empiric', 'trials.enabled'],
  ],
  ['group.models', ['models.align', 'models.erudite', 'models.empiric', 'models.side']],
  ['group.savings', ['savings.fusion', 'savings.pack', 'savings.receipts', 'savings.compact', 'pruner.fast']],
  ['group.context', ['canvas.enabled', 'canvas.triggerTokens', 'memory.enabled']],
  ['group.money', ['budget.usd']],
  ['group.prices', ['prices.cached', 'prices.input', 'prices.output']],
]

/** What an empty field shows, by its group of settings. */
const HINTS: Record<string, Word> = { models: 'ownModel', prices: 'ownPrice' }

/** What the person has entered, until the settings have been read again with it in them. */
interface Entry {
  value: unknown
  stage: 'typed' | 'saving' | 'saved' | 'refused'
  error?: string
}

interface FieldProps {
  name: Key & Word
  /** A new object each time that they are read. */
  settings: Record<string, unknown>
  /** Undefined unless the project in view has a value of its own. */
  ofProject: unknown
  choices?: readonly string[]
}

/** A choice is saved at once. Typed text is saved on Enter, on leaving the field, and when the settings close. */
function Field({ name, settings, ofProject, choices }: FieldProps): ReactNode {
  const [entry, setEntry] = useState<Entry>()
  const latest = useRef(entry)
  const isShown = useRef(true)

  function enter(next: Entry | undefined): void {
    latest.current = next
    setEntry(next)
  }
  function report({ stage, error }: Entry): void {
    if (stage === 'saved') tell('brief', t('settingSaved', { name: t(name) }))
    if (stage === 'refused') tell('error', t('settingRefused', { name: t(name) }), error ?? '')
  }
  async function save(value: unknown): Promise<void> {
    const saving: Entry = { value, stage: 'saving' }
    enter(saving)
    const error = errorOf(await ask('saveSetting', { key: name, value }))
    const ended: Entry = { value, stage: error ? 'refused' : 'saved', error }
    if (!isShown.current) report(ended)
    else if (latest.current === saving) enter(ended)
  }
  function saveTyped(): void {
    if (latest.current?.stage === 'typed') void save(latest.current.value)
  }

  /** It also tries a refused text again. The Enter that ends a word of an input method saves nothing. */
  function saveOnEnter({ key, repeat, nativeEvent }: KeyboardEvent): void {
    if (key !== 'Enter' || repeat || nativeEvent.isComposing) return
    if (entry?.stage === 'typed' || entry?.stage === 'refused') void save(entry.value)
  }

  // Each new reading replaces what was saved.
  useEffect(() => {
    if (latest.current?.stage === 'saved') enter(undefined)
  }, [settings])
  // It runs once, as the settings close.
  useEffect(
    () => () => {
      isShown.current = false
      if (latest.current?.stage === 'refused') report(latest.current)
      saveTyped()
    },
    [],
  )

  const saved = settings[name] ?? ''
  const value = entry ? entry.value : saved
  const hint = HINTS[name.slice(0, name.indexOf('.'))]
  return (
    <div className="tri-field">
      <span>
        {t(name)}
        <code className="tri-faint">{name}</code>
      </span>
      {choices ? (
        <Select label={t(name)} value={String(value)} options={choices} onChange={save} />
      ) : typeof saved === 'boolean' ? (
        <input
          type="checkbox"
          aria-label={t(name)}
          checked={value === true}
          onChange={(event) => save(event.target.checked)}
        />
      ) : (
        <Input
          aria-label={t(name)}
          aria-invalid={entry?.stage === 'refused'}
          placeholder={hint && t(hint)}
          value={String(value)}
          onChange={(event) => enter({ value: event.target.value, stage: 'typed' })}
          onBlur={saveTyped}
          onKeyDown={saveOnEnter}
        />
      )}
      {ofProject !== undefined && (
        <p className="tri-notice">{t('setByProject', { name, value: JSON.stringify(ofProject) })}</p>
      )}
      {entry?.error && (
        <p className="tri-bad" role="alert">
          {t('notSaved')} {entry.error}
        </p>
      )}
    </div>
  )
}

export function SettingsSection(): ReactNode {
  const conversation = useCurrentConversation()
  return (
    <div className="tri tri-settings">
      <p className="tri-faint">{t('settingsAbout')}</p>
      <Shown loaded={useAsk('settings', { conversation }, useTick(REREAD_MS))}>
        {({ values, ofProject, choices }) =>
          GROUPS.map(([title, names]) => (
            <section key={title}>
              <h4>{t(title)}</h4>
              {names.map((name) => (
                <Field key={name} name={name} settings={values} ofProject={ofProject[name]} choices={choices[name]} />
              ))}
            </section>
          ))
        }
      </Shown>
    </div>
  )
}
