import { checkJson, ToolError, tooLarge } from '@tutti/core';
import { type Attributes, BATCH_LIMITS, isRead, type LogRecord } from './log-record.ts';

// Nothing here is checked against a schema: most records are of no use, and a bad one must cost only itself.

export function recordsInJson(bytes: Buffer): LogRecord[] {
  checkJson(bytes, BATCH_LIMITS, 'The batch');
  const batch = parse(bytes);
  const resources = fieldOf(batch, 'resourceLogs') ?? [];
  if (typeof batch !== 'object' || Array.isArray(batch) || !Array.isArray(resources))
    throw new ToolError('invalid_argument', 'The body must be an object with the list resourceLogs.');

  const records: LogRecord[] = [];
  for (const resourceLogs of resources) {
    const shared = attributesOf(fieldOf(resourceLogs, 'resource'));
    for (const record of listIn(resourceLogs, 'scopeLogs').flatMap((scope) => listIn(scope, 'logRecords'))) {
      if (records.length === BATCH_LIMITS.mostRecords)
        throw tooLarge('The batch', `${BATCH_LIMITS.mostRecords.toLocaleString('en')} records`);
      records.push({
        attributes: { ...shared, ...attributesOf(record) },
        name: textOf(fieldOf(record, 'eventName')) || (scalarIn(fieldOf(record, 'body')) ?? ''),
        time: textOf(fieldOf(record, 'timeUnixNano')) ?? '0',
        observedTime: textOf(fieldOf(record, 'observedTimeUnixNano')) ?? '0',
      });
    }
  }
  return records;
}

/** The parser's own message would quote the text. */
function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new ToolError(
      'invalid_argument',
      'The body is not JSON. For protobuf, send "Content-Type: application/x-protobuf".',
    );
  }
}

function attributesOf(holder: unknown): Attributes {
  const attributes: Attributes = {};
  for (const pair of listIn(holder, 'attributes')) {
    const key = fieldOf(pair, 'key');
    if (isRead(key)) attributes[key] = scalarIn(fieldOf(pair, 'value'));
  }
  return attributes;
}

const scalarIn = (value: unknown) =>
  textOf(fieldOf(value, 'stringValue') ?? fieldOf(value, 'intValue') ?? fieldOf(value, 'doubleValue'));

const textOf = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;

function fieldOf(holder: unknown, name: string): unknown {
  return typeof holder === 'object' && holder !== null ? Reflect.get(holder, name) : undefined;
}

function listIn(holder: unknown, name: string): unknown[] {
  const list = fieldOf(holder, name);
  return Array.isArray(list) ? list : [];
}
