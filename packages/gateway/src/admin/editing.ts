import { defineTool, digestOf, ToolError } from '@tutti/core';
import { z } from 'zod';
import { isDisabled } from '../config/dialects.ts';
import { hideSecrets, withSecrets } from '../config/hiding.ts';
import { parseJsonc } from '../config/jsonc.ts';
import type { Gateway } from '../gateway.ts';
import { isSealed, opened, sealedJson } from '../sealing.ts';
import { type Context, checkSeenByPerson, Name } from './context.ts';
import { about, previewOf, Summary } from './preview.ts';

const Edit = z.strictObject({
  name: Name,
  config: z.string().max(100_000).describe('Its whole entry, as JSON. A "[hidden N]" keeps that value.'),
  expectedVersion: z.string().max(100).describe('The version that get-outside-server gave.'),
});

const Fields = z.record(z.string(), z.unknown());

/** Tools that change a pasted server's entry. Its name, links and sign-in stay. */
export function editingTools(gateway: Gateway) {
  async function storedEntry(db: Context['db'], name: string) {
    const row = await db
      .selectFrom('gateway_servers')
      .select('entry')
      .where('name', '=', name)
      .executeTakeFirst();
    if (gateway.member(name).source === 'config' || !row?.entry)
      throw new ToolError('conflict', `${name} comes from the config file. Change it there.`);
    const entry = opened(gateway.secrets, JSON.parse(row.entry));
    // Whether it is on is the switch's to say.
    const { disabled: _off, enabled: _on, ...fields } = isSealed(entry) ? {} : Fields.parse(entry);
    return { ...hideSecrets(fields), version: digestOf(row.entry) };
  }

  async function readEdit(db: Context['db'], { name, config, expectedVersion }: z.infer<typeof Edit>) {
    const { values, version } = await storedEntry(db, name);
    if (version !== expectedVersion)
      throw new ToolError(
        'conflict',
        `Someone has changed ${name} meanwhile. Open it again, and redo your change.`,
      );
    const edited = about('config', () => parseJsonc(config));
    return { summary: previewOf(gateway, name, edited), entry: withSecrets(edited, values) };
  }

  const getOutsideServer = defineTool({
    name: 'get-outside-server',
    description: "A pasted server's entry, to edit. Its variables, headers and other secrets are hidden.",
    effect: 'reads',
    peopleOnly: true,
    role: 'admin',
    secrets: ['config'],
    input: z.strictObject({ name: Name }),
    output: z.object({ name: z.string(), config: z.string(), version: z.string() }),
    async run({ name }, ctx: Context) {
      await gateway.sync();
      const { shown, version } = await storedEntry(ctx.db, name);
      return { name, config: JSON.stringify(shown, null, 2), version };
    },
  });

  const previewOutsideServerUpdate = defineTool({
    name: 'preview-outside-server-update',
    description: 'Show what a server would run with an edited entry, without changing it.',
    effect: 'reads',
    peopleOnly: true,
    role: 'admin',
    secrets: ['config', 'runs'],
    input: Edit,
    output: Summary,
    async run(edit, ctx: Context) {
      await gateway.sync();
      return (await readEdit(ctx.db, edit)).summary;
    },
  });

  const updateOutsideServer = defineTool({
    name: 'update-outside-server',
    description: "Replace a pasted server's entry, and restart it. Only from Settings, or with --allow-exec.",
    effect: 'changes',
    peopleOnly: true,
    role: 'admin',
    secrets: ['config'],
    input: Edit,
    output: z.object({ name: z.string() }),
    async run(edit, ctx: Context) {
      checkSeenByPerson(ctx);
      await gateway.sync();
      return ctx.write(async (tx) => {
        const { name } = edit;
        const { entry } = await readEdit(tx.db, edit);
        await tx.db
          .updateTable('gateway_servers')
          .set({
            entry: sealedJson(gateway.secrets, JSON.stringify(entry)),
            ...(isDisabled(entry) && { enabled: 0 }),
          })
          .where('name', '=', name)
          .execute();
        tx.publish('gateway:server-updated', { server: name });
        return { name };
      });
    },
  });

  return [getOutsideServer, previewOutsideServerUpdate, updateOutsideServer] as const;
}
