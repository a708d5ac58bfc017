import { MOST_FILE_MEGABYTES } from '@tutti/events/files';
import { z } from 'zod';
import { ApiError, Refusal } from './errors.ts';
import { refresher } from './freshness.ts';
import { fromServer, type Params, urlOf } from './http.ts';
import { toolKey } from './queries.ts';
import type { ServerName, ToolInput, ToolName, ToolOutput } from './tools.ts';

interface Upload {
  file: File;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (sent: number) => void;
}

const Refused = z.object({ error: Refusal });

/** Calls a tool that takes a file. Unlike `fetch`, the older interface tells how much has been sent. */
export async function upload<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: Omit<ToolInput<S, T>, 'name'> & Params,
  { file, signal, onProgress }: Upload,
): Promise<ToolOutput<S, T>> {
  if (file.size > MOST_FILE_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is too large: ${MOST_FILE_MEGABYTES} MB is the most.`);
  signal.throwIfAborted();

  const request = new XMLHttpRequest();
  request.open('POST', urlOf(`/api/uploads/${server}/${tool}`, { ...args, name: file.name.slice(-200) }));
  request.responseType = 'json';
  request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.addEventListener('loadend', resolve);
    request.send(file);
  });
  refresher.outdate(toolKey(server));

  if (request.status === 200) return fromServer(JSON.stringify(request.response));
  const refusal = Refused.safeParse(request.response).data?.error;
  throw new ApiError(refusal ?? { code: 'offline', message: `${file.name} could not be sent. Try again.` });
}
