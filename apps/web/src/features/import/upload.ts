import type { ImportLine } from '@tutti/server/api';
import type { ReadOptions } from '@tutti/transfer/model';
import { ApiError } from '../../api/errors.ts';
import { linesOf, send, urlOf } from '../../api/http.ts';

export type Line<Type extends ImportLine['type']> = Extract<ImportLine, { type: Type }>;

export type Choices = ReadOptions & { project?: string | undefined; people?: Record<string, string> };

export interface Answer {
  read: Line<'read'>;
  end: Line<'question' | 'report' | 'failure'>;
}

interface Upload {
  dryRun: boolean;
  signal: AbortSignal;
  onProgress?: (progress: Line<'progress'>) => void;
}

/** Sends a file, and follows what becomes of it to the end. */
export async function upload(
  file: File,
  { map, people, ...choices }: Choices,
  { dryRun, signal, onProgress }: Upload,
): Promise<Answer> {
  const url = urlOf('/api/imports', {
    ...choices,
    map: map && JSON.stringify(map),
    people: people && JSON.stringify(people),
    fileName: file.name,
    dryRun,
  });
  let read: Line<'read'> = { type: 'read', layout: null, sample: [] };
  const response = await send(url, { method: 'POST', body: file, signal });
  try {
    for await (const line of linesOf<ImportLine>(response)) {
      if (line.type === 'read') read = line;
      else if (line.type === 'progress') onProgress?.(line);
      else return { read, end: line };
    }
  } catch (error) {
    // How a browser tells of an answer that broke off.
    if (!(error instanceof TypeError)) throw error;
  }
  throw new ApiError({
    code: 'offline',
    message: 'The connection was lost. Import the file again: nothing is counted twice.',
  });
}
