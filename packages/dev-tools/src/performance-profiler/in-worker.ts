import type { WorkerContext } from '@tutti/workbench';
import { bySeverity, type SourceArguments } from '../shared/syntax/schemas.ts';
import { codeFrom } from '../shared/syntax/source.ts';
import { slowPatternsIn } from './patterns.ts';
import { hotFunctions } from './profile.ts';

export { compareSnippets } from './benchmark.ts';
export { analyzeBundle } from './bundle-sizes.ts';

export function findBottlenecks(input: SourceArguments & { profilePath?: string }, { files }: WorkerContext) {
  const { profilePath, code, filePath } = input;
  const measured = profilePath ? hotFunctions(profilePath, files) : [];
  const hasSource = !profilePath || (code ?? filePath) !== undefined;
  return [...measured, ...(hasSource ? bySeverity(slowPatternsIn(codeFrom(input, files))) : [])];
}
