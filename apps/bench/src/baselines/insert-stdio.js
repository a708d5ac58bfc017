// An MCP tool on stdio that does one fully synced insert into the SQLite file that it is given.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { DatabaseSync, enhance } from '@photostructure/sqlite';
import { z } from 'zod';

const db = enhance(new DatabaseSync(process.argv[2]));
db.pragma('cache_size = -16000');
db.pragma('journal_mode = wal');
db.pragma('synchronous = full');
db.exec('create table if not exists entries (id integer primary key, taskId text, minutes integer)');
const insert = db.prepare('insert into entries (taskId, minutes) values (?, ?)');

const inputSchema = z.object({ taskId: z.string(), durationMinutes: z.number() });
serveStdio(() => {
  const server = new McpServer({ name: 'insert', version: '1' });
  server.registerTool('log-time', { inputSchema }, ({ taskId, durationMinutes }) => {
    const { lastInsertRowid } = insert.run(taskId, durationMinutes);
    return { content: [{ type: 'text', text: String(lastInsertRowid) }] };
  });
  return server;
});
