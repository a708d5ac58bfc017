import { useSearch } from '@tanstack/react-router';
import type { ServerDescription } from '@tutti/core';
import type { Person, Project } from '@tutti/events';
import type { Me } from '@tutti/server/api';
import { createContext, use, useMemo } from 'react';
import { apiQuery, wholeListQuery } from './queries.ts';

/** Loaded before any page shows, so the hooks below give plain values. */
export const basics = {
  me: apiQuery('/api/me'),
  servers: apiQuery('/api/servers'),
  people: wholeListQuery('workspace', 'list-people', { includeArchived: true }, (page) => page.people),
  projects: wholeListQuery('workspace', 'list-projects', { includeArchived: true }, (page) => page.projects),
};

export const LAST_PROJECT_KEY = 'tutti:project';

interface Basics {
  me: Me;
  servers: ServerDescription[];
  people: Person[];
  projects: Project[];
}

/** Every card and row reads these, and a query observer for each would cost more than drawing it. */
export const BasicsContext = createContext<Basics | undefined>(undefined);

function useBasics(): Basics {
  const loaded = use(BasicsContext);
  if (!loaded) throw new Error('Only what SessionGate shows can read the workspace.');
  return loaded;
}

function useListed<Item extends { archived: boolean }>(items: Item[], includeArchived: boolean): Item[] {
  return useMemo(
    () => (includeArchived ? items : items.filter((item) => !item.archived)),
    [items, includeArchived],
  );
}

export function useMe(): Me {
  return useBasics().me;
}

export function useIsAdmin(): boolean {
  return useMe().person.role === 'admin';
}

/** An admin who is not limited to projects. Only they manage people and outside servers. */
export function useIsFullAdmin(): boolean {
  const { role, projects } = useMe().person;
  return role === 'admin' && projects === null;
}

/** False for a viewer, who changes nothing, and for a client. */
export function useIsMember(): boolean {
  return ['member', 'admin'].includes(useMe().person.role);
}

export function useServers(): ServerDescription[] {
  return useBasics().servers;
}

export function useIsRunning(server: string): boolean {
  return useServers().some(({ name, status }) => name === server && status === 'running');
}

/** The team. Clients' people take no work. */
export function usePeople({ includeArchived = false } = {}): Person[] {
  const { people } = useBasics();
  const team = useMemo(() => people.filter(({ clientId }) => !clientId), [people]);
  return useListed(team, includeArchived);
}

/** Gives a person's name, or the id itself for one who is unknown, such as `system`. */
export function usePersonName(): (userId: string) => string {
  const { people } = useBasics();
  return (userId) => people.find(({ id }) => id === userId)?.name ?? userId;
}

export function useProjects({ includeArchived = false } = {}): Project[] {
  return useListed(useBasics().projects, includeArchived);
}

/** The project in the URL, else the one last used, else the first. Pass its `id` as `projectName`. */
export function useProject(): Project | undefined {
  const projects = useProjects();
  const inUrl: string | undefined = useSearch({ from: '__root__', select: ({ project }) => project });
  const withId = (wanted: string | null | undefined) => projects.find(({ id }) => id === wanted);
  return withId(inUrl) ?? withId(localStorage.getItem(LAST_PROJECT_KEY)) ?? projects[0];
}
