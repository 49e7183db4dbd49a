import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/test'],
  // Those tests send signals and read a terminal's bytes, which Windows's pseudo-console rewrites.
  testPathIgnorePatterns: process.platform === 'win32' ? ['/test/e2e/'] : [],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // End-to-end tests play in real time.
  testTimeout: 60_000,
  maxWorkers: 2,
  setupFiles: ['<rootDir>/test/support/isolate.ts'],
};

export default config;
