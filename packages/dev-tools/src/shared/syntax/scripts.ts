import { ToolError } from '@tutti/wording';
import { type Confinement, type FoundFile, type Skipped, type WorkerContext, walk } from '@tutti/workbench';
import { eachFile, isScript, readSource, type Source } from './source.ts';

/** The scripts under a folder. None at all is a refusal, so that it cannot pass for a clean result. */
export function scriptsIn(files: Confinement, folder: string) {
  const found = walk(files, folder, { wants: isScript });
  if (found.files.length + found.skipped.length > 0) return found;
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
