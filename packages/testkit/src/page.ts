import type { Bus } from '@trisoul/bus'
import type { Event } from '@trisoul/proto'

const TURN_MS = 600_000

/** A conversation in DSH's web profile. */
export interface Chat {
  id: string
  /** Sends a message, and resolves when the turn ends. */
  say(text: string): Promise<Event<'TurnEnded'>['data']>
  cancel(): Promise<unknown>
}

/** Something that the page would show the user, such as a question or a request for approval. */
export interface Frame {
  rpcId: string
  // biome-ignore lint/suspicious/noExplicitAny: DSH's frames, which a test picks apart
  payload: any
}

/** DSH's web profile, driven through the API that its page uses. */
export class Page {
  /** With the token, if the page has a login. */
  readonly address: string
  /** Without it. */
  readonly url: string
  readonly #bus: Bus | undefined
  #cookie: string | undefined

  /** With no bus, as for plain DSH, a turn's end is heard from DSH itself. */
  constructor(address: string, bus?: Bus) {
    this.address = address
    this.url = new URL(address).origin
    this.#bus = bus
  }

  /** Logs in, the first time. The cookie outlasts a restart, as a browser's does. */
  async cookie(): Promise<string> {
    if (this.#cookie === undefined) {
      const { headers } = await fetch(this.address, { method: 'HEAD' })
      this.#cookie = headers.get('set-cookie')?.split(';')[0] ?? ''
    }
    return this.#cookie
  }

  async post(path: string, body: object, more: Record<string, string> = {}): Promise<Response> {
    const headers = { 'content-type': 'application/json', cookie: await this.cookie(), ...more }
    return fetch(this.url + path, { method: 'POST', headers, body: JSON.stringify(body) })
  }

  async rpc<Value>(method: string, payload: object): Promise<Value> {
    const { result } = await this.#call(method, { type: 'client-request', rpcId: crypto.randomUUID(), method, payload })
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result)}`)
    return result.value as Value
  }

  async chat(cwd: string): Promise<Chat> {
    const { sessionId } = await this.rpc<{ sessionId: string }>('session.create', { cwd })
    return this.resume(sessionId)
  }

  /** Types a slash command. */
  command(agentId: string, line: string): Promise<unknown> {
    return this.rpc('commands/execute', { args: { agentId, line, images: [] } })
  }

  resume(sessionId: string): Chat {
    const say = async (text: string): ReturnType<Chat['say']> => {
      const prompt = (): Promise<unknown> =>
        this.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
      if (!this.#bus) return this.#heardTurn(sessionId, prompt)
      const after = await this.#bus.log.lastSeq()
      await prompt()
      const turns = { conversation: sessionId, flow: 'talk', unit: 'turn' }
      for await (const event of this.#bus.log.follow(turns, after, AbortSignal.timeout(TURN_MS))) {
        if (event.type === 'TurnEnded') return event.data
      }
      throw new Error('The turn did not end.')
    }
    return { id: sessionId, say, cancel: () => this.rpc('session.cancel', { sessionId }) }
  }

  /** Plays the user: whatever `answer` returns for a frame is sent back as its reply. Returns how to stop. */
  async attend(answer: (frame: Frame) => unknown): Promise<() => void> {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/events.mux`, {
      headers: { cookie: await this.cookie() },
    })
    socket.addEventListener('message', ({ data }) => {
      const frame = JSON.parse(data) as Frame
      const value = answer(frame)
      if (value !== undefined)
        void this.#call('respond', { type: 'client-response', rpcId: frame.rpcId, result: { ok: true, value } })
    })
    await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }))
    return () => socket.close()
  }

  async #heardTurn(sessionId: string, prompt: () => Promise<unknown>): ReturnType<Chat['say']> {
    const { promise, resolve } = Promise.withResolvers<Event<'TurnEnded'>['data']>()
    const leave = await this.attend(({ payload: { sessionId: id, event } }) => {
      if (id === sessionId && event?.type === 'turn/end')
        resolve({
          turn: event.data.turn,
          reason: event.data.reason.kind,
          failure: event.data.reason.error,
          gateway: '',
        })
    })
    await prompt()
    return promise.finally(leave)
  }

  async #call(path: string, body: object): Promise<{ result: { ok: boolean; value?: unknown } }> {
    return (await (await this.post(`/api/${path}`, body)).json()) as never
  }
}
