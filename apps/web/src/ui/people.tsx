import type { Actor } from '@tutti/events';
import { Bot, UserRound } from 'lucide-react';
import { usePersonName } from '../api/workspace.ts';
import { hueOf, tint } from './hues.ts';
import classes from './labels.module.css';

interface PersonProps {
  /** Null or undefined for no one. */
  userId: string | null | undefined;
  size?: number;
}

export function PersonAvatar({ userId, size = 20 }: PersonProps) {
  const nameOf = usePersonName();
  const box = { width: size, height: size, fontSize: size * 0.44 };
  if (!userId) {
    return (
      <span className={classes.avatar} style={box} title="No one" data-empty>
        <UserRound size={size * 0.6} />
      </span>
    );
  }
  const name = nameOf(userId);
  return (
    <span
      className={classes.avatar}
      style={{ ...box, ...tint(hueOf(userId)) }}
      title={name}
      data-initials={initialsOf(name)}
    />
  );
}

/** An avatar and a name. */
export function PersonName({ userId, size }: PersonProps) {
  const nameOf = usePersonName();
  return (
    <span className={classes.person}>
      <PersonAvatar userId={userId} size={size} />
      <span className={classes.name}>{userId ? nameOf(userId) : 'No one'}</span>
    </span>
  );
}

const DOORS: Record<Actor['via'], string | undefined> = {
  web: undefined,
  system: undefined,
  api: 'the API',
  mcp: 'an MCP client',
  cli: 'the command line',
  workflow: 'a workflow',
  assistant: 'the assistant',
  import: 'an import',
};

/** What a person came in through, unless that was the dashboard. */
export function doorOf({ via, client, key, agent }: Actor): string | undefined {
  return agent ? undefined : (key ?? client ?? DOORS[via]);
}

/** An agent is a member of its own, and goes by its key's name. */
export function useActorName(): (actor: Actor) => string {
  const nameOf = usePersonName();
  return ({ id, via, key, agent }) => {
    if (agent) return key ?? agent;
    return via === 'system' ? 'Tutti' : nameOf(id);
  };
}

function isProgram({ via, key }: Actor): boolean {
  return via === 'mcp' || via === 'assistant' || key !== undefined;
}

/** Who acted: "Owner, through the API", or "Claude Code, Ada's agent". */
export function ActorLabel({ actor, size }: { actor: Actor; size?: number }) {
  const nameOf = usePersonName();
  const actorName = useActorName();
  const door = doorOf(actor);
  return (
    <span className={classes.person}>
      <ActorAvatar actor={actor} size={size} />
      <span className={classes.name}>
        {actorName(actor)}
        {actor.agent && <span className={classes.muted}>, {nameOf(actor.id)}'s agent</span>}
        {door && <span className={classes.muted}>, through {door}</span>}
      </span>
    </span>
  );
}

export function ActorAvatar({ actor, size = 20 }: { actor: Actor; size?: number }) {
  if (!actor.agent && !isProgram(actor)) return <PersonAvatar userId={actor.id} size={size} />;
  return <AgentAvatar name={actor.agent ? (actor.key ?? actor.agent) : actor.id} size={size} />;
}

/** Its name gives it its colour. */
export function AgentAvatar({ name, size = 20 }: { name: string; size?: number }) {
  return (
    <span className={classes.avatar} style={{ width: size, height: size, ...tint(hueOf(name)) }} data-agent>
      <Bot size={size * 0.68} />
    </span>
  );
}

function initialsOf(name: string): string {
  const initials = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return initials.slice(0, 2).join('').toUpperCase();
}
