import type { Transaction } from '@tutti/core';
import { z } from 'zod';
import { Endpoint } from './endpoint.ts';
import type { Tables } from './migrations.ts';

const ASPECTS = ['summary', 'query', 'body', 'statuses'] as const;

const byRoute = (endpoints: Endpoint[]) =>
  new Map(endpoints.map((each) => [`${each.method} ${each.path}`, each]));

/** Publishes how the endpoints differ from the last look at the same place. The first look only notes them. */
export async function compareWithLastLook(
  tx: Transaction<Tables, 'docs:api-updated'>,
  { scope, endpoints, isComplete }: { scope: string; endpoints: Endpoint[]; isComplete: boolean },
): Promise<void> {
  const last = await tx.db
    .selectFrom('apidocs_looks')
    .select('endpoints')
    .where('scope', '=', scope)
    .executeTakeFirst();
  const before = byRoute(last ? z.array(Endpoint).parse(JSON.parse(last.endpoints)) : endpoints);
  // An endpoint in a file that does not parse just now has not been removed.
  const now = new Map([...(isComplete ? [] : before), ...byRoute(endpoints)]);

  for (const [route, { method, path }] of new Map([...before, ...now])) {
    const [was, is] = [before.get(route), now.get(route)];
    const changes =
      was && is
        ? ASPECTS.filter((aspect) => JSON.stringify(was[aspect]) !== JSON.stringify(is[aspect])).map(
            (aspect) => `${aspect} changed`,
          )
        : [is ? 'added' : 'removed'];
    if (changes.length > 0) tx.publish('docs:api-updated', { endpoint: path, method, changes });
  }

  const look = { scope, endpoints: JSON.stringify([...now.values()]) };
  await tx.db
    .insertInto('apidocs_looks')
    .values(look)
    .onConflict((row) => row.column('scope').doUpdateSet(look))
    .execute();
}
