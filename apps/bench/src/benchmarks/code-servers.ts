import { compareFootprints, serving } from '../footprint.ts';
import { COMMAND } from '../tutti.ts';
import { buildVariant } from '../variant.ts';

const CODE_SERVERS =
  /^.*\b(codeReview|codebaseKnowledge|testGenerator|apiDocumentation|performanceProfiler|dependencyManager|regexBuilder|projectScaffolding)\b.*$/gm;

/** What the eight code servers cost while nobody uses them. `--without` would still load them, so the baseline is a build. */
export default async function codeServers(): Promise<void> {
  const withoutThem = await buildVariant('no-code-servers', 'dev-tools/src/index.ts', CODE_SERVERS, '');

  await compareFootprints({
    'without them': serving(withoutThem),
    'with them': serving(COMMAND),
  });
}
