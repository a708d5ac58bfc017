import { Group, Switch, Text } from '@mantine/core';
import { useMe, usePeople } from '../../api/index.ts';
import { formatCount, formatInstant, Notice, PersonPicker } from '../../ui/index.ts';
import type { Seat } from './retro.ts';

interface SeatBarProps {
  seat: Seat;
  sort: 'votes' | undefined;
  onChange: (changes: { as?: string | undefined; sort?: 'votes' | undefined }) => void;
}

export function SeatBar({ seat: { retro, userId, mayWrite }, sort, onChange }: SeatBarProps) {
  const me = useMe().person;
  const isFacilitator = usePeople().length > 1 && me.role === 'admin';
  if (retro.closedAt) {
    return (
      <Notice>This retro closed on {formatInstant(retro.closedAt)}. Its actions live on as tasks.</Notice>
    );
  }
  return (
    <Group gap="sm">
      {isFacilitator && (
        <Group gap={8} wrap="nowrap">
          <Text c="dimmed" aria-hidden>
            Voting as
          </Text>
          <PersonPicker
            aria-label="Voting as"
            size="xs"
            w={150}
            value={userId}
            onChange={(id) => onChange({ as: id && id !== me.id ? id : undefined })}
          />
        </Group>
      )}
      {mayWrite && (
        <Text component="output" fw={500}>
          {retro.votesLeft} of {formatCount(retro.voteLimit, 'vote')} left
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {userId === me.id
          ? 'Votes are private: no one can look up who voted for what.'
          : 'Votes are private: these count only the ones that you record.'}
      </Text>
      <Switch
        ml="auto"
        size="xs"
        label="Most votes first"
        checked={sort === 'votes'}
        onChange={({ currentTarget }) => onChange({ sort: currentTarget.checked ? 'votes' : undefined })}
      />
    </Group>
  );
}
