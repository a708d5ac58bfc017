import type { PostgresCursor, PostgresPool, PostgresQueryResult } from 'kysely';
import type { Pool } from 'pg';

const numbers = new Map<string, number>();
/** A named statement keeps the columns that it first had, so all get new names when a table changes. */
let edition = 0;

/** Marks a statement as one that is run again and again, so that PostgreSQL parses and plans it once. */
export function nameStatement(text: string): void {
  if (!numbers.has(text)) numbers.set(text, numbers.size);
}

/** A pool whose connections run those statements by name. */
export function withNamedStatements(pool: Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      function query<Row>(text: string, values: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
      function query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
      function query(text: unknown, values: readonly unknown[] = []): unknown {
        if (typeof text !== 'string') throw new Error('Cursors are declared in SQL.');
        // Statements that are given together leave in one packet.
        const { stream } = client.connection;
        stream.cork();
        process.nextTick(() => stream.uncork());
        if (/^\s*(alter|drop) table/i.test(text)) edition++;
        const name = numbers.has(text) && `tutti_${edition}_${numbers.get(text)}`;
        const running = client.query({ text, values: [...values], ...(name && { name }) });
        // Several statements in one text give a result each.
        return running.then((results) => [results].flat().at(-1));
      }
      return { query, release: (isBroken) => client.release(isBroken) };
    },
  };
}
