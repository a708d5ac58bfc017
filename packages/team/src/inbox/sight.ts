import { type Caller, hasRole, seesProject, seesServer } from '@tutti/core';
import { Role } from '@tutti/events';
import { type Expression, expressionBuilder, type SqlBool } from 'kysely';
import type { Board } from './context.ts';
import type { Tables } from './migrations.ts';

// Who may see an entry: as it is told, and again whenever it is read.

export type Needs = Pick<Tables['inbox_entries'], 'projectId' | 'server' | 'role' | 'personal'>;

export function maySee(caller: Caller, { projectId, server, role, personal }: Needs): boolean {
  const isInReach = projectId ? seesProject(caller, projectId) : personal === 1 || caller.projects === null;
  return isInReach && hasRole(caller, role) && seesServer(caller, server);
}

const BOARD_TYPES = ['task', 'story'] as const;

/** The same as a condition. What is on the board counts where it is now, and not while it is deleted. */
export function seenBy(caller: Caller, board: Board): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'inbox_entries'>();
  const { projects, servers, clientId } = caller;
  const column = (name: 'about' | 'commentId') => eb.ref(`inbox_entries.${name}`);

  const onBoard = BOARD_TYPES.flatMap((type) =>
    board
      ? eb.and([
          eb('aboutType', '=', type),
          board.stands(type, column('about'), projects ?? undefined),
          eb.or([eb('commentId', 'is', null), board.stands('comment', column('commentId'))]),
          ...(clientId ? [board.isSharedComment(column('commentId'), clientId)] : []),
        ])
      : [],
  );
  const inReach = projects && [
    eb.or([eb('projectId', 'in', ['', ...projects]), eb('projectId', 'is', null).and('personal', '=', 1)]),
  ];
  const roles = Role.options.filter((role) => hasRole(caller, role));
  return eb.and([
    eb('role', 'in', roles),
    ...(servers ? [eb('server', 'in', ['', ...servers])] : []),
    eb.or([...onBoard, eb.and([eb('aboutType', 'not in', BOARD_TYPES), ...(inReach ?? [])])]),
  ]);
}
