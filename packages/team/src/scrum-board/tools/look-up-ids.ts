import { defineTool, Label, ProjectName } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';

const KINDS = { task: 'scrum_tasks', story: 'scrum_stories', epic: 'scrum_epics' } as const;
const Kind = z.enum(['task', 'story', 'epic']);

export const lookUpIds = defineTool({
  name: 'look-up-ids',
  audience: 'dashboard',
  description:
    'Say which task, story or epic each of some ids and imported keys stands for. What stands for none is left out.',
  effect: 'reads',
  input: z.strictObject({
    ids: z.array(Label.toUpperCase()).max(100),
    near: ProjectName.optional().describe('The project that is meant, where several have a key.'),
  }),
  output: z.object({
    items: z.array(
      z.object({ given: z.string(), id: z.string(), kind: Kind, title: z.string(), projectId: z.string() }),
    ),
  }),
  async run({ ids, near }, ctx: Context) {
    if (ids.length === 0) return { items: [] };
    const home = near && (await ctx.projects.scope(near))[0]?.id;
    const found: {
      id: string;
      key: string | null;
      kind: z.infer<typeof Kind>;
      title: string;
      projectId: string;
    }[] = [];
    for (const kind of Kind.options) {
      const rows = await ctx.db
        .selectFrom(KINDS[kind])
        .select(['id', 'key', 'title', 'projectId'])
        .where('deleted', '=', 0)
        .where((eb) => eb('id', 'in', ids).or('key', 'in', ids))
        .execute();
      for (const row of rows) if (ctx.projects.includes(row.projectId)) found.push({ ...row, kind });
    }

    const items = [...new Set(ids)].flatMap((given) => {
      const keyed = found.filter(({ key }) => key === given);
      const isClear = new Set(keyed.map(({ projectId }) => projectId)).size === 1;
      const item =
        found.find(({ id }) => id === given) ?? keyed.find(({ projectId }) => isClear || projectId === home);
      return item ? { ...item, given } : [];
    });
    return { items };
  },
});
