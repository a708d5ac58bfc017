import { isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';

export const PLAIN_TEXT = 'text/plain';

/** By a file's first bytes. All text is plain, HTML and SVG too, so that no browser takes it for a page. */
export async function mimeTypeOf(start: Buffer): Promise<string> {
  const { fileTypeFromBuffer } = await import('file-type');
  const { mime = 'application/octet-stream' } =
    (await fileTypeFromBuffer(start).catch(() => undefined)) ?? {};
  const whole = start.subarray(0, Buffer.byteLength(wholeCharacters(start)));
  const isText = !start.includes(0) && isUtf8(whole) && mime !== 'application/pdf';
  return isText ? PLAIN_TEXT : mime;
}

/** Without a last character that has been cut in two. */
export const wholeCharacters = (bytes: Buffer) => new StringDecoder().write(bytes);
