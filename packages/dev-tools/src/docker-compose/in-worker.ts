import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listed, ToolError } from '@tutti/wording';
import { readText, type WorkerContext } from '@tutti/workbench';
import { readDocument } from './compose/document.ts';
import { faultsOf, type Remark } from './compose/faults.ts';
import { risksOf } from './compose/risks.ts';
import { definitionsOf, serviceOf } from './compose/services.ts';
import { mappingOf, namesOf } from './compose/syntax.ts';
import { lintDockerfile } from './dockerfile/stages.ts';
import type { Issue } from './results.ts';

export { composeFileOf } from './compose/generate.ts';

/** In the order in which Compose looks for them. */
const USUAL_NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];

export function readCompose({ path, field }: { path: string; field: string }, { files }: WorkerContext) {
  const { real: given, stats } = files.entry(path, { field });
  const name = stats.isDirectory() ? USUAL_NAMES.find((usual) => existsSync(join(given, usual))) : '';
  if (name === undefined)
    throw new ToolError('not_found', `${field}: ${given} has no ${listed(USUAL_NAMES, 'or')}.`);
  const real = files.file(join(given, name), { field });
  const file = files.shown(real);

  const document = readDocument(readText(real, file, { limitMb: 1 }), file);
  const definitions = [...definitionsOf(document.model)];
  const issues = (remarks: Iterable<Remark>, severity: Issue['severity']) =>
    [...remarks]
      .map(([place, rule, message]) => ({ file, line: document.lineOf(place), severity, rule, message }))
      .toSorted((a, b) => a.line - b.line);
  return {
    real,
    services: definitions.map(([name, definition]) => serviceOf(name, definition)),
    networks: namesOf(document.model.networks),
    volumes: namesOf(document.model.volumes),
    variables: [...document.variables].map(([name, hasDefault]) => ({ name, hasDefault })),
    faults: issues(faultsOf(document.model), 'error'),
    risks: issues(risksOf(document), 'warning'),
    drawsOnOtherFiles:
      Boolean(document.model.include) || definitions.some(([, own]) => mappingOf(own.extends).file),
  };
}

export function analyzeDockerfile({ filePath }: { filePath: string }, { files }: WorkerContext) {
  const real = files.file(filePath, { field: 'filePath' });
  return lintDockerfile(readText(real, filePath, { limitMb: 1 }), files.shown(real));
}
