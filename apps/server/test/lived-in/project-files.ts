import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openSqliteFile } from '../../../../packages/store/src/engines/sqlite-file.ts';
import { createTestFolder } from '../../../../packages/testing/src/test-folder.ts';

const folder = await createTestFolder();
const shop = openSqliteFile(join(folder.path, 'shop.db'));
shop.exec(`
  create table users (id integer primary key, email text not null unique);
  create table orders (id integer primary key, user_id integer not null references users, total real);
  insert into users values (1, 'ada@example.com')`);
shop.close();
const shopFile = await readFile(join(folder.path, 'shop.db'));
await folder[Symbol.asyncDispose]();

/** A small project, with something for each developer server to read. */
export const PROJECT_FILES = {
  'package.json': JSON.stringify({ name: 'shop', dependencies: { express: '5.0.0' } }),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: { 'node_modules/express': { version: '5.0.0', license: 'MIT' } },
  }),
  'src/price.ts': 'export function price(net: number) {\n  return net == 0 ? 0 : net * 1.2;\n}\n',
  'src/app.ts': `import express from 'express';
import { price } from './price';
const app = express();
app.get('/price/:net', (request, response) => response.json(price(eval(request.params.net))));
`,
  'app.log': '2026-03-02T09:00:00Z INFO started\n2026-03-02T09:00:01Z ERROR order 7 failed\n',
  '.env': 'PORT=3000\nAPI_TOKEN=a-token\n',
  'compose.yaml': 'services:\n  web:\n    build: .\n    ports: ["80:3000"]\n',
  Dockerfile: 'FROM node:20\nCOPY . .\n',
  'lcov.info': 'SF:src/price.ts\nDA:1,1\nDA:2,0\nend_of_record\n',
  'shop.db': shopFile,
};
