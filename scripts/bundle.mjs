// Joins the command's code into dist/cli.js, since loading it file by file costs more than starting Node, and
// compiles it for bin/snake3310.js to load. dist/serve.js holds the server with ssh2, so that nobody has to install that.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';

/** Every start needs these. The other dependencies stay outside, and load on first use. */
const BUNDLED = ['blessed', 'commander', 'superstruct'];

/**
 * blessed's screen loads the library's widgets, its terminfo reader and its tables of Unicode and colours, which is
 * half the time of Node's own start. Its drawing needs none of them.
 */
const onlyBlessedScreen = {
  name: 'only-blessed-screen',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer }) =>
      /blessed[\\/]lib/.test(importer) && !/\/(node|events|screen)$/.test(path)
        ? { path, namespace: 'unused' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** The server is a bundle of its own. This path leads to it from bin/ and from dist/. */
const serverApart = {
  name: 'server-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\/serve$/ }, () => ({ path: '../dist/serve.js', external: true }));
  },
};

/** ssh2 tries its two native addons, and does without them. */
const noAddons = {
  name: 'no-addons',
  setup(bundler) {
    bundler.onResolve({ filter: /^cpu-features$|\.node$/ }, ({ path }) => ({ path, namespace: 'addon' }));
    bundler.onLoad({ filter: /./, namespace: 'addon' }, () => ({ contents: 'throw new Error("left out");' }));
  },
};

function licence(name) {
  const folder = join('node_modules', name);
  const file = readdirSync(folder).find((other) => /^licen[cs]e/i.test(other));
  return `/*! ${name}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n*/\n`;
}

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** It ends with the licence of every package that has gone into it. */
async function bundle(entry, outfile, plugin) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    // Names are kept, so that a crash log can be read.
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [onlyBlessedScreen, plugin],
    metafile: true,
    logLevel: 'warning',
  });
  const packages = Object.keys(metafile.inputs).flatMap((path) => /node_modules\/([^/]+)\//.exec(path)?.[1] ?? []);
  appendFileSync(outfile, [...new Set(packages)].sort().map(licence).join(''));
}

await bundle('src/cli/main.ts', 'dist/cli.js', serverApart);
await bundle('src/cli/commands/serve.ts', 'dist/serve.js', noAddons);

// Every function, not only those that run at once. The flag is put back, since bytecode is marked with V8's flags.
setFlagsFromString('--no-lazy');
const compiled = new Script(Module.wrap(readFileSync('dist/cli.js', 'utf8')), { filename: 'dist/cli.js' });
setFlagsFromString('--lazy');
writeFileSync(`dist/cli-${parseFloat(process.versions.v8)}.bytecode`, compiled.createCachedData());
