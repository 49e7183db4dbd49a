import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noImportCycle } from './scripts/no-import-cycle.mjs';

/** What each folder of src may import. docs/architecture.md says why. */
const ENGINE = {
  core: [],
  lcd: ['core'],
  settings: ['core'],
  mazes: ['core', 'lcd'],
  games: ['core', 'lcd', 'mazes'],
  match: ['core', 'lcd', 'mazes', 'games'],
  progress: ['core', 'lcd', 'settings', 'mazes', 'games', 'match'],
  bots: ['core', 'games'],
  phone: ['core', 'lcd', 'settings', 'mazes', 'games', 'match', 'progress'],
  api: ['core', 'settings', 'mazes', 'games', 'match', 'progress', 'phone'],
};
const EDGE = {
  storage: ['core', 'settings', 'mazes', 'games', 'match', 'progress', 'phone'],
  terminal: ['core', 'lcd', 'settings', 'phone'],
  export: ['core', 'lcd', 'settings', 'games', 'match', 'progress', 'phone', 'storage', 'terminal'],
  app: ['core', 'lcd', 'settings', 'games', 'match', 'progress', 'bots', 'phone', 'api', 'storage', 'terminal'],
  host: ['core', 'settings', 'games', 'match', 'progress', 'phone', 'storage', 'terminal', 'app'],
};
const FOLDERS = [...Object.keys(ENGINE), ...Object.keys(EDGE), 'cli', 'index'];

const GAME_FOLDERS = readdirSync(new URL('src/games', import.meta.url)).filter((name) => !name.endsWith('.ts'));
const oneGame = { regex: `/games/(${GAME_FOLDERS.join('|')})(/|$)`, message: 'Ask the catalogue for a game.' };

function layer(folder, allowed, ...morePatterns) {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const upwards = { regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`, message: 'Imports point one way.' };
  const patterns = [upwards, ...(folder === 'games' ? [] : [oneGame]), ...morePatterns];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const PURE = 'The engine is a function of its starting state and timed keys.';
const packages = { regex: '^(?!\\.|valibot$|transliteration$)', message: PURE };

const apps = { regex: '^\\.\\./(?!\\.\\./(core|lcd|settings|games/game$))', message: 'The handset knows no app.' };

const SHARED =
  'Many sessions may share a process, so only terminal/local and cli touch it, its signals or the speaker.';
const MACHINE = '^(node:)?(process|child_process|os|tty|readline)$|(^|/)local/';
const machine = { regex: MACHINE, message: SHARED };

const oneWriter = {
  create: (context) => ({
    'Identifier[name=/^((write|append|copy)File|mkdir|cp)(Sync)?$|^createWriteStream$/]': (node) =>
      context.report({ node, message: 'Files are written by storage/write.ts.' }),
  }),
};

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { regexp, own: { rules: { 'no-import-cycle': noImportCycle, 'one-writer': oneWriter } } },
    rules: {
      'own/no-import-cycle': 'error',
      eqeqeq: 'error',
      // Most patterns here read text from outside, and none may take more than linear time.
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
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
  {
    // Only the one writer keeps a file's owner, mode and links. The others write no file of the user's.
    files: ['src/**'],
    ignores: ['src/storage/{write,lock}.ts', 'src/cli/print.ts', 'src/terminal/local/speaker.ts'],
    rules: { 'own/one-writer': 'error' },
  },
  Object.entries(ENGINE).map(([folder, allowed]) => layer(folder, allowed, packages)),
  Object.entries(EDGE).map(([folder, allowed]) => layer(folder, allowed, machine)),
  { files: ['src/cli/**', 'src/index.ts'], rules: { 'no-restricted-imports': ['error', { patterns: [oneGame] }] } },
  {
    files: ['src/phone/handset/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [packages, apps] }] },
  },
  { ...layer('terminal', EDGE.terminal), files: ['src/terminal/local/**'] },
  {
    files: Object.keys(EDGE).map((folder) => `src/${folder}/**`),
    ignores: ['src/terminal/local/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'console', 'global', 'globalThis'].map((name) => ({ name, message: SHARED })),
      ],
      'no-restricted-syntax': [
        'error',
        ...['CallExpression[callee.name="require"]', 'ImportExpression'].map((call) => ({
          selector: `${call} > Literal[value=/${MACHINE.replaceAll('/', '\\u002F')}/]`,
          message: SHARED,
        })),
      ],
    },
  },
  {
    files: Object.keys(ENGINE).map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'process',
          'global',
          'globalThis',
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
