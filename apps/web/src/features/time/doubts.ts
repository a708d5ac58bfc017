import { useMutation } from '@tanstack/react-query';
import { readTool } from '../../api/tools.ts';
import { doubtAboutDay, formatDay, useQuestion, useToday } from '../../ui/index.ts';
import { spellDuration } from './duration.ts';

const LONGEST_LIKELY_DAY_SECONDS = 16 * 3_600;

/** A day of `logged` seconds, in all projects, is about to get `added` more. */
export function doubtAboutLength(date: string, logged: number, added: number): string | undefined {
  if (added <= 0 || logged + added <= LONGEST_LIKELY_DAY_SECONDS) return undefined;
  return `That makes ${spellDuration(logged + added)} on one day, ${formatDay(date, { dateStyle: 'full' })}.`;
}

interface Time {
  userId: string;
  date: string;
  /** How much the person's day grows. */
  added: number;
  /** Whether the date has just been typed. */
  isNewDate?: boolean;
}

/** Asks before time is logged on a far day, or makes a day implausibly long. */
export function useTimeCheck() {
  const today = useToday();
  const { ask, question } = useQuestion();
  const { mutate, isPending } = useMutation({
    async mutationFn({ userId, date, added, isNewDate }: Time) {
      const day = { userId, startDate: date, endDate: date, limit: 1 };
      const { totalMinutes } = await readTool('time-tracking', 'get-timesheet', day);
      const doubts = [
        isNewDate && doubtAboutDay(date, today),
        doubtAboutLength(date, Math.round(totalMinutes * 60), added),
      ];
      return doubts.filter(Boolean).join(' ');
    },
  });
  /** If the day cannot be read, the write says why. */
  const check = (time: Time, proceed: () => void) =>
    isPending || mutate(time, { onSettled: (doubt) => ask(doubt, proceed) });
  return { check, question };
}
