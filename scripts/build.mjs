// Builds dist/: the library with its types, the command with and without arguments, the server and the wrapper of a bot's module. Each is one file, because loading the sources
// one by one takes longer than starting Node. The server holds ssh2, whose own install would call a compiler.
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'esbuild';

/** Every start needs these. The other dependencies stay outside, and load on first use. */
const BUNDLED = ['blessed', 'commander', 'valibot'];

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

/** The server is a bundle of its own, so that no other command reads it. */
const serverApart = {
  name: 'server-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\/serve$/ }, () => ({ path: './serve.js', external: true }));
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
async function bundle(entry, outfile, ...plugins) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['snake3310', ...Object.keys(dependencies).filter((name) => !BUNDLED.includes(name))],
    // Names are kept, so that a crash log can be read.
    minifyWhitespace: true,
    lineLimit: 200,
    plugins,
    metafile: true,
    logLevel: 'warning',
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1] ?? [],
  );
  appendFileSync(outfile, [...new Set(packages)].sort().map(licence).join(''));
}

rmSync('dist', { recursive: true, force: true });
await bundle('src/index.ts', 'dist/index.js');
await bundle('src/cli/main.ts', 'dist/cli.js', onlyBlessedScreen, serverApart);
await bundle('src/cli/switch-on.ts', 'dist/switch-on.js', onlyBlessedScreen);
await bundle('src/cli/bots/module-wrapper.ts', 'dist/module-wrapper.js');
await bundle('src/cli/commands/serve.ts', 'dist/serve.js', onlyBlessedScreen, noAddons);

const [types] = generateDtsBundle([
  { filePath: 'src/index.ts', output: { exportReferencedTypes: false, noBanner: true } },
]);
writeFileSync('dist/index.d.ts', types);
