import type { Database } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { Result } from '../declare/arguments/schemas.ts';
import type { Answer } from '../declare/request.ts';
import { type CoreTables, coreTables } from '../tables.ts';
import type { Target } from './call.ts';

/** Keys are per caller and tool. The fingerprint is that of the arguments. */
export type AnswerKey = Pick<CoreTables['answers'], 'caller' | 'tool' | 'key' | 'fingerprint'>;

export async function recall(
  db: Database,
  { fingerprint, ...key }: AnswerKey,
  { answers }: Target,
): Promise<Answer | undefined> {
  const first = await coreTables(db)
    .selectFrom('answers')
    .select(['fingerprint', 'traceId', 'answer'])
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (!first) return undefined;
  if (first.fingerprint !== fingerprint) {
    throw new ToolError(
      'conflict',
      'idempotencyKey: this key was used before with other arguments. Give a new call a new key.',
    );
  }
  return { ...answers.fromStore(first.traceId, Result.parse(JSON.parse(first.answer))), isRepeat: true };
}

export async function remember(db: Database, key: AnswerKey, { answers }: Target, answer: Answer, at: Date) {
  const stored = {
    traceId: answer.traceId,
    answer: JSON.stringify(answers.toStore(answer)),
    at: at.toISOString(),
  };
  await coreTables(db)
    .insertInto('answers')
    .values({ ...key, ...stored })
    .execute();
  return answer;
}

const SWEEP_BATCH = 2_000;

/** Deletes a batch of the answers from before `cutoff`, and says whether more may be left. */
export async function sweepAnswers(db: Database, cutoff: Date): Promise<boolean> {
  const old = coreTables(db).selectFrom('answers').where('at', '<', cutoff.toISOString());
  const batch = old.select(['caller', 'tool', 'key']).limit(SWEEP_BATCH).$asTuple('caller', 'tool', 'key');
  const { numDeletedRows } = await coreTables(db)
    .deleteFrom('answers')
    .where((eb) => eb(eb.refTuple('caller', 'tool', 'key'), 'in', batch))
    .executeTakeFirstOrThrow();
  return numDeletedRows >= SWEEP_BATCH;
}
