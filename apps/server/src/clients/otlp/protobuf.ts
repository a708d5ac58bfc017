import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { ToolError, tooLarge } from '@tutti/core';
import { type Attributes, BATCH_LIMITS, isRead, type LogRecord } from './log-record.ts';

// The numbers are those of opentelemetry/proto/logs/v1/logs.proto and common/v1/common.proto.
// Fields are read one by one, so that no prompt is ever decoded, and no nesting is followed.

const { Varint, Bit64, LengthDelimited } = WireType;

type Readers = Record<number, [WireType, (reader: BinaryReader) => unknown] | undefined>;

const message = (read: (bytes: Uint8Array) => unknown): Readers[number] => [
  LengthDelimited,
  (reader) => read(reader.bytes()),
];

export function recordsInProtobuf(bytes: Uint8Array): LogRecord[] {
  try {
    return new Batch().read(bytes);
  } catch (cause) {
    if (cause instanceof ToolError) throw cause;
    throw new ToolError('invalid_argument', 'The body is not an OTLP batch of logs in protobuf.');
  }
}

class Batch {
  readonly #records: LogRecord[] = [];
  #fields = 0;

  read(bytes: Uint8Array): LogRecord[] {
    this.#each(bytes, { 1: message((resourceLogs) => this.#resourceLogs(resourceLogs)) });
    return this.#records;
  }

  #resourceLogs(bytes: Uint8Array): void {
    const shared: Attributes = {};
    this.#each(bytes, { 1: message((resource) => this.#each(resource, { 1: this.#attributeOf(shared) })) });
    const record = message((own) => this.#record(own, shared));
    this.#each(bytes, { 2: message((scopeLogs) => this.#each(scopeLogs, { 2: record })) });
  }

  #record(bytes: Uint8Array, shared: Attributes): void {
    const record: LogRecord = { attributes: { ...shared }, name: '', time: '0', observedTime: '0' };
    this.#each(bytes, {
      1: [Bit64, (reader) => (record.time = String(reader.fixed64()))],
      5: message((body) => (record.name ||= this.#scalar(body) ?? '')),
      6: this.#attributeOf(record.attributes),
      11: [Bit64, (reader) => (record.observedTime = String(reader.fixed64()))],
      12: [LengthDelimited, (reader) => (record.name = reader.string() || record.name)],
    });
    if (this.#records.push(record) > BATCH_LIMITS.mostRecords)
      throw tooLarge('The batch', `${BATCH_LIMITS.mostRecords.toLocaleString('en')} records`);
  }

  #attributeOf(attributes: Attributes): Readers[number] {
    return message((bytes) => {
      const pair: { key?: string; value?: Uint8Array } = {};
      this.#each(bytes, {
        1: [LengthDelimited, (reader) => (pair.key = reader.string())],
        2: message((value) => (pair.value = value)),
      });
      if (isRead(pair.key) && pair.value) attributes[pair.key] = this.#scalar(pair.value);
    });
  }

  #scalar(bytes: Uint8Array): string | undefined {
    let scalar: string | undefined;
    this.#each(bytes, {
      1: [LengthDelimited, (reader) => (scalar = reader.string())],
      3: [Varint, (reader) => (scalar = String(reader.int64()))],
      4: [Bit64, (reader) => (scalar = String(reader.double()))],
    });
    return scalar;
  }

  #each(bytes: Uint8Array, readers: Readers): void {
    const reader = new BinaryReader(bytes);
    while (reader.pos < reader.len) {
      if (++this.#fields > BATCH_LIMITS.mostValues)
        throw tooLarge('The batch', `${BATCH_LIMITS.mostValues.toLocaleString('en')} values`);
      const [number, type] = reader.tag();
      const known = readers[number];
      if (known?.[0] === type) known[1](reader);
      else reader.skip(type, number);
    }
  }
}

/** An `ExportLogsServiceResponse` that tells of records which were left out. */
export function partialSuccessInProtobuf(rejected: number, reason: string): Uint8Array {
  const writer = new BinaryWriter().tag(1, LengthDelimited).fork();
  return writer.tag(1, Varint).int64(rejected).tag(2, LengthDelimited).string(reason).join().finish();
}

/** A `google.rpc.Status`. */
export function statusInProtobuf(reason: string): Uint8Array {
  return new BinaryWriter().tag(2, LengthDelimited).string(reason).finish();
}
