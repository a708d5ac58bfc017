import { defineTool, idOf, listed, ProjectName, shortened, ToolError } from '@tutti/core';
import { checklistIn, type Tick, withTick } from '@tutti/events/checklist';
import { z } from 'zod';
import { changeStory, changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { editable, findComment, findEpic, findStory, findTask } from '../lookup.ts';
import { changeComment } from '../records/comments.ts';
import { saveEpic } from '../records/epics.ts';

export const tickItem = defineTool({
  name: 'tick-item',
  audience: 'dashboard',
  description:
    "Tick or untick a checklist's item, `- [ ] words`, in a description or in anyone's comment. The rest of the text stays as it is now.",
  effect: 'changes',
  input: z.strictObject({
    id: idOf('TASK').describe('What has the checklist, such as TASK-4, STORY-2, EPIC-1 or COMMENT-7.'),
    item: z.string().trim().max(100_000).describe('The words on its line, after the brackets.'),
    occurrence: z.int32().min(1).default(1).describe('Which it is, of the items with those words.'),
    checked: z.boolean().default(true),
    projectName: ProjectName.optional(),
  }),
  output: z.object({ id: z.string(), done: z.int(), total: z.int() }),
  async run({ id, projectName, ...tick }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { thing, text, save } = await openText(tx, id.toUpperCase(), projectName);
      await editable(tx, thing, projectName);
      const ticked = withTick(text, tick);
      if (ticked === undefined) throw noSuchItem(thing.id, text, tick);
      if (ticked !== text) await save(ticked);
      const items = checklistIn(ticked);
      return { id: thing.id, done: items.filter(({ checked }) => checked).length, total: items.length };
    });
  },
});

async function openText(tx: Tx, id: string, projectName: string | undefined) {
  if (id.startsWith('COMMENT-')) {
    const thing = await findComment(tx, id, 'id');
    return { thing, text: thing.text, save: (text: string) => changeComment(tx, thing, { text }) };
  }
  if (id.startsWith('EPIC-')) {
    const thing = await findEpic(tx, id, 'id');
    const save = (description: string) => saveEpic(tx, thing, { ...thing, description });
    return { thing, text: thing.description, save };
  }
  if (id.startsWith('STORY-')) {
    const thing = await findStory(tx, id, 'id');
    const save = (description: string) => changeStory(tx, thing, { ...thing, description });
    return { thing, text: thing.description, save };
  }
  const thing = await findTask(tx, id, 'id', projectName);
  const save = (description: string) => changeTask(tx, thing, { ...thing, description });
  return { thing, text: thing.description, save };
}

function noSuchItem(id: string, text: string, { item }: Tick): ToolError {
  const quoted = (words: string) => `"${shortened(words, 80)}"`;
  const items = checklistIn(text)
    .slice(0, 20)
    .map((each) => quoted(each.item));
  return new ToolError('not_found', `item: ${id} has no item ${quoted(item)}.`, {
    advice: items.length > 0 ? `It has ${listed(items)}.` : 'It has no checklist.',
    reason: 'Someone has just reworded or removed that item.',
  });
}
