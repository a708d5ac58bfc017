import { isDeepStrictEqual } from 'node:util';
import { HIDDEN, type Migration, required } from '@tutti/core';
import { concealing } from '@tutti/store';
import { divide, divideText, jsonIn, type Secrecy } from './secrets.ts';
import { Conversation, isStep, isUnfinished, type Step } from './transcript.ts';

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('assistant_conversations')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('userId', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('updatedAt', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('body', 'text', required)
    .execute();
  await db.schema
    .createIndex('assistant_conversations_by_person')
    .on('assistant_conversations')
    .columns(['userId', 'updatedAt'])
    .execute();
};

/** As 0.1.0 declared them. Its conversations kept them whole. */
const SECRET_FIELDS: Partial<Record<string, readonly string[]>> = {
  'invite-person': ['path'],
  'create-api-key': ['key'],
  'add-retro-item': ['editToken', 'userId'],
  'update-retro-item': ['editToken'],
  'delete-retro-item': ['editToken'],
  'restore-retro-item': ['editToken'],
  'create-workflow': ['steps'],
  'update-workflow': ['steps'],
  'dry-run-workflow': ['workflow'],
  'get-env-vars': ['variables'],
  'generate-env-template': ['template'],
  'send-request': ['url', 'headers', 'body', 'queryParams'],
  'compare-responses': ['first', 'second'],
  'generate-curl': ['url', 'headers', 'body', 'queryParams', 'curl'],
  'generate-compose': ['services', 'yaml'],
  'analyze-diff': ['diff'],
  'get-outside-server-log': ['output', 'messages'],
  'preview-outside-servers': ['config', 'servers'],
  'add-outside-servers': ['config'],
  'begin-outside-sign-in': ['url'],
  'finish-outside-sign-in': ['code', 'state'],
};

const KEY_OR_INVITATION = /(?:tutti_|(?<=#invitation=))[\w-]{43}/g;
/** A shorter value may be an ordinary word as well. */
const SHORTEST_ECHO = 16;

const hideSecrets = concealing({
  table: 'assistant_conversations',
  key: ['id'],
  conceal({ body }) {
    const conversation = Conversation.parse(JSON.parse(String(body)));
    const secrets = conversation.entries.filter(isStep).flatMap(hideIn);
    const scrub = (text: string) =>
      secrets
        .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
        .replaceAll(KEY_OR_INVITATION, HIDDEN);
    return {
      title: scrub(conversation.title),
      body: JSON.stringify(conversation, (_field, value: unknown) =>
        typeof value === 'string' ? scrub(value) : value,
      ),
    };
  },
});

/** Gives the secrets that it hid, which the model may have repeated. */
function hideIn(step: Step): string[] {
  const isOutside = step.name !== step.tool;
  const secrecy: Secrecy = isOutside ? 'by name' : (SECRET_FIELDS[step.tool] ?? []);
  const args = divide(step.arguments, secrecy);
  const result = divideText(step.outcome ?? '', secrecy);
  const wasCut = step.state === 'done' && typeof jsonIn(result.open) === 'string';
  if (step.outcome) step.outcome = wasCut && !isOutside && secrecy.length > 0 ? HIDDEN : result.open;
  if (isUnfinished(step) && !isDeepStrictEqual(args.open, step.arguments))
    Object.assign(step, { state: 'declined', outcome: 'It was not run: Tutti was upgraded meanwhile.' });
  step.arguments = args.open;
  return [...Object.values(args.secret), ...Object.values(result.secret)].flatMap((secret) =>
    typeof secret === 'string' && secret.length >= SHORTEST_ECHO ? secret : [],
  );
}

export const assistantMigrations = [createTables, hideSecrets];
