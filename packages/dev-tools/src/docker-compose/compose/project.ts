import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listed, ToolError } from '@tutti/wording';
import { type Confinement, readText } from '@tutti/workbench';
import { type ComposeDocument, readDocument } from './document.ts';
import { faultsOf, OF_A_PART } from './faults.ts';
import { merged, withoutMarks } from './merging.ts';
import { extended } from './services.ts';

/** In the order in which Compose looks for them. */
const USUAL_NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];
const OVERRIDES = USUAL_NAMES.map((name) => name.replace('.', '.override.'));

const modelOf = (documents: readonly ComposeDocument[]) =>
  withoutMarks(documents.map(({ model }) => extended(model)).reduce(merged));

/**
 * The files that Compose would merge. A folder has its usual file and that one's override. An override
 * file lies on the usual one beside it, and so does one such as compose.prod.yaml that is not whole alone.
 */
export function readProject(files: Confinement, path: string, field: string) {
  const { real: given, stats } = files.entry(path, { field });
  const folder = stats.isDirectory() ? given : dirname(given);
  const firstOf = (names: string[]) =>
    names
      .map((name) => join(folder, name))
      .filter(existsSync)
      .slice(0, 1);
  const read = (each: string) => {
    const real = files.file(each, { field });
    return { ...readDocument(readText(real, files.shown(real), { limitMb: 1 }), files.shown(real)), real };
  };

  const [usual] = firstOf(USUAL_NAMES);
  if (stats.isDirectory()) {
    if (!usual) throw new ToolError('not_found', `${field}: ${given} has no ${listed(USUAL_NAMES, 'or')}.`);
    const documents = [usual, ...firstOf(OVERRIDES)].map(read);
    return { documents, model: modelOf(documents), isPart: false };
  }

  const own = read(given);
  const isOverride = /\.override\.ya?ml$/.test(given);
  const isVariant = /^(docker-)?compose[.-].+\.ya?ml$/.test(basename(given));
  const liesOnUsual =
    isOverride || (isVariant && [...faultsOf(modelOf([own]))].some(([, rule]) => OF_A_PART.includes(rule)));
  const documents = usual && liesOnUsual ? [read(usual), own] : [own];
  return { documents, model: modelOf(documents), isPart: isOverride && !usual };
}
