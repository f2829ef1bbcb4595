// The stack's processes run all day, and by default would keep the memory of their busiest moment.

/** Node's space for new objects would grow to many times this. */
export const SMALL_HEAP = '--max-semi-space-size=4'

/** With these, glibc gives freed memory back to the system. Other C libraries ignore them. */
export const RETURN_MEMORY = {
  MALLOC_ARENA_MAX: '1',
  MALLOC_MMAP_THRESHOLD_: '65536',
  MALLOC_TRIM_THRESHOLD_: '131072',
}
