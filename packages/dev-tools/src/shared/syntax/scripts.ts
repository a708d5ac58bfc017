import { extname } from 'node:path';
import { counted, ToolError } from '@tutti/wording';
import { type Confinement, type FoundFile, type Skipped, type WorkerContext, walk } from '@tutti/workbench';
import { eachFile, isCode, readSource, type Source } from './source.ts';

export const OTHER_LANGUAGE =
  /\.(py|go|rs|java|kt|rb|php|cs|c|cc|cpp|swift|scala|exs?|dart|coffee|mdx|marko|g[jt]s)$/i;

/**
 * The scripts and components under a folder. Code in another language is named in `skipped`, once for each.
 * No script at all is a refusal, so that it cannot pass for a clean result.
 */
export function scriptsIn(files: Confinement, folder: string) {
  const found = walk(files, folder, { wants: (name) => isCode(name) || OTHER_LANGUAGE.test(name) });
  const scripts = found.files.filter(({ path }) => isCode(path));
  const others = found.files.map(({ path }) => path).filter((path) => !isCode(path));
  const unparsed = [...new Set(others.map((path) => extname(path)))].map((ending): Skipped => {
    const [file = '', ...more] = others.filter((path) => path.endsWith(ending));
    const rest = more.length > 0 ? ` The same goes for ${counted(more.length, 'other')}.` : '';
    return { file, reason: `A ${ending} file is not parsed.${rest}` };
  });
  if (scripts.length + found.skipped.length > 0)
    return { files: scripts, skipped: [...found.skipped, ...unparsed] };
  throw new ToolError(
    'invalid_argument',
    `${files.shown(folder)} has no TypeScript or JavaScript files, and no other language can be analysed.`,
  );
}

/** Analyses the file that `filePath` names, or each wanted script in that folder. */
export function eachSource<Result>(
  filePath: string,
  worker: WorkerContext,
  { wants, work }: { wants: (file: FoundFile) => boolean; work: (source: Source) => Result },
): { real: string; results: Result[]; skipped: Skipped[] } {
  const { real, stats } = worker.files.entry(filePath, { field: 'filePath' });
  if (!stats.isDirectory()) {
    return { real, results: [work(readSource(worker.files, worker.files.file(filePath)))], skipped: [] };
  }
  const { files, skipped } = scriptsIn(worker.files, real);
  const results = eachFile({ files: files.filter(wants), skipped }, worker, (file) =>
    work(readSource(worker.files, file.real)),
  );
  return { real, results, skipped };
}
