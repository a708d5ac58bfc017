import type { PostgresCursor, PostgresPool, PostgresQueryResult } from 'kysely';
import type { Pool } from 'pg';

const names = new Map<string, string>();

/** Marks a statement as one that is run again and again, so that PostgreSQL parses and plans it once. */
export function nameStatement(text: string): void {
  if (!names.has(text)) names.set(text, `tutti_${names.size}`);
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
        const name = names.get(text);
        const running = client.query({ text, values: [...values], ...(name && { name }) });
        // Several statements in one text give a result each.
        return running.then((results) => [results].flat().at(-1));
      }
      return { query, release: (isBroken) => client.release(isBroken) };
    },
  };
}
