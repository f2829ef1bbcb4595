// Reads the calls in a script that an agent runs in place of calling its tools, such as `await tools.shell({…})`.
import { type AnyNode, type CallExpression, type Identifier, parse } from 'acorn'

const MAX_SCRIPT_CHARS = 1_000_000
/** How many different arguments one place in a script may have, as in a loop over a list. */
const MAX_VALUES = 100
/** With these a script could reach its tools without naming them. */
const INDIRECT_NAMES = /^(?:eval|Function|globalThis|self|constructor)$/
const INDIRECT_NODES = /^(?:ThisExpression|ImportExpression|ImportDeclaration|WithStatement)$/
const LOOPS = /^(?:map|forEach|flatMap)$/
const FUNCTIONS = /Function/

/** Stands for a value that only running the script would tell. */
export const UNREAD = Symbol('unread')

export interface ScriptedCall {
  name: string
  /** Its argument, or `UNREAD`. Any property of it may be `UNREAD` too. */
  given: unknown
  /** Where the argument stands in the script. */
  span: [start: number, end: number]
}

const isNode = (value: unknown): value is AnyNode => typeof Object(value).type === 'string'

/** The name in `a.name` or in `a['name']`. */
function keyOf(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value)
  return key.type === 'Identifier' && !computed ? key.name : undefined
}

function combinations(choices: unknown[][]): unknown[][] {
  return choices.reduce<unknown[][]>(
    (rows, values) => {
      if (rows.length * values.length > MAX_VALUES) throw new RangeError('Too many values.')
      return rows.flatMap((row) => values.map((value) => [...row, value]))
    },
    [[]],
  )
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

const isPlain = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number'

/** Only a text or a number is read out of a list or an object, since nothing can change those. */
function plainAt(whole: unknown, key: string | undefined): unknown {
  const value: unknown = key !== undefined && isObject(whole) && Object.hasOwn(whole, key) && Object(whole)[key]
  return isPlain(value) ? value : UNREAD
}

/** A few lines that each double a text could otherwise fill the memory. */
function joined(parts: unknown[], between = ''): unknown {
  if (!parts.every(isPlain)) return UNREAD
  const length = parts.reduce<number>((sum, part) => sum + String(part).length + between.length, 0)
  return length > MAX_SCRIPT_CHARS ? UNREAD : parts.join(between)
}

class Script {
  readonly nodes: AnyNode[] = []
  readonly #parents = new Map<AnyNode, AnyNode>()
  /** Each place where a name stands for a variable. */
  readonly #places: Map<string, Identifier[]>
  readonly #values = new Map<string, unknown[]>()

  constructor(source: string) {
    const visit = (node: AnyNode): void => {
      this.nodes.push(node)
      // A shorthand property's key may be the very node that is its value.
      for (const child of new Set(Object.values(node).flat().filter(isNode))) {
        this.#parents.set(child, node)
        visit(child)
      }
    }
    visit(parse(source, { ecmaVersion: 'latest', sourceType: 'module', allowReturnOutsideFunction: true }))
    const variables = this.nodes.filter((node): node is Identifier => node.type === 'Identifier' && !this.#isKey(node))
    this.#places = Map.groupBy(variables, ({ name }) => name)
  }

  /** Undefined if `tools` is used in any other way than to call one by its name. */
  calls(): ScriptedCall[] | undefined {
    const calls: ScriptedCall[] = []
    for (const place of this.#places.get('tools') ?? []) {
      const method = this.#methodOn(place)
      if (!method) return undefined
      const [argument] = method.call.arguments
      const { start, end } = argument ?? method.call
      for (const given of argument ? this.#valuesOf(argument) : [{}])
        calls.push({ name: method.name, given, span: [start, end] })
    }
    return calls
  }

  #parent(node: AnyNode): AnyNode {
    return this.#parents.get(node) as AnyNode
  }

  #isKey(node: AnyNode): boolean {
    const parent = this.#parent(node)
    if (parent.type === 'MemberExpression') return parent.property === node && !parent.computed
    return parent.type === 'Property' && parent.value !== node && !parent.computed
  }

  /** The call, if `node` is the object in `node.name(…)`. */
  #methodOn(node: AnyNode): { name: string; call: CallExpression } | undefined {
    const member = this.#parent(node)
    if (member.type !== 'MemberExpression' || member.object !== node) return undefined
    const [name, call] = [keyOf(member.property, member.computed), this.#parent(member)]
    return name && call.type === 'CallExpression' && call.callee === member ? { name, call } : undefined
  }

  /** Whether a place declares a variable or assigns to it. */
  #sets(node: AnyNode): boolean {
    const parent = this.#parent(node)
    if (parent.type === 'Property') return parent.value === node && this.#parent(parent).type === 'ObjectPattern'
    if (parent.type === 'MemberExpression') return parent.object === node && this.#sets(parent)
    if (parent.type === 'UnaryExpression') return parent.operator === 'delete'
    if (/^(?:Assignment|For(?:Of|In))/.test(parent.type)) return Object(parent).left === node
    if (/^(?:ArrayPattern|RestElement|UpdateExpression|CatchClause)$/.test(parent.type)) return true
    return Object(parent).id === node || Boolean(Object(parent).params?.includes(node))
  }

  /** Whether a place only hands a list or an object to a tool or a loop, or reads a text out of it. */
  #leavesAlone(node: AnyNode): boolean {
    const parent = this.#parent(node)
    const method = this.#methodOn(node)
    // A loop's function is also given the whole list, after the item and its number.
    const [{ type = '', params = [] } = {}] = (method?.call.arguments ?? []) as { type?: string; params?: AnyNode[] }[]
    const seesItems = type === 'ArrowFunctionExpression' && params.length < 3 && params.at(-1)?.type !== 'RestElement'
    if (method) return method.name === 'join' || (LOOPS.test(method.name) && seesItems)
    if (parent.type === 'CallExpression') return Object(Object(parent.callee).object).name === 'tools'
    const isRead = parent.type === 'MemberExpression' && Object(this.#parent(parent)).callee !== parent
    return parent.type === 'ForOfStatement' || isRead
  }

  #itemsOf(list: AnyNode): unknown[] {
    return this.#valuesOf(list).flatMap((items) => (Array.isArray(items) ? items : UNREAD))
  }

  #valuesSetAt(place: AnyNode): unknown[] {
    const parent = this.#parent(place)
    const outer = this.#parent(parent)
    if (parent.type === 'ArrayPattern')
      return this.#valuesSetAt(parent).map((whole) => plainAt(whole, String(parent.elements.indexOf(place as never))))
    if (parent.type === 'Property')
      return this.#valuesSetAt(outer).map((whole) => plainAt(whole, keyOf(parent.key, parent.computed)))
    if (parent.type === 'VariableDeclarator') {
      const loop = this.#parent(outer)
      if (loop.type === 'ForOfStatement' && loop.left === outer) return this.#itemsOf(loop.right)
      return parent.init ? this.#valuesOf(parent.init) : [UNREAD]
    }
    const isItem = FUNCTIONS.test(parent.type) && Object(parent).params[0] === place
    const callee = isItem && outer.type === 'CallExpression' && outer.arguments[0] === parent && outer.callee
    const loops = callee && callee.type === 'MemberExpression' && LOOPS.test(this.#methodOn(callee.object)?.name ?? '')
    return loops ? this.#itemsOf(callee.object) : [UNREAD]
  }

  /** Scopes are not told apart, so a name has every value that it is given anywhere. */
  #valuesOfName(name: string): unknown[] {
    const known = this.#values.get(name)
    if (known) return known
    this.#values.set(name, [UNREAD])
    const { true: setting = [], false: using = [] } = Object.groupBy(this.#places.get(name) ?? [], (place) =>
      String(this.#sets(place)),
    )
    const values = setting.flatMap((place) => this.#valuesSetAt(place))
    // What lies inside a list could be changed under another name in one place, and be handed to a tool in the next.
    const isShared = using.length > 1 && values.some((value) => isObject(value) && Object.values(value).some(isObject))
    const isFixed = !values.some(isObject) || (!isShared && using.every((one) => this.#leavesAlone(one)))
    if (setting.length > 0 && isFixed) this.#values.set(name, combinations([values]).flat())
    return this.#valuesOfName(name)
  }

  /** Every value that an expression may have. */
  #valuesOf(node: AnyNode | null): unknown[] {
    const each = (nodes: (AnyNode | null)[]): unknown[][] => combinations(nodes.map((one) => this.#valuesOf(one)))
    const filled = (texts: unknown[], values: AnyNode[]): unknown[] =>
      each(values).map((row) => joined(texts.flatMap((text, at) => (at === 0 ? [text] : [row[at - 1], text]))))
    switch (node?.type) {
      case 'Literal':
        return [node.regex || node.bigint ? UNREAD : node.value]
      case 'Identifier':
        return this.#valuesOfName(node.name)
      case 'TemplateLiteral':
        return filled(
          node.quasis.map(({ value }) => value.cooked),
          node.expressions,
        )
      case 'TaggedTemplateExpression': {
        const { object, property } = Object(node.tag)
        const texts = node.quasi.quasis.map(({ value }) => value.raw)
        return object?.name === 'String' && property.name === 'raw' ? filled(texts, node.quasi.expressions) : [UNREAD]
      }
      case 'BinaryExpression':
        return each([node.left, node.right]).map((sides) =>
          node.operator === '+' && sides.some((side) => typeof side === 'string') ? joined(sides) : UNREAD,
        )
      case 'ConditionalExpression':
        return [node.consequent, node.alternate].flatMap((one) => this.#valuesOf(one))
      case 'MemberExpression': {
        const key = keyOf(node.property, node.computed)
        return this.#valuesOf(node.object).map((whole) => plainAt(whole, key))
      }
      case 'ArrayExpression':
        return each(node.elements)
      case 'ObjectExpression': {
        const keys = node.properties.map((one) => one.type === 'Property' && keyOf(one.key, one.computed))
        if (!keys.every((key) => key && key !== '__proto__')) return [UNREAD]
        const rows = each(node.properties.map((one) => Object(one).value))
        return rows.map((row) => Object.fromEntries(row.map((value, at) => [keys[at], value])))
      }
      case 'CallExpression': {
        const { callee } = node
        if (callee.type !== 'MemberExpression' || this.#methodOn(callee.object)?.name !== 'join') return [UNREAD]
        return each([callee.object, ...node.arguments]).map(([items, between = ',']) =>
          Array.isArray(items) && typeof between === 'string' ? joined(items, between) : UNREAD,
        )
      }
      default:
        return [UNREAD]
    }
  }
}

function isIndirect(node: AnyNode): boolean {
  const name = node.type === 'MemberExpression' ? keyOf(node.property, node.computed) : Object(node).name
  return INDIRECT_NODES.test(node.type) || INDIRECT_NAMES.test(name ?? '')
}

/** Every call that a script may make, in the order of its text. Undefined if that cannot be told. */
export function callsInScript(source: string): ScriptedCall[] | undefined {
  if (source.length > MAX_SCRIPT_CHARS) return undefined
  try {
    const script = new Script(source)
    return script.nodes.some(isIndirect) ? undefined : script.calls()
  } catch {
    return undefined // It does not parse, or is nested too deeply, or has too many values.
  }
}
