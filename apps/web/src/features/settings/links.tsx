import { MultiSelect, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { LinkKind } from '@tutti/events';
import {
  callTool,
  type ToolOutput,
  useProjects,
  useToolMutation,
  useUnsentText,
  wholeListQuery,
} from '../../api/index.ts';
import { Loaded, Section } from '../../ui/index.ts';
import classes from './settings.module.css';

type Item = ToolOutput<'workspace', 'list-links'>['items'][number];

const KINDS: { kind: LinkKind; title: string; none: string }[] = [
  { kind: 'root', title: 'Folders', none: 'Start Tutti with --root to give it one.' },
  { kind: 'database', title: 'Databases', none: 'Name one under "databases" in the config.' },
  { kind: 'repository', title: 'Repositories', none: 'Name one below, or under "github" in the config.' },
  { kind: 'server', title: 'Outside servers', none: 'Add one under Servers.' },
  { kind: 'snippet', title: 'Snippets', none: 'None has been saved yet.' },
];

export function Links() {
  const query = useQuery({
    ...wholeListQuery('workspace', 'list-links', {}, (page) => page.items),
    refetchOnMount: 'always',
  });
  return (
    <Stack>
      <Text c="dimmed">
        People and keys that are limited to projects can use only what is linked to one of them. Everyone else
        can use all of it.
      </Text>
      <Loaded query={query}>
        {(items) =>
          KINDS.map(({ kind, title, none }) => {
            const own = items.filter((item) => item.kind === kind);
            return (
              <Section key={kind} flush title={title} description={own.length === 0 && none}>
                <ul className={classes.rows}>
                  {own.map((item) => (
                    <li key={item.name} className={classes.row}>
                      <div className={classes.text}>
                        <b>{item.title ?? item.name}</b>
                        {item.title && <span>{item.name}</span>}
                      </div>
                      <LinkedProjects item={item} />
                    </li>
                  ))}
                  {kind === 'repository' && <AnotherRepository />}
                </ul>
              </Section>
            );
          })
        }
      </Loaded>
    </Stack>
  );
}

function AnotherRepository() {
  const [name, setName] = useUnsentText('link-repository');
  return (
    <li className={classes.row}>
      <TextInput
        flex={1}
        aria-label="Another repository"
        placeholder="owner/name"
        value={name}
        onChange={({ currentTarget }) => setName(currentTarget.value)}
      />
      <LinkedProjects item={{ kind: 'repository', name, projects: [] }} onLinked={() => setName('')} />
    </li>
  );
}

function LinkedProjects({ item: { kind, name, projects }, onLinked }: { item: Item; onLinked?: () => void }) {
  const all = useProjects({ includeArchived: true });
  const nameOf = (projectId: string) => all.find(({ id }) => id === projectId)?.name;
  const link = useToolMutation('workspace', 'link-to-project', {
    onSuccess: onLinked,
    toast: ({ projectId }, args) => ({
      message: `Linked ${name} to ${nameOf(projectId)}`,
      undo: () => callTool('workspace', 'unlink-from-project', args),
    }),
  });
  const unlink = useToolMutation('workspace', 'unlink-from-project', {
    toast: ({ projectId }, args) => ({
      message: `Unlinked ${name} from ${nameOf(projectId)}`,
      undo: () => callTool('workspace', 'link-to-project', args),
    }),
  });
  // One link at a time, so that two admins do not undo each other's.
  function change(wanted: string[]) {
    for (const { id } of all) {
      if (wanted.includes(id) === projects.includes(id)) continue;
      (wanted.includes(id) ? link : unlink).mutate({ projectName: id, kind, name });
    }
  }
  return (
    <MultiSelect
      w="45%"
      aria-label={`Projects of ${name || 'another repository'}`}
      placeholder={projects.length === 0 ? 'No project' : undefined}
      disabled={name.trim() === ''}
      data={all.map((project) => ({ value: project.id, label: project.name }))}
      value={projects}
      onChange={change}
    />
  );
}
