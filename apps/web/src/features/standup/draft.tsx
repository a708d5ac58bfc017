import { Button, Group, Stack, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import type { Person } from '@tutti/events';
import { z } from 'zod';
import { useMe, useTool, useToolMutation, useUnsent } from '../../api/index.ts';
import { DegradedNotice, FormError, formatInstant, Loaded, Section } from '../../ui/index.ts';
import { PARTS, type Said } from './parts.ts';

interface DraftProps {
  projectName: string | undefined;
  person: Person;
}

const Typed = z.record(z.string(), z.string().optional());

/** A field follows the board until it is typed in. From then on it is the person's, also after a reload. */
export function Draft({ projectName, person }: DraftProps) {
  const me = useMe().person;
  const userId = person.id;
  const mayEdit = me.role === 'admin' || (me.role === 'member' && me.id === userId);
  const query = useTool('standup-notes', 'draft-standup', { projectName, userId });
  const [typed = {}, setTyped] = useUnsent(`standup:${projectName}:${userId}`, Typed);
  const log = useToolMutation('standup-notes', 'log-standup', {
    inlineError: true,
    toast: () => 'Standup shared',
  });
  const logged = query.data?.logged;

  async function share(said: Said) {
    await log.mutateAsync({ ...said, projectName, userId });
    await query.refetch();
    // What was typed while the call was under way has not been shared, and stays.
    setTyped((now = {}) =>
      Object.fromEntries(PARTS.filter(({ key }) => now[key] !== said[key]).map(({ key }) => [key, now[key]])),
    );
  }

  return (
    <Section
      title={userId === me.id ? 'My standup' : `${person.name}'s standup`}
      description={
        logged ? `Shared ${formatInstant(logged.at)}` : 'Drafted from the board. Change what you like'
      }
    >
      <Loaded query={query} compact>
        {(draft) => {
          const source = logged ?? draft;
          const textOf = (key: keyof Said) => typed[key] ?? source[key];
          const said = {
            yesterday: textOf('yesterday'),
            today: textOf('today'),
            blockers: textOf('blockers'),
          };
          const differsFrom = (other: Said) => PARTS.some(({ key }) => said[key] !== other[key]);
          const isBlank = PARTS.every(({ key }) => said[key].trim() === '');
          const mayShare = mayEdit && !isBlank && (!logged || differsFrom(logged));
          // A refusal is shown below, from `log.error`.
          const submit = () => mayShare && void share(said).catch(() => {});
          return (
            <Stack gap="sm">
              <DegradedNotice degraded={draft.degraded} />
              {PARTS.map(({ key, label, placeholder }) => (
                <Textarea
                  key={key}
                  autosize
                  minRows={key === 'blockers' ? 1 : 2}
                  label={label}
                  placeholder={placeholder}
                  readOnly={!mayEdit}
                  value={said[key]}
                  onChange={({ currentTarget: { value } }) => setTyped({ ...typed, [key]: value })}
                  onKeyDown={getHotkeyHandler([['mod+Enter', submit]])}
                />
              ))}
              <FormError error={log.error} />
              {mayEdit && (
                <Group justify="flex-end" gap="xs">
                  {differsFrom(source) && (
                    <Button size="xs" variant="default" onClick={() => setTyped(undefined)}>
                      Discard changes
                    </Button>
                  )}
                  <Button size="xs" disabled={!mayShare} loading={log.isPending} onClick={submit}>
                    {logged ? 'Update standup' : 'Share standup'}
                  </Button>
                </Group>
              )}
            </Stack>
          );
        }}
      </Loaded>
    </Section>
  );
}
