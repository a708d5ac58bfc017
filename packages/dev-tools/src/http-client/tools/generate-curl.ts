import { defineTool, ToolError } from '@tutti/core';
import { z } from 'zod';
import { requestFields, requestOf, SECRET_FIELDS } from '../request.ts';

export const generateCurl = defineTool({
  name: 'generate-curl',
  description: 'Write the curl command for a request, quoted for a POSIX shell. It sends nothing.',
  effect: 'reads',
  role: 'member',
  secrets: [...SECRET_FIELDS, 'curl'],
  input: z.strictObject(requestFields),
  output: z.object({ curl: z.string() }),
  async run(input) {
    const { method, url, headers, body } = requestOf(input);
    if (body?.includes('\0')) throw new ToolError('invalid_argument', 'body: a shell cannot pass a NUL.');
    const words = [
      'curl',
      method === 'HEAD' && '--head',
      method !== 'HEAD' && (method !== 'GET' || body !== undefined) && `-X ${method}`,
      /[[\]{}]/.test(url.href) && '--globoff',
      quoted(url.href),
      // To curl, "Name:" removes a header, and "Name;" sends it empty.
      ...headers.map(([name, value]) => `-H ${quoted(value ? `${name}: ${value}` : `${name};`)}`),
      // Unlike -d, it does not read a file when the text starts with @.
      body !== undefined && `--data-raw ${quoted(body)}`,
    ];
    return { curl: words.filter(Boolean).join(' ') };
  },
});

function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
