// The process of one or more services, as the supervisor starts it.
import { messageOf } from '@trisoul/problems'
import { serve } from '../serve.ts'
import { tell } from '../tell.ts'

await serve(process.argv.slice(2)).catch((error) => {
  tell(`trisoul: ${messageOf(error)}`)
  process.exit(1)
})
