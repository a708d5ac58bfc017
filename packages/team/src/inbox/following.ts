import type { Board, Db } from './context.ts';
import type { Reader } from './migrations.ts';
import { agentWith, type Directory, isSame, personReader, readerOf } from './readers.ts';

type Involved = Awaited<ReturnType<NonNullable<Board>['involvedIn']>>;

/** For work that was imported, or is older than the inbox, the board says who is `involved`. */
export async function readFollowers(
  db: Db,
  directory: Directory,
  about: string,
  involved: Involved | undefined,
): Promise<Reader[]> {
  const rows = await db.selectFrom('inbox_followers').selectAll().where('about', '=', about).execute();
  const stored = rows.filter(({ following }) => following).map(({ userId, keyId }) => ({ userId, keyId }));
  if (!involved || rows.some(({ isAuthor }) => isAuthor)) return stored;

  const presumed = [
    ...involved.actors.filter(({ via }) => via !== 'import').map(readerOf),
    ...(involved.assignee ? [personReader(involved.assignee)] : []),
    ...agentWith(directory, involved.agent),
  ];
  return [...stored, ...presumed.filter((reader) => !rows.some((row) => isSame(row, reader)))];
}

/** Taking part makes one a follower, unless one has chosen not to be. */
export async function join(db: Db, about: string, reader: Reader, { isAuthor = false } = {}): Promise<void> {
  await db
    .insertInto('inbox_followers')
    .values({ ...reader, about, following: 1, isAuthor: Number(isAuthor) })
    .onConflict((taken) => taken.doNothing())
    .execute();
}

export async function setFollowing(db: Db, about: string, reader: Reader, wanted: boolean): Promise<void> {
  const following = Number(wanted);
  await db
    .insertInto('inbox_followers')
    .values({ ...reader, about, following, isAuthor: 0 })
    .onConflict((taken) => taken.columns(['about', 'userId', 'keyId']).doUpdateSet({ following }))
    .execute();
}
