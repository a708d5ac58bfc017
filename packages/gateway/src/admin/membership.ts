import { defineTool, parseArguments, ToolError } from '@tutti/core';
import { z } from 'zod';
import { entriesIn, isDisabled, serverSections } from '../config/dialects.ts';
import { parseJsonc } from '../config/jsonc.ts';
import type { Gateway } from '../gateway.ts';
import { isSealed, sealedJson } from '../sealing.ts';
import { type Context, checkSeenByPerson, Name } from './context.ts';
import { about, previewOf, Summary } from './preview.ts';

const MOST_SERVERS = 100;

const Pasted = z
  .string()
  .max(100_000)
  .describe('JSON with "mcpServers" or "servers", or just their entries by name.');

/** Tools that add, remove, turn on or off, and restart outside servers. */
export function membershipTools(gateway: Gateway) {
  function preview(name: string, entry: unknown): z.infer<typeof Summary> {
    const member = gateway.members.get(name);
    const lostItsEntry = member?.source === 'settings' && isSealed(member.entry);
    if ((member && !lostItsEntry) || gateway.suite.registry.isTaken(name)) {
      throw new ToolError(
        'conflict',
        `config: a server or group is named "${name}" already. Rename this one.`,
      );
    }
    return previewOf(gateway, name, entry);
  }

  const previewOutsideServers = defineTool({
    name: 'preview-outside-servers',
    description: 'Show what a pasted configuration would run, without running it.',
    effect: 'reads',
    role: 'admin',
    secrets: ['config', 'servers'],
    input: z.strictObject({ config: Pasted }),
    output: z.object({ servers: z.array(Summary) }),
    run: async ({ config }) => ({
      servers: [...readPasted(config)].map(([name, entry]) => preview(name, entry)),
    }),
  });

  const addOutsideServers = defineTool({
    name: 'add-outside-servers',
    description:
      'Add and start the servers in a pasted configuration. Only from Settings, or with --allow-exec.',
    effect: 'adds',
    peopleOnly: true,
    role: 'admin',
    secrets: ['config'],
    input: z.strictObject({ config: Pasted }),
    output: z.object({ names: z.array(z.string()) }),
    async run({ config }, ctx: Context) {
      checkSeenByPerson(ctx);
      const entries = readPasted(config);
      await gateway.sync();
      for (const [name, entry] of entries) preview(name, entry);
      if (gateway.members.size + entries.size > MOST_SERVERS) {
        throw new ToolError('too_large', `config: Tutti runs at most ${MOST_SERVERS} outside servers.`);
      }

      return ctx.write(async (tx) => {
        for (const [name, given] of entries) {
          const row = {
            entry: sealedJson(gateway.secrets, JSON.stringify(given)),
            enabled: Number(!isDisabled(given)),
          };
          await tx.db
            .insertInto('gateway_servers')
            .values({ name, ...row })
            .onConflict((old) => old.column('name').doUpdateSet(row))
            .execute();
          tx.publish('gateway:server-added', { server: name });
        }
        return { names: [...entries.keys()] };
      });
    },
  });

  const toggleOutsideServer = defineTool({
    name: 'toggle-outside-server',
    description:
      'Turn an outside server off, or on again. Turning one on is only from Settings, or with --allow-exec.',
    effect: 'changes',
    peopleOnly: true,
    role: 'admin',
    input: z.strictObject({ name: Name, enabled: z.boolean() }),
    output: z.object({ name: z.string(), enabled: z.boolean() }),
    async run({ name, enabled }, ctx: Context) {
      await gateway.sync();
      if (gateway.member(name).enabled === enabled) return { name, enabled };
      if (enabled) checkSeenByPerson(ctx);
      return ctx.write(async (tx) => {
        const row = { enabled: Number(enabled) };
        await tx.db
          .insertInto('gateway_servers')
          .values({ name, ...row })
          .onConflict((old) => old.column('name').doUpdateSet(row))
          .execute();
        tx.publish('gateway:server-toggled', { server: name, enabled });
        return { name, enabled };
      });
    },
  });

  const restartOutsideServer = defineTool({
    name: 'restart-outside-server',
    description:
      'Stop an outside server and start it again, with its variables read anew. Calls in flight fail.',
    effect: 'changes',
    role: 'admin',
    input: z.strictObject({ name: Name }),
    output: z.object({ name: z.string() }),
    async run({ name }, ctx: Context) {
      await gateway.sync();
      if (!gateway.member(name).enabled) throw new ToolError('conflict', `${name} is off. Turn it on first.`);
      return ctx.write((tx) => {
        tx.publish('gateway:restart-requested', { server: name });
        return { name };
      });
    },
  });

  const removeOutsideServer = defineTool({
    name: 'remove-outside-server',
    description:
      'Stop a server that was added in Settings, and forget its configuration and sign-in for good.',
    effect: 'deletes',
    peopleOnly: true,
    role: 'admin',
    input: z.strictObject({ name: Name }),
    output: z.object({ name: z.string() }),
    async run({ name }, ctx: Context) {
      await gateway.sync();
      if (gateway.member(name).source === 'config') {
        throw new ToolError(
          'conflict',
          `${name} comes from the config file. Take it out there, or turn it off here.`,
        );
      }
      const [group] = [...gateway.suite.registry.groups].find(([, members]) => members.includes(name)) ?? [];
      if (group)
        throw new ToolError(
          'conflict',
          `${name} is in the config's group "${group}". Take it out there first.`,
        );

      return ctx.write(async (tx) => {
        await tx.db.deleteFrom('gateway_servers').where('name', '=', name).execute();
        await tx.db.deleteFrom('gateway_sign_ins').where('name', '=', name).execute();
        await tx.links.forget({ kind: 'server', name });
        tx.publish('gateway:server-removed', { server: name });
        return { name };
      });
    },
  });

  return [
    previewOutsideServers,
    addOutsideServers,
    toggleOutsideServer,
    restartOutsideServer,
    removeOutsideServer,
  ] as const;
}

/** READMEs show a whole config, just its entries, or those without the braces around them. */
function readPasted(text: string): Map<string, unknown> {
  const json = about('config', () => parseJsonc(text.trimStart().startsWith('"') ? `{${text}\n}` : text));
  const whole = entriesIn(about('config', () => parseArguments(z.object(serverSections), json)));
  const bare = z.record(z.string(), z.looseObject({})).safeParse(json).data;
  const entries = whole.size > 0 || !bare ? whole : entriesIn({ servers: bare });
  if (entries.size > 0) return entries;
  throw new ToolError(
    'invalid_argument',
    'config: it names no server. Paste JSON like {"mcpServers": {"NAME": {"command": "…"}}}.',
  );
}
