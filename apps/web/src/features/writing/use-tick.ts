import { type Tick, withTick } from '@tutti/events/checklist';
import { useToolMutation } from '../../api/index.ts';

/** Ticks an item in the text of a task, story, epic or comment, whatever else has changed in it. */
export function useTick(id: string): (tick: Tick) => void {
  const { mutate } = useToolMutation('scrum-board', 'tick-item', {
    inTurn: true,
    optimistic({ item, occurrence = 1, checked = true }, cache) {
      const ticked = (text: string) => withTick(text, { item, occurrence, checked }) ?? text;
      const described = <Thing extends { id: string; description: string }>(thing: Thing) =>
        thing.id === id ? { ...thing, description: ticked(thing.description) } : thing;
      const discussed = <Thing extends { comments: { id: string; text: string }[] }>(thing: Thing) => ({
        ...thing,
        comments: thing.comments.map((each) =>
          each.id === id ? { ...each, text: ticked(each.text) } : each,
        ),
      });
      cache.update('scrum-board', 'get-task', (task) => discussed(described(task)));
      cache.update('scrum-board', 'get-story', described);
      cache.update('scrum-board', 'get-epic', described);
      cache.update('scrum-board', 'list-comments', discussed);
    },
  });
  return (tick) => mutate({ id, ...tick });
}
