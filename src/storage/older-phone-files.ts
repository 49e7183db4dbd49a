// Before version 3 of phone.json, some paused games and choices were kept in two other files of the same layout.
// Each moves into it when that is next saved.
import { existsSync, promises as fs } from 'node:fs';
import { withAllEntries } from '../core/entries';
import { JsonFile, type Warn } from './json-file';
import { PHONE_FILE, type PhoneDocument } from './phone-file';

const NAMES = ['maze-games.json', 'duels.json'];

export class OlderPhoneFiles {
  private files: { readonly path: string; readonly document: PhoneDocument }[] = [];

  /** `load` gives nothing for a file that cannot be used, which is then left alone. */
  constructor(home: string, warn: Warn, load: (file: JsonFile<PhoneDocument>) => PhoneDocument | undefined) {
    for (const name of NAMES) {
      const file = new JsonFile(home, { ...PHONE_FILE, name }, warn);
      const document = existsSync(file.path) && load(file);
      if (document) this.files.push({ path: file.path, document });
    }
  }

  /** A file that has gone since it was read has been moved in by another copy. */
  addTo(phone: PhoneDocument): PhoneDocument {
    return this.files
      .filter(({ path }) => existsSync(path))
      .reduce(
        (joined, { document }) => ({
          ...joined,
          choices: { ...joined.choices, ...document.choices },
          paused: withAllEntries(joined.paused ?? {}, document.paused ?? {}),
        }),
        phone,
      );
  }

  async remove(): Promise<void> {
    for (const { path } of this.files.splice(0)) await fs.rm(path, { force: true });
  }
}
