import { Button } from '@mantine/core';
import { useToolMutation } from '../../api/mutations.ts';
import { useIsMember, useMe } from '../../api/workspace.ts';
import { formatDay } from '../format.ts';
import { useToday } from '../today.ts';
import { Notice } from './notice.tsx';

const weekdayOf = (day: string) => formatDay(day, { weekday: 'long' });

/** Says why the page's today is not the one on the person's clock, and offers to set that right. */
export function ZoneNotice() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const profileZone = useMe().person.timeZone;
  const [today, todayHere] = [useToday(), useToday(timeZone)];
  const update = useToolMutation('workspace', 'update-profile');
  const action = useIsMember() && (
    <Button size="compact-xs" variant="default" flex="none" onClick={() => update.mutate({ timeZone })}>
      Use {timeZone}
    </Button>
  );
  if (today === todayHere) return null;
  return (
    <Notice tone="warning" action={action}>
      It is {weekdayOf(todayHere)} on this device, but {weekdayOf(today)} in your profile's time zone,{' '}
      {profileZone}. Tutti dates your work by your profile.
    </Notice>
  );
}
