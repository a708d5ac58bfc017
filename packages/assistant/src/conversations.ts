import { Sealed, type SecretBox, type Suite, ToolError } from '@tutti/core';
import type { Database, Store } from '@tutti/store';
import { Conversation, type Entry, isStep, isUnfinished } from './transcript.ts';

const MOST_LISTED = 200;

type Tables = {
  assistant_conversations: {
    id: string;
    userId: string;
    title: string;
    updatedAt: string;
    version: number;
    body: string;
  };
};

export type Stored = Conversation & { version: number };

const tables = (db: Database) => db.withTables<Tables>();

/**
 * One person's conversations, or one key's. They go through no tool and publish no event, because admins can
 * read spans and events, and a conversation is its person's alone.
 */
export class Conversations {
  readonly #store: Store;
  readonly #secrets: SecretBox;
  readonly #userId: string;

  constructor({ store, secrets }: Suite, userId: string) {
    this.#store = store;
    this.#secrets = secrets;
    this.#userId = userId;
  }

  list() {
    return this.#own()
      .select(['id', 'title', 'updatedAt'])
      .orderBy('updatedAt', 'desc')
      .limit(MOST_LISTED)
      .execute();
  }

  async get(id: string): Promise<Stored> {
    const row = await this.#own().select(['body', 'version']).where('id', '=', id).executeTakeFirst();
    if (!row) throw new ToolError('not_found', 'You have no such conversation.');
    const stored = Conversation.parse(JSON.parse(row.body));
    return { ...stored, entries: stored.entries.map((entry) => this.#opened(entry)), version: row.version };
  }

  /** Refused if anyone has saved it since it was read: that is how an approval counts only once. */
  async save(conversation: Stored): Promise<void> {
    const { id, title, version } = conversation;
    const updatedAt = new Date().toISOString();
    const entries = conversation.entries.map((entry) => this.#sealed(entry));
    const row = {
      title,
      updatedAt,
      version: version + 1,
      body: JSON.stringify({ ...conversation, entries, updatedAt }),
    };

    await this.#store.write(async ({ db }) => {
      const query =
        version === 0
          ? tables(db)
              .insertInto('assistant_conversations')
              .values({ id, userId: this.#userId, ...row })
              .returning('id')
          : tables(db)
              .updateTable('assistant_conversations')
              .set(row)
              .where((eb) => eb.and({ id, version }))
              .returning('id');
      if (await query.executeTakeFirst()) return;
      throw new ToolError(
        'conflict',
        'This conversation has gone on, or was deleted, somewhere else. Open it again.',
      );
    });
    Object.assign(conversation, { updatedAt, version: row.version });
  }

  async delete(id: string): Promise<void> {
    await this.get(id);
    await this.#store.write(({ db }) =>
      tables(db).deleteFrom('assistant_conversations').where('id', '=', id).execute(),
    );
  }

  /** A step's secrets are kept encrypted, and only until it has run. */
  #sealed(entry: Entry): Entry {
    if (!isStep(entry) || entry.wholeArguments === undefined) return entry;
    const wholeArguments = isUnfinished(entry)
      ? this.#secrets.seal(JSON.stringify(entry.wholeArguments))
      : undefined;
    return { ...entry, wholeArguments };
  }

  #opened(entry: Entry): Entry {
    if (!isStep(entry) || entry.wholeArguments === undefined) return entry;
    const json = this.#secrets.open(Sealed.parse(entry.wholeArguments));
    if (json !== undefined) return { ...entry, wholeArguments: JSON.parse(json) };
    const outcome = 'It was not run: its arguments are encrypted under a key that is not here.';
    return { ...entry, wholeArguments: undefined, state: 'declined', outcome };
  }

  #own() {
    return tables(this.#store.db).selectFrom('assistant_conversations').where('userId', '=', this.#userId);
  }
}
