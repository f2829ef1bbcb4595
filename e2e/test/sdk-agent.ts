// A small agent with pi's tools, on the providers' own libraries. It runs no command: each gives what `shell` says.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Anthropic from '@anthropic-ai/sdk'
import { GoogleGenAI } from '@google/genai'
import OpenAI from 'openai'

const schema = (properties) => ({ type: 'object', properties, required: Object.keys(properties) })
const text = { type: 'string' }
const TOOLS = {
  read: schema({ path: text }),
  write: schema({ path: text, content: text }),
  edit: schema({ path: text, edits: { type: 'array', items: schema({ oldText: text, newText: text }) } }),
  bash: schema({ command: text }),
  delegate: schema({ task: text }),
}
const MARK = { cache_control: { type: 'ephemeral' } }

const FORMATS = {
  chat: {
    user: (content) => ({ role: 'user', content }),
    results: (results) => results.map(({ id, content }) => ({ role: 'tool', tool_call_id: id, content })),
    async ask({ url, key, messages, stream, more }, options) {
      const { completions } = new OpenAI({ baseURL: url, apiKey: key, maxRetries: 0 }).chat
      const tools = Object.entries(TOOLS).map(([name, parameters]) => ({
        type: 'function',
        function: { name, parameters },
      }))
      const body = {
        model: 'deepseek-v4-flash',
        messages: [{ role: 'system', content: 'Be an agent.' }, ...messages],
        tools,
        ...more,
      }
      let reasoning = ''
      const { choices, usage } = await (stream
        ? completions
            .stream({ ...body, stream_options: { include_usage: true } }, options)
            .on('chunk', ({ choices: [choice] }) => {
              reasoning += choice?.delta.reasoning_content ?? ''
            })
            .finalChatCompletion()
        : completions.create(body, options))
      const [{ message, finish_reason: reason }] = choices
      const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: json } }) => ({
        id,
        name,
        ...JSON.parse(json),
      }))
      const sent = stream ? { ...message, reasoning_content: reasoning } : message
      return {
        message: sent,
        text: message.content ?? '',
        calls,
        ends: reason === 'stop',
        promptTokens: usage.prompt_tokens,
      }
    },
  },
  anthropic: {
    user: (words) => ({ role: 'user', content: [{ type: 'text', text: words }] }),
    results: (results) => [
      { role: 'user', content: results.map(({ id, content }) => ({ type: 'tool_result', tool_use_id: id, content })) },
    ],
    async ask({ url, key, messages, stream, more }, options) {
      const client = new Anthropic({ baseURL: url, apiKey: key, authToken: null, maxRetries: 0 }).messages
      const last = messages.at(-1)
      const body = {
        model: 'claude-scripted',
        max_tokens: 4096,
        thinking: { type: 'enabled', budget_tokens: 1024 },
        system: [{ type: 'text', text: 'Be an agent.', ...MARK }],
        tools: Object.entries(TOOLS).map(([name, input_schema]) => ({ name, input_schema })),
        messages: messages.with(-1, { ...last, content: last.content.with(-1, { ...last.content.at(-1), ...MARK }) }),
        ...more,
      }
      const { content, usage, stop_reason } = await (stream
        ? client.stream(body, options).finalMessage()
        : client.create(body, options))
      return {
        message: { role: 'assistant', content },
        text: content.map((block) => block.text ?? '').join(''),
        calls: content.filter(({ type }) => type === 'tool_use').map(({ id, name, input }) => ({ id, name, ...input })),
        ends: stop_reason === 'end_turn',
        promptTokens: usage.input_tokens + usage.cache_read_input_tokens,
      }
    },
  },
  responses: {
    user: (content) => ({ role: 'user', content }),
    results: (results) =>
      results.map(({ id, content }) => ({ type: 'function_call_output', call_id: id, output: content })),
    async ask({ url, key, messages, stream, more }, options) {
      const { responses } = new OpenAI({ baseURL: url, apiKey: key, maxRetries: 0 })
      const tools = Object.entries(TOOLS).map(([name, parameters]) => ({ type: 'function', name, parameters }))
      const body = {
        model: 'gpt-scripted',
        instructions: 'Be an agent.',
        input: messages.flat(),
        tools,
        store: false,
        ...more,
      }
      let streamed = ''
      const { output, usage, status, output_text } = await (stream
        ? responses
            .stream(body, options)
            .on('response.output_text.delta', ({ delta }) => {
              streamed += delta
            })
            .finalResponse()
        : responses.create(body, options))
      const calls = output
        .filter(({ type }) => type === 'function_call')
        .map(({ call_id: id, name, arguments: json }) => ({ id, name, ...JSON.parse(json) }))
      const ends = status === 'completed' && calls.length === 0
      return { message: output, text: stream ? streamed : output_text, calls, ends, promptTokens: usage.input_tokens }
    },
  },
  gemini: {
    user: (words) => ({ role: 'user', parts: [{ text: words }] }),
    results: (results) => [
      {
        role: 'user',
        parts: results.map(({ name, content }) => ({ functionResponse: { name, response: { output: content } } })),
      },
    ],
    async ask({ url, key, messages, stream }) {
      const { models } = new GoogleGenAI({ apiKey: key, vertexai: false, httpOptions: { baseUrl: url } })
      const functionDeclarations = Object.entries(TOOLS).map(([name, parametersJsonSchema]) => ({
        name,
        parametersJsonSchema,
      }))
      const config = { systemInstruction: 'Be an agent.', tools: [{ functionDeclarations }] }
      const body = { model: 'gemini-scripted', contents: messages, config }
      const events = stream
        ? await Array.fromAsync(await models.generateContentStream(body))
        : [await models.generateContent(body)]
      const parts = events.flatMap(({ candidates }) => candidates[0].content.parts).filter(({ thought }) => !thought)
      const calls = parts.flatMap(({ functionCall: call }) =>
        call ? { id: call.id, name: call.name, ...call.args } : [],
      )
      const { candidates, usageMetadata } = events.at(-1)
      return {
        message: { role: 'model', parts },
        text: parts.map((part) => part.text ?? '').join(''),
        calls,
        ends: candidates[0].finishReason === 'STOP' && calls.length === 0,
        promptTokens: usageMetadata.promptTokenCount,
      }
    },
  },
}

export class SdkAgent {
  messages = []
  /** Every call that has reached it. */
  calls = []
  shell = (_command) => 'ok'

  /** Takes `url`, `key`, `cwd`, `format`, `stream`, and `more` fields for each request. */
  constructor(options) {
    Object.assign(this, { format: 'chat', stream: true }, options)
  }

  fork(length = this.messages.length) {
    return new SdkAgent({ ...this, messages: this.messages.slice(0, length), calls: [] })
  }

  tell(words) {
    this.messages.push(FORMATS[this.format].user(words))
    return this
  }

  /** One request, whose reply is not kept. */
  ask(options) {
    return FORMATS[this.format].ask(this, options)
  }

  async step() {
    const reply = await this.ask()
    const results = reply.calls.map((call) => ({ id: call.id, name: call.name, content: this.#run(call) }))
    this.calls.push(...reply.calls)
    this.messages.push(reply.message, ...(results.length > 0 ? FORMATS[this.format].results(results) : []))
    return reply
  }

  /** A whole turn. */
  async say(words) {
    if (words) this.tell(words)
    for (;;) {
      const reply = await this.step()
      if (reply.calls.length === 0) return reply
    }
  }

  #run({ name, path = '', content, edits, command }) {
    const file = join(this.cwd, path)
    if (name === 'read') return readFileSync(file, 'utf8')
    if (name === 'write') writeFileSync(file, content)
    if (name === 'edit') writeFileSync(file, readFileSync(file, 'utf8').replace(edits[0].oldText, edits[0].newText))
    return name === 'bash' ? this.shell(command) : 'Done as asked.'
  }
}
