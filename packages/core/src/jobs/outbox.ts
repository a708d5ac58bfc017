import { randomUUID } from 'node:crypto';
import { Actor } from '@tutti/events';
import type { Database } from '@tutti/store';
import { z } from 'zod';
import type { JobSignature, JobTiming } from '../declare/context.ts';
import { type CoreTables, coreTables } from '../tables.ts';
import type { OpenSpan } from '../trace/open-span.ts';

export type JobRow = CoreTables['jobs'];

const Cause = z.object({
  id: z.string(),
  traceId: z.string(),
  server: z.string(),
  causeId: z.string().nullable(),
  projectId: z.string().optional(),
  actor: Actor,
});

export const causeOf = ({ cause }: Pick<JobRow, 'cause'>) => Cause.parse(JSON.parse(cause));

/** What later work needs of the span that asked for it. */
export function asCause({ id, traceId, causeId, projectId, signer }: OpenSpan, server: string): string {
  return JSON.stringify({ id, traceId, server, causeId, projectId, actor: signer.actor });
}

export async function enqueue(
  db: Database,
  { server, span, now }: { server: string; span: OpenSpan; now: Date },
  job: JobSignature,
  input: unknown,
  { at = now, key }: JobTiming = {},
): Promise<void> {
  const stored = JSON.stringify(input);
  // A job that could never run is its caller's fault, and so fails the caller.
  job.input.parse(JSON.parse(stored));
  const id = randomUUID();
  const cause = asCause(span, server);
  const row = { id, input: stored, cause, dueAt: at.toISOString(), attempts: 0, error: null };
  await coreTables(db)
    .insertInto('jobs')
    .values({ ...row, server, name: job.name, key: key ?? id })
    .onConflict((taken) => taken.columns(['server', 'name', 'key']).doUpdateSet(row))
    .execute();
}

export async function dequeue(
  db: Database,
  server: string,
  { name }: JobSignature,
  key: string,
): Promise<void> {
  await coreTables(db)
    .deleteFrom('jobs')
    .where((eb) => eb.and({ server, name, key }))
    .execute();
}

/** Changes a job, or with null deletes it. False if it has been replaced or taken up again since `row` was read. */
export async function settleJob(
  db: Database,
  { id, attempts }: JobRow,
  changes: Partial<JobRow> | null,
): Promise<boolean> {
  const tables = coreTables(db);
  const rows = await (changes
    ? tables
        .updateTable('jobs')
        .set(changes)
        .where('id', '=', id)
        .where('attempts', '=', attempts)
        .returning('id')
    : tables.deleteFrom('jobs').where('id', '=', id).where('attempts', '=', attempts).returning('id')
  ).execute();
  return rows.length > 0;
}
