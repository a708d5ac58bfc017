import { Transform, type Writable } from 'node:stream';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { idIn, type Line, LineSplitter, REQUEST_LIMITS, refusalOf, ToolError } from '@tutti/core';
import { limitMessage, MOST_KILOBYTES } from './limit-message.ts';

/** Passes on the lines that HTTP would take. It refuses each of the others on `output`, and the connection lasts. */
export function limitStdio(output: Writable): Transform {
  const lines = new LineSplitter(REQUEST_LIMITS.megabytes * 2 ** 20);
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (const line of lines.push(chunk)) {
        const refusal = refusalOf(line, REQUEST_LIMITS, 'The request') ?? messageRefusal(line);
        if (refusal) {
          const error = { code: ProtocolErrorCode.InvalidRequest, message: refusal.message };
          output.write(`${JSON.stringify({ jsonrpc: '2.0', id: idIn(line), error })}\n`);
        } else this.push(Buffer.concat([line.bytes, Buffer.from('\n')]));
      }
      done();
    },
  });
}

/** What is not JSON is left to the SDK. */
function messageRefusal({ bytes }: Line): ToolError | undefined {
  try {
    if (bytes.length > MOST_KILOBYTES * 2 ** 10) limitMessage(JSON.parse(bytes.toString()));
    return undefined;
  } catch (error) {
    return error instanceof ToolError ? error : undefined;
  }
}
