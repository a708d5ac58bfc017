import { exactJson } from '@tutti/core';

const MOST_ENTRIES = 200;
const LONGEST_ENTRY = 8_000;
/** At its longest: `initialize`, its refusal, `server/discover` and its answer. */
const HANDSHAKE_LENGTH = 4;

export interface JournalEntry {
  at: string;
  text: string;
}

/** The latest that a server printed and that was said on its connections. It is kept in memory only. */
export class Journal {
  /** Values that the server was given, and must not be shown repeating. */
  secrets: readonly string[] = [];
  readonly #output: JournalEntry[] = [];
  /** Each connection's first messages are kept for as long as it lasts, so that its handshake shows. */
  readonly #handshakes = new Map<number, Message[]>();
  readonly #messages: Message[] = [];
  #count = 0;

  print(text: string): void {
    keep(this.#output, { at: new Date().toISOString(), text: this.#beginningOf(text) });
  }

  record(connection: number, direction: Message['direction'], message: object): void {
    const json = exactJson(message);
    const text = json.length > LONGEST_ENTRY ? `${this.#beginningOf(json)}…` : json;
    const entry = { order: this.#count++, at: Date.now(), connection, direction, text };
    const handshake = this.#handshakes.get(connection) ?? [];
    this.#handshakes.set(connection, handshake);
    if (handshake.length < HANDSHAKE_LENGTH) handshake.push(entry);
    else keep(this.#messages, entry);
  }

  /** Its handshake now ages out like any other message. */
  forget(connection: number): void {
    for (const entry of this.#handshakes.get(connection) ?? []) keep(this.#messages, entry);
    this.#handshakes.delete(connection);
  }

  get output(): readonly JournalEntry[] {
    return this.#output;
  }

  get messages() {
    return [...[...this.#handshakes.values()].flat(), ...this.#messages]
      .toSorted((a, b) => a.order - b.order)
      .map(({ at, text, ...rest }) => ({ ...rest, at: new Date(at).toISOString(), text: this.hide(text) }));
  }

  hide(text: string): string {
    return this.secrets.reduce((shown, secret) => shown.replaceAll(secret, '[hidden]'), text);
  }

  /** A copy, since a slice would keep the whole text in memory. */
  #beginningOf(text: string): string {
    return Buffer.from(this.hide(text).slice(0, LONGEST_ENTRY)).toString();
  }
}

interface Message {
  order: number;
  at: number;
  connection: number;
  direction: 'sent' | 'received';
  text: string;
}

function keep<Entry>(entries: Entry[], entry: Entry): void {
  if (entries.push(entry) > MOST_ENTRIES) entries.shift();
}
