import { pipeline } from 'node:stream/promises';
import { type StoredFile, type Suite, ToolError } from '@tutti/core';
import { isPicture } from '@tutti/events/files';
import { codeOf } from '@tutti/store';
import { type Request, type Response, Router } from 'express';
import type { SignIn } from '../sign-in.ts';

/** The tools that say who may have a file. */
const GIVERS = {
  attachments: { server: 'scrum-board', tool: 'get-attachment', argument: 'attachmentId' },
  receipts: { server: 'project-economics', tool: 'get-cost-receipt', argument: 'receiptId' },
};

/** Stored files in and out, as streams. Each is a call of a tool. */
export function fileRoutes(suite: Suite, signIn: SignIn): Router {
  const router = Router().post('/uploads/:server/:tool', async (request, response) => {
    const caller = await signIn.caller(request, 'api');
    const { server, tool } = request.params;
    if (!suite.registry.tool(server, tool).tool.unrecorded.includes('base64'))
      throw new ToolError('invalid_argument', `${tool} takes no file.`);

    const length = request.get('Content-Length');
    const outcome = await suite.call({
      server,
      tool,
      args: request.query,
      caller,
      upload: { bytes: bodyOf(request), size: length === undefined ? undefined : Number(length) },
      idempotencyKey: request.get('Idempotency-Key'),
      clues: { name: request.get('X-Tutti-Run') || undefined },
    });
    if (outcome.traceId) response.set('X-Trace-Id', outcome.traceId);
    // A sender that is cut off halfway would never read why.
    request.resume();
    if (!outcome.ok) throw outcome.error;
    response.json(outcome.result);
  });

  for (const [kind, { server, tool, argument }] of Object.entries(GIVERS)) {
    router.get(`/${kind}/:id{/:name}`, async (request, response) => {
      const caller = await signIn.callerOrClient(request, 'api');
      const given: { file: StoredFile; bytes: AsyncIterable<Buffer> }[] = [];
      const outcome = await suite.call({
        server,
        tool,
        args: { [argument]: request.params.id },
        caller,
        background: caller.sessionId !== undefined,
        onFile: (file, bytes) => given.push({ file, bytes }),
      });
      if (!outcome.ok) throw outcome.error;
      for (const { file, bytes } of given) await send(request, response, file, bytes);
    });
  }
  return router;
}

async function* bodyOf(request: Request): AsyncGenerator<Buffer> {
  try {
    yield* request.iterator({ destroyOnReturn: false });
  } catch (cause) {
    throw new ToolError('cancelled', 'The upload broke off, and nothing was saved.', { cause });
  }
}

/** Pictures and plain text are shown, in a sandbox. All else is saved, as a type that no browser opens. */
async function send(request: Request, response: Response, file: StoredFile, bytes: AsyncIterable<Buffer>) {
  const { fileId, name, mimeType, size } = file;
  const isShown = isPicture(mimeType) || mimeType === 'text/plain';
  response.attachment(name).type(isShown ? mimeType : 'application/octet-stream');
  if (isShown)
    response.set('Content-Disposition', response.get('Content-Disposition')?.replace('attachment', 'inline'));
  response.set({
    'Content-Security-Policy':
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    'Cross-Origin-Resource-Policy': 'same-origin',
    // A browser keeps it, and asks each time whether its person may still have it.
    'Cache-Control': 'private, no-cache',
    ETag: `"${fileId}"`,
  });
  if (request.fresh) return void response.status(304).end();
  await pipeline(bytes, response.set('Content-Length', String(size))).catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
