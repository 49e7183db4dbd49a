import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each folder of src may import. docs/architecture.md says why. */
const ENGINE = {
  core: [],
  lcd: ['core'],
  games: ['core', 'lcd'],
  phone: ['core', 'lcd', 'games'],
  progress: ['core', 'lcd', 'games', 'phone'],
  replay: ['core', 'lcd', 'games', 'phone'],
  device: ['core', 'lcd', 'games', 'phone', 'progress', 'replay'],
  api: ['core', 'games', 'phone', 'progress', 'device'],
  autopilot: ['index'],
  settings: ['core', 'phone'],
};
const EDGE = {
  storage: ['core', 'games', 'phone', 'progress', 'replay', 'device', 'settings'],
  terminal: ['core', 'lcd', 'phone', 'settings'],
  export: ['core', 'lcd', 'games', 'phone', 'replay', 'terminal'],
};
const FOLDERS = [...Object.keys(ENGINE), ...Object.keys(EDGE), 'cli', 'index'];

function layer(folder, allowed, ...morePatterns) {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const upwards = { regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`, message: 'Imports point one way.' };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upwards, ...morePatterns] }] },
  };
}

const PURE = 'The engine is a function of its starting state and timed keys.';
const packages = { regex: '^(?!\\.|superstruct$)', message: PURE };

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      // Loading on first use keeps start-up light.
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
  {
    files: ['test/**/*.ts', '*.ts'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.jest },
    rules: { 'no-control-regex': 'off' },
  },
  Object.entries(ENGINE).map(([folder, allowed]) => layer(folder, allowed, packages)),
  Object.entries(EDGE).map(([folder, allowed]) => layer(folder, allowed)),
  {
    files: Object.keys(ENGINE).map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'process',
          'require',
          'Buffer',
          'performance',
          'fetch',
          'crypto',
          'console',
          'setTimeout',
          'setInterval',
          'setImmediate',
        ].map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURE },
        { object: 'Date', property: 'now', message: PURE },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: PURE },
        { selector: 'ImportExpression', message: PURE },
      ],
    },
  },
);
