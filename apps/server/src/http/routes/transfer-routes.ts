import { pipeline } from 'node:stream/promises';
import { Label, type Log, type Progress, parseArguments, type Suite, ToolError } from '@tutti/core';
import { codeOf } from '@tutti/store';
import { Exported, FileType, LIMITS, ReadOptions } from '@tutti/transfer/model';
import { type Request, type Response, Router } from 'express';
import { z } from 'zod';
import { ExportFilter, openExport } from '../../transfer/export.ts';
import { inWorker } from '../../transfer/files.ts';
import { importBatch } from '../../transfer/import.ts';
import { outcomeOf, sampleOf } from '../../transfer/preview.ts';
import { unpack } from '../../transfer/unpack.ts';
import type { ImportLine } from '../api-types.ts';
import { readRawBody } from '../body.ts';
import { failureOf } from '../failures.ts';
import { Flag, parseQuery } from '../query.ts';
import type { SignIn } from '../sign-in.ts';

const namesAsJson = (example: string) =>
  z
    .string()
    .transform((json, context): unknown => {
      try {
        return JSON.parse(json);
      } catch {
        context.addIssue(`must be JSON, such as ${example}`);
        return z.NEVER;
      }
    })
    .pipe(z.record(z.string(), z.string()))
    .optional();

const ImportQuery = ReadOptions.omit({ map: true }).extend({
  project: Label.optional(),
  fileName: z.string().optional(),
  dryRun: Flag,
  map: namesAsJson('{"hours": "Spent"}'),
  people: namesAsJson('{"Jose": "jose-diaz"}'),
});
const ExportPath = z.object({ what: Exported, type: FileType });

const PATIENCE = { limitMs: 300_000, whenLate: 'Take fewer rows at once.' };

/** Files in and out. Those that come in are read in a worker, and all rows pass through the dispatcher. */
export function transferRoutes(suite: Suite, signIn: SignIn, log: Log): Router {
  const jobFor = (response: Response) => {
    const hangUp = new AbortController();
    response.on('close', () => response.writableEnded || hangUp.abort());
    return { host: suite.host, signal: hangUp.signal, progress: () => {} };
  };

  return Router()
    .post('/imports', async (request, response) => {
      const caller = await signIn.caller(request, 'api');
      // The dispatcher refuses too, but only once the file has been read.
      if (caller.role !== 'admin') throw new ToolError('forbidden', 'Importing needs the role admin.');
      const { project, dryRun, fileName, people, ...options } = parseQuery(ImportQuery, request.url);
      const job = jobFor(response);
      const packed = await inWorker(
        { ...job, caller },
        'readPacked',
        { ...options, bytes: await fileIn(request, response) },
        PATIENCE,
      );
      const reading = await unpack({ suite, caller }, packed);

      response.type('application/x-ndjson').set('X-Accel-Buffering', 'no');
      const tell = (line: ImportLine) => void response.write(`${JSON.stringify(line)}\n`);
      const batch = 'batch' in reading ? reading.batch : undefined;
      tell({ type: 'read', layout: reading.layout, sample: batch ? sampleOf(batch) : [] });
      if ('question' in reading) tell({ type: 'question', ...reading.question });
      if (batch) {
        const onProgress = (progress: Progress) => tell({ type: 'progress', ...progress });
        const transfer = { suite, caller, signal: job.signal, onProgress };
        tell(
          await importBatch(transfer, batch, { project, dryRun, fileName, people }).then(
            outcomeOf,
            (error: unknown) => ({
              type: 'failure' as const,
              ...failureOf(error, { store: suite.store, log }).body.error,
            }),
          ),
        );
      }
      response.end();
    })
    .get('/exports/:what.:type', async (request, response) => {
      const caller = await signIn.caller(request, 'api');
      const { what, type } = parseArguments(ExportPath, request.params);
      const filter = parseQuery(ExportFilter, request.url);
      const job = jobFor(response);
      const { parts } = await openExport({ suite, caller, signal: job.signal }, { what, type }, filter);
      const name = [what, filter.startDate, filter.endDate].filter(Boolean).join('_');
      response.attachment(`${name}.${type}`).set('Cache-Control', 'no-store');
      await pipeline(parts, response).catch((error: unknown) => {
        if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      });
    });
}

/** Express would take in all of a file that is too large before it said so. */
function fileIn(request: Request, response: Response): Promise<Buffer> {
  const { megabytes } = LIMITS;
  if (Number(request.get('content-length')) > megabytes * 2 ** 20)
    throw new ToolError('too_large', `The file is too large: ${megabytes} MB is the most. Split it by year.`);
  return readRawBody(request, response, megabytes);
}
