import { phrase } from '@trisoul/problems'
import { startBus } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'
import { callRpc, Refusal, serveRpc, Unreachable, unary } from '../src/rpc/index.ts'

const codec = {
  requestSerialize: Buffer.from,
  responseSerialize: Buffer.from,
  requestDeserialize: String,
  responseDeserialize: String,
}
const shout = { path: '/test/Shout', requestStream: false, responseStream: false, ...codec }
const refusal = new Refusal(phrase('memory.unknown', { id: '没有 text' }))
const nats = await startBus()
const server = await serveRpc(nats.bus.token, (grpc) =>
  grpc.addService(
    { shout },
    { shout: unary(async (text) => (text.trim() ? text.toUpperCase() : Promise.reject(refusal))) },
  ),
)
nats.bus.presence.announce('crier', server.address)
afterAll(() => Promise.all([server.stop(), nats.stop()]))

test('a service is found on the bus, on loopback, and its refusal comes through', async () => {
  expect(server.address).toMatch(/^127\.0\.0\.1:/)
  expect(await callRpc(nats.bus, 'crier', shout, 'hi')).toBe('HI')
  await expect(callRpc(nats.bus, 'crier', shout, ' ')).rejects.toEqual(refusal)
  await expect(callRpc(nats.bus, 'crier', shout, ' ')).rejects.toHaveProperty('said', refusal.said)
})

test('a wrong token, or no such service, gets no answer', async () => {
  await expect(callRpc({ ...nats.bus, token: 'wrong' }, 'crier', shout, 'hi')).rejects.toThrow("needs TriSoul's token")
  await expect(callRpc(nats.bus, 'nobody', shout, 'hi')).rejects.toThrow(Unreachable)
})
