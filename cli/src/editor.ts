import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readText } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { scratchFolder } from '@trisoul/runtime/scratch'

/** Lets the user change a text in their own editor. */
export async function edited(text: string): Promise<string> {
  const editor = process.env.VISUAL || process.env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi')
  using folder = scratchFolder('edit')
  const file = join(folder.path, 'text.md')
  writeFileSync(file, `${text}\n`)
  // The variable is a command line, such as `code --wait`. The path goes beside it, where no shell reads it as one.
  const argument = process.platform === 'win32' ? '"%TRISOUL_FILE%"' : '"$TRISOUL_FILE"'
  const env = { ...process.env, TRISOUL_FILE: file }
  const [status] = await once(spawn(`${editor} ${argument}`, { shell: true, stdio: 'inherit', env }), 'exit')
  if (status !== 0) throw new Problem(`${editor} failed, so nothing was changed.`)
  return (readText(file) ?? '').replaceAll('\r\n', '\n').trim()
}
