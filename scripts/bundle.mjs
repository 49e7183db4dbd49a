// Joins the command's code into dist/cli.js, since loading it file by file costs more than starting Node, and
// compiles it for bin/snake3310.js to load.
import { readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';

/** Every start needs these. The other dependencies stay outside, and load on first use. */
const BUNDLED = { blessed: 'LICENSE', commander: 'LICENSE', superstruct: 'License.md' };

/**
 * blessed's screen loads the library's widgets, its terminfo reader and its tables of Unicode and colours, which is
 * half the time of Node's own start. Its cells and its diff use only `reduce`, which leaves 256 colours as they are.
 */
const onlyBlessedScreen = {
  name: 'only-blessed-screen',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer }) =>
      /blessed[\\/]lib/.test(importer) && !/\/(node|events|screen)$/.test(path)
        ? { path, namespace: 'unused' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, ({ path }) => ({
      contents: path.endsWith('colors') ? 'exports.reduce = (colour) => colour;' : '',
    }));
  },
};

function licence([name, file]) {
  return `/*! ${name}\n\n${readFileSync(join('node_modules', name, file), 'utf8').trim()}\n*/`;
}

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
await build({
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/cli.js',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !(name in BUNDLED)),
  footer: { js: Object.entries(BUNDLED).map(licence).join('\n') },
  // Names are kept, so that a crash log can be read.
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [onlyBlessedScreen],
  logLevel: 'warning',
});

// Every function, not only those that run at once. The flag is put back, since bytecode is marked with V8's flags.
setFlagsFromString('--no-lazy');
const compiled = new Script(Module.wrap(readFileSync('dist/cli.js', 'utf8')), { filename: 'dist/cli.js' });
setFlagsFromString('--lazy');
writeFileSync(`dist/cli-${parseFloat(process.versions.v8)}.bytecode`, compiled.createCachedData());
