// The least that a receiver of OTLP can be: it parses a batch, and stores each record in one fully synced commit.
import { DatabaseSync, enhance } from '@photostructure/sqlite';
import express from 'express';
import { z } from 'zod';
import { announce } from './announce.js';

const Scope = z.object({ logRecords: z.array(z.object({ attributes: z.unknown() })) });
const Batch = z.object({ resourceLogs: z.array(z.object({ scopeLogs: z.array(Scope) })) });

const db = enhance(new DatabaseSync(process.argv[2]));
db.pragma('cache_size = -16000');
db.pragma('journal_mode = wal');
db.pragma('synchronous = full');
db.exec('create table records (id integer primary key, attributes text)');
const insert = db.prepare('insert into records (attributes) values (?)');
const store = db.transaction((/** @type {{ attributes: unknown }[]} */ records) => {
  for (const { attributes } of records) insert.run(JSON.stringify(attributes));
});

await announce(
  express().post('/otlp/v1/logs', express.json({ limit: '10mb' }), (request, response) => {
    const { resourceLogs } = Batch.parse(request.body);
    store(resourceLogs.flatMap(({ scopeLogs }) => scopeLogs).flatMap(({ logRecords }) => logRecords));
    response.json({});
  }),
);
