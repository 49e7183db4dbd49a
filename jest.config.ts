import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // End-to-end tests play in real time.
  testTimeout: 60_000,
  maxWorkers: 2,
  setupFiles: ['<rootDir>/test/support/isolate.ts'],
};

export default config;
