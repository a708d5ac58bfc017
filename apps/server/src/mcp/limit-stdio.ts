import { Transform, type Writable } from 'node:stream';
import { callbackify } from 'node:util';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import {
  idIn,
  type Line,
  LineSplitter,
  markNumbers,
  REQUEST_LIMITS,
  refusalOf,
  ToolError,
} from '@tutti/core';
import { type McpDoor, refusalToListen } from '@tutti/mcp';
import { limitMessage, MOST_KILOBYTES } from './limit-message.ts';

/** Passes on the lines that HTTP would take. It refuses each of the others on `output`, and the connection lasts. */
export function limitStdio(output: Writable, door: McpDoor): Transform {
  const lines = new LineSplitter(REQUEST_LIMITS.megabytes * 2 ** 20);
  async function pass(chunk: Buffer, onward: Transform): Promise<void> {
    for (const line of lines.push(chunk)) {
      const mayListen = line.bytes.includes('subscriptions/listen');
      const refusal = overLimit(line) ?? (mayListen && (await refusalToListen(door, messageIn(line))));
      if (refusal) output.write(`${JSON.stringify(refusal)}\n`);
      else onward.push(`${markNumbers(line.bytes.toString(), 'message')}\n`);
    }
  }
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      callbackify(pass)(chunk, this, done);
    },
  });
}

function overLimit(line: Line) {
  const refusal = refusalOf(line, REQUEST_LIMITS, 'The request') ?? messageRefusal(line);
  const error = refusal && { code: ProtocolErrorCode.InvalidRequest, message: refusal.message };
  return error && { jsonrpc: '2.0', id: idIn(line), error };
}

/** What is not JSON is left to the SDK. */
function messageIn({ bytes }: Line): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

function messageRefusal(line: Line): ToolError | undefined {
  try {
    if (line.bytes.length > MOST_KILOBYTES * 2 ** 10) limitMessage(messageIn(line));
    return undefined;
  } catch (error) {
    return error instanceof ToolError ? error : undefined;
  }
}
