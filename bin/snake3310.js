#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { enableCompileCache } = require('node:module');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);
const args = process.argv.slice(2);
const bundle = join(root, args.length === 0 ? 'dist/switch-on.js' : 'dist/cli.js');

if (existsSync(bundle)) {
  // Node has this from 22.8.
  enableCompileCache?.();
  require(bundle).main(args);
} else {
  console.error(`snake3310: this copy is not built yet. Run "npm ci" in ${root}, which installs and builds it.`);
  process.exitCode = 1;
}
