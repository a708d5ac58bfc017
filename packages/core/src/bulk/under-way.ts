import { type Caller, seesProject } from '@tutti/identity';
import { advanceCounter, type Database, type Given, prepared } from '@tutti/store';
import { sql } from 'kysely';
import type { BulkEditor } from '../declare/context.ts';
import type { Server } from '../declare/server.ts';
import { asCause } from '../jobs/outbox.ts';
import { coreTables } from '../tables.ts';
import type { OpenSpan } from '../trace/open-span.ts';

const anyFor = prepared((db: Database, given: Given<{ server: string; projectId: string }>) =>
  coreTables(db)
    .selectFrom('bulk_work')
    .select('number')
    .where('server', '=', given('server'))
    .where('projectId', '=', given('projectId'))
    .limit(sql.lit(1))
    .compile(),
);

export function bulkEditor(db: Database, span: OpenSpan, server: string): BulkEditor {
  return {
    async begin(work, projectId, state) {
      const row = {
        number: await advanceCounter(db, 'bulk_work'),
        server,
        name: work.name,
        projectId: projectId ?? '',
        state: JSON.stringify(work.state.parse(state)),
        cause: asCause(span, server),
      };
      await coreTables(db)
        .insertInto('bulk_work')
        .values({ ...row, failures: 0, error: null, retryAt: 0 })
        .execute();
    },
    isUnderWay: async (projectId) =>
      (await anyFor.first(db, { server, projectId: projectId ?? '' })) !== undefined,
  };
}

const kindsUnderWay = prepared((db: Database, given: Given<{ server: string }>) =>
  coreTables(db)
    .selectFrom('bulk_work')
    .select(['name', 'projectId', 'error'])
    .distinct()
    .where('server', '=', given('server'))
    .compile(),
);

/** A sentence for each kind of a server's bulk work that is under way in the caller's projects. */
export async function unfinishedIn(db: Database, server: Server, caller: Caller): Promise<string[]> {
  const rows = await kindsUnderWay.all(db, { server: server.name });
  return rows
    .filter(({ projectId }) => projectId === '' || seesProject(caller, projectId))
    .flatMap(({ name, error }) => {
      const meanwhile = server.bulkWork.find((work) => work.name === name)?.meanwhile;
      if (meanwhile === undefined) return [];
      return error === null ? meanwhile : `${meanwhile} It is held up, and will be tried again: ${error}`;
    });
}
