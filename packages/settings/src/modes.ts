/** The values of `consensus.mode`. This file imports nothing, so that the command line can list them as it starts. */
export const MODES = ['full', 'adaptive', 'race', 'off'] as const
