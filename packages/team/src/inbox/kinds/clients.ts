import { hasRole, seesProject } from '@tutti/core';
import { type Person, workOf } from '@tutti/events';
import { personReader } from '../readers.ts';
import { everyone, followersOf } from './audiences.ts';
import { type Audience, type Kind, onEach } from './kind.ts';

const those =
  (fits: (person: Person) => boolean): Audience =>
  ({ people }) =>
    people.filter(fits).map(({ id }) => personReader(id));

/** Its followers. If none of them can answer, the admins too, so that a client never speaks to no one. */
const orAdmins =
  (followers: Audience, projectId: string): Audience =>
  async (directory, db) => {
    const readers = await followers(directory, db);
    const isHeard = directory.people.some(
      (person) =>
        hasRole(person, 'member') &&
        seesProject(person, projectId) &&
        readers.some(({ userId, keyId }) => userId === person.id && !keyId),
    );
    return isHeard ? readers : [...readers, ...(await everyone('admin')(directory, db))];
  };

/** What passes between the team and a client's people, on work and on statements. */
export const clientComment: Kind = {
  name: 'client-comment',
  tells: {
    ...onEach(['scrum:comment-added', 'scrum:comment-edited'], async ({ payload, undoes }, board) => {
      if (undoes) return undefined;
      const { projectId, commentId, before, after } = payload;
      if (!after?.sharedWith || before?.sharedWith === after.sharedWith) return undefined;
      const news = { about: { ...workOf(payload), commentId }, says: 'commented' };
      return [
        { ...news, to: those(({ clientId }) => clientId === after.sharedWith), needs: { role: 'client' } },
        after.fromClient && {
          ...news,
          to: orAdmins(await followersOf(news.about.id, board), projectId),
          says: 'commented as the client',
        },
      ];
    }),
    'economics:comment-added'({
      payload: { statementId, number, clientId, projectIds, commentId, after },
      undoes,
    }) {
      if (!after || undoes) return undefined;
      const seesIt = (person: Person) => projectIds.every((id) => seesProject(person, id));
      const [projectId] = projectIds;
      const news = {
        about: {
          type: 'statement',
          id: statementId,
          title: number,
          path: `/billing?statement=${statementId}`,
        },
        says: after.fromClient ? 'commented as the client' : 'commented',
        text: after.text,
        topic: commentId,
      };
      return [
        { ...news, to: those((person) => person.role === 'admin' && seesIt(person)), needs: { projectId } },
        after.shared && {
          ...news,
          says: 'commented',
          to: those((person) => person.role === 'client' && person.clientId === clientId && seesIt(person)),
          needs: { projectId, role: 'client' },
        },
      ];
    },
  },
  ends: { 'economics:comment-deleted': ({ payload }) => ({ topic: payload.commentId, isVoid: true }) },
};
