import { type Actor, type LinkKind, Role, type TeamRole } from '@tutti/events';
import { listed, ToolError } from '@tutti/wording';

/** A root, database, repository, snippet or outside server: a thing that is no project's own. */
export type Shared = { kind: LinkKind; name: string };

/** Who is calling, and what they may do. */
export interface Caller {
  readonly actor: Actor;
  readonly role: Role;
  /** With the role `client`, and only then: the client that they belong to. */
  readonly clientId?: string | undefined;
  /** The ids of the projects that they are limited to; null for all. */
  readonly projects: readonly string[] | null;
  /** What an admin has linked to those projects. */
  readonly links?: readonly Shared[] | undefined;
  /** The project that they mean where a call would be refused for naming none: that of a workflow's event. */
  readonly impliedProjectId?: string | undefined;
  /** The servers that their key is limited to. */
  readonly servers?: readonly string[] | undefined;
  /** The API key or the browser session that they came in with. Their access ends with it. */
  readonly keyId?: string | undefined;
  readonly sessionId?: string | undefined;
}

/** What a tool asks of its caller. */
export interface Requirement {
  /** The least role that may call it. By default a viewer reads and a member writes. */
  readonly role: TeamRole;
  /** Whether the role `client` may call it too. It must then keep to what is theirs to see, by `caller.clientId`. */
  readonly openToClients?: boolean;
  /**
   * Whether it is open to someone who is limited to projects. By default an admin's tool is not,
   * since whoever adds people or runs commands could lift their own limit.
   */
  readonly perProject: boolean;
  /** Whether an agent's key is refused whatever its role: an agent must not widen its own bounds, or judge its own work. */
  readonly peopleOnly?: boolean;
  /** Whether someone who is limited to projects needs its server to be linked to one of them. */
  readonly needsLink?: boolean;
}

export function hasRole(caller: Pick<Caller, 'role'>, least: Role): boolean {
  return Role.options.indexOf(caller.role) >= Role.options.indexOf(least);
}

/** An admin with no limit to projects or servers. */
export function isFullAdmin({ role, projects, servers }: Caller): boolean {
  return role === 'admin' && projects === null && servers === undefined;
}

export function seesProject(caller: Pick<Caller, 'projects'>, projectId: string | null | undefined): boolean {
  return !projectId || caller.projects === null || caller.projects.includes(projectId);
}

export function seesServer(caller: Caller, server: string): boolean {
  return caller.servers?.includes(server) ?? true;
}

/** Someone who is limited to projects gets only what an admin has linked to one of them. */
export function mayUse({ projects, links = [] }: Caller, kind: LinkKind, name: string): boolean {
  return projects === null || links.some((link) => link.kind === kind && link.name === name);
}

export function linkedNames({ links = [] }: Caller, kind: LinkKind): string[] {
  return links.filter((link) => link.kind === kind).map(({ name }) => name);
}

/** A person owns what their keys made. A key owns only what it made itself, as it may have fewer rights. */
export function owns(caller: Caller, maker: { id: string; keyId?: string | null | undefined }): boolean {
  return maker.id === caller.actor.id && (caller.keyId === undefined || caller.keyId === maker.keyId);
}

/** Keeps apart what is stored for a person and for each of their keys. */
export function identityOf({ actor, keyId }: Caller): string {
  return keyId === undefined ? actor.id : `${actor.id}\n${keyId}`;
}

/** Says nothing of what was asked for, not even whether there is such a thing. */
export const CLOSED_TO_CLIENTS = 'is not open to the role client';

export function mayCall(caller: Caller, server: string, tool: Requirement): boolean {
  return obstacle(caller, server, tool) === undefined;
}

export function checkMayCall(caller: Caller, server: string, tool: Requirement & { name: string }): void {
  const reason = obstacle(caller, server, tool);
  if (reason) throw new ToolError('forbidden', `${tool.name} ${reason}.`);
}

function obstacle(
  caller: Caller,
  server: string,
  { role, openToClients, perProject, peopleOnly, needsLink }: Requirement,
): string | undefined {
  const isClient = caller.role === 'client';
  if (isClient && !openToClients) return CLOSED_TO_CLIENTS;
  if (peopleOnly && caller.actor.agent) return "is for people, and this is an agent's key";
  if (!isClient && !hasRole(caller, role))
    return `needs the role ${role}; ${caller.keyId ? 'this key is' : 'you are'} a ${caller.role}`;
  if (!seesServer(caller, server))
    return `belongs to ${server}, and this key is limited to ${listed(caller.servers ?? [])}`;
  if (!perProject && caller.projects !== null)
    return 'concerns the whole workspace, and you are limited to some projects';
  if (needsLink && !mayUse(caller, 'server', server))
    return `belongs to ${server}, which an admin has not linked to any of your projects`;
  return undefined;
}
