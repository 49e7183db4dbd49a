import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // End-to-end tests play in real time.
  testTimeout: 60_000,
  // They mostly wait, so more workers than cores still pays.
  maxWorkers: 2,
  setupFiles: ['<rootDir>/test/support/isolate.ts'],
};

export default config;
