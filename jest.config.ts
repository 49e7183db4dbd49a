import type { Config } from 'jest';

/** Installs, long solves and play in real time. */
const SLOW = ['**/*.slow.test.ts', '**/test/package/*.test.ts', '**/test/e2e/*.test.ts'];

const shared: Config = {
  roots: ['<rootDir>/test'],
  // @exodus/bytes comes only as ES modules.
  transform: { '\\.ts$|@exodus.*\\.js$': ['ts-jest', { diagnostics: false }] },
  transformIgnorePatterns: ['/node_modules/(?!@exodus/)'],
  // Those tests send signals and read a terminal's bytes, which Windows's pseudo-console rewrites.
  testPathIgnorePatterns: process.platform === 'win32' ? ['/test/e2e/'] : [],
  // In jest's sandbox every use of a global is a slow call, unless it is listed here.
  sandboxInjectedGlobals: [
    'Array',
    'Boolean',
    'Infinity',
    'Int32Array',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Set',
    'String',
    'Uint8Array',
    'Uint32Array',
  ],
  setupFiles: ['<rootDir>/test/support/isolate.ts'],
};

const config: Config = {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    { ...shared, displayName: 'quick', testMatch: ['**/*.test.ts', ...SLOW.map((pattern) => `!${pattern}`)] },
    { ...shared, displayName: 'slow', testMatch: SLOW },
  ],
};

export default config;
