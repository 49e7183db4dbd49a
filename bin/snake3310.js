#!/usr/bin/env node
const { existsSync, readFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const root = dirname(__dirname);
const bundle = join(root, 'dist/cli.js');
const bytecode = join(root, `dist/cli-${parseFloat(process.versions.v8)}.bytecode`);

/** Compiling is a third of the start, so the build keeps the bytecode. V8 ignores any that does not suit it. */
function load() {
  if (!existsSync(bytecode)) {
    Module.enableCompileCache?.();
    return require(bundle);
  }
  const source = Module.wrap(readFileSync(bundle, 'utf8'));
  const loaded = { exports: {} };
  const run = new Script(source, { filename: bundle, cachedData: readFileSync(bytecode) }).runInThisContext();
  run(loaded.exports, require, loaded);
  return loaded.exports;
}

if (existsSync(bundle)) {
  load().main(process.argv.slice(2));
} else {
  console.error(`snake3310: this copy is not built yet. Run "npm ci" in ${root}, which installs and builds it.`);
  process.exitCode = 1;
}
