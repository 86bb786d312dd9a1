import fc from 'fast-check'

// Property tests are seeded, so a failure repeats. Set SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
