import { callTool, useMe, useTool, useToolMutation } from '../../api/index.ts';
import { spellDuration } from './duration.ts';
import { argumentsFor, type Subject } from './subject.tsx';

/** The signed-in person's own timer. */
export function useTimer() {
  const userId = useMe().person.id;
  const { data } = useTool('time-tracking', 'list-timers', { userId });
  const running = data?.timers.find(({ automatic }) => !automatic);

  const starting = useToolMutation('time-tracking', 'start-timer');
  const stopping = useToolMutation('time-tracking', 'stop-timer', {
    optimistic: (_, cache) =>
      cache.update('time-tracking', 'list-timers', (answer) => ({
        ...answer,
        timers: answer.timers.filter(({ id }) => id !== running?.id),
      })),
    toast({ status, durationMinutes, entries }) {
      if (status === 'draft') {
        return durationMinutes > 12 * 60
          ? 'That ran for over 12 hours, so it waits as a draft on the Time page'
          : 'That time needs a look, so it waits as a draft on the Time page';
      }
      const undo = () =>
        Promise.all(entries.map(({ id }) => callTool('time-tracking', 'delete-time-entry', { entryId: id })));
      return { message: `Logged ${spellDuration(Math.round(durationMinutes * 60))}`, undo };
    },
  });

  return {
    running,
    isReady: data !== undefined,
    isStarting: starting.isPending,
    stop: () => stopping.mutate({}),
    /** Takes over from the running timer, whose time is logged. */
    start(subject: Subject) {
      const begin = () => starting.mutate(argumentsFor(subject));
      if (running) stopping.mutate({}, { onSuccess: begin });
      else begin();
    },
  };
}
