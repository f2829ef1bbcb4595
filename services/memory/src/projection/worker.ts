// The thread that holds the database. The embedded one computes for seconds at a time, and the service must answer meanwhile.
import { parentPort, workerData } from 'node:worker_threads'
import { connectBus } from '@trisoul/bus'
import { expose } from 'comlink'
import { createProjections } from './index.ts'
import { endpointOf, type WorkerOrder } from './thread.ts'

const { connection, url, home } = workerData as WorkerOrder
const bus = await connectBus({ ...connection, persistent: true })
expose(createProjections(bus, url, home), endpointOf(parentPort))
