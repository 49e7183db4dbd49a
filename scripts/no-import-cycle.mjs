// An ESLint rule against circles of imports. The published rules leave out type imports, and this one counts them.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

/** The source files that a text imports or requires, each with its place in the text. */
function importsIn(file, text) {
  return ts.preProcessFile(text, true, true).importedFiles.flatMap(({ fileName, pos }) => {
    const target = ['.ts', '/index.ts'].map((ending) => join(dirname(file), fileName + ending)).find(existsSync);
    return fileName.startsWith('.') && target ? { target, pos } : [];
  });
}

/** A chain of imports from one file to another, if there is one. */
function chain(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { target } of importsIn(from, readFileSync(from, 'utf8'))) {
    const rest = chain(target, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

export const noImportCycle = {
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      const seen = new Set();
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const circle = chain(target, filename, seen)?.map((file) => relative(cwd, file));
        if (circle)
          report({ loc: sourceCode.getLocFromIndex(pos), message: `Imports go round: ${circle.join(' > ')}` });
      }
    },
  }),
};
