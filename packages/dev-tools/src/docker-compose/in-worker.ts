import { readText, type WorkerContext } from '@tutti/workbench';
import type { Place } from './compose/document.ts';
import { faultsOf, OF_A_PART, type Remark } from './compose/faults.ts';
import { merged, withoutMarks } from './compose/merging.ts';
import { readProject } from './compose/project.ts';
import { risksOf } from './compose/risks.ts';
import { definitionsOf, extended, serviceOf } from './compose/services.ts';
import { mappingOf, namesOf } from './compose/syntax.ts';
import { unreadBy } from './compose/unread.ts';
import { lintDockerfile } from './dockerfile/stages.ts';
import type { Issue } from './results.ts';

export { composeFileOf } from './compose/generate.ts';

export function readCompose({ path, field }: { path: string; field: string }, { files }: WorkerContext) {
  const { documents, model, isPart } = readProject(files, path, field);
  const definitions = [...definitionsOf(model)];
  const written = withoutMarks(documents.map((document) => extended(document.written)).reduce(merged));

  /** The last file that has a service's key, or else the service, answers for it. */
  function whereIs(place: Place) {
    const depthIn = (value: unknown, [step, ...rest]: Place): number =>
      step !== undefined && step in mappingOf(value) ? 1 + depthIn(mappingOf(value)[step], rest) : 0;
    const document = documents.reduce((best, next) =>
      depthIn(next.model, place) >= depthIn(best.model, place) ? next : best,
    );
    return { file: document.name, line: document.lineOf(place) };
  }
  const issues = (remarks: Iterable<Remark>, severity: Issue['severity']) =>
    [...remarks]
      .map(([place, rule, message]) => ({ ...whereIs(place), severity, rule, message }))
      .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);

  return {
    real: documents[0]?.real ?? path,
    files: documents.map(({ name }) => name),
    services: definitions.map(([name, definition]) => serviceOf(name, definition)),
    networks: namesOf(model.networks),
    volumes: namesOf(model.volumes),
    variables: [...new Map(documents.flatMap(({ variables }) => [...variables]))].map(
      ([name, hasDefault]) => ({ name, hasDefault }),
    ),
    faults: issues(
      [...faultsOf(model)].filter(([, rule]) => !(isPart && OF_A_PART.includes(rule))),
      'error',
    ),
    risks: issues(risksOf({ model, written }), 'warning'),
    isPart,
    drawsOnOtherFiles: Boolean(model.include) || definitions.some(([, own]) => mappingOf(own.extends).file),
    notes: [...unreadBy(model)].map(([place, reason]) => {
      const { file, line } = whereIs(place);
      return `${file}:${line}: ${reason}.`;
    }),
  };
}

export function analyzeDockerfile({ filePath }: { filePath: string }, { files }: WorkerContext) {
  const real = files.file(filePath, { field: 'filePath' });
  return lintDockerfile(readText(real, filePath, { limitMb: 1 }), files.shown(real));
}
