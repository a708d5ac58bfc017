import { counted } from '@tutti/core';
import { addCard, cardsOf, changeCard } from './cards.ts';
import type { Reader, Tx } from './context.ts';
import { FORMATS } from './formats.ts';
import type { Tables } from './migrations.ts';
import type { Retro } from './retros.ts';

type Failure = Tables['retro_failures'];

/** The failed builds that are on no card yet: those of this sprint, and those from between sprints. */
export async function waitingFailures({ db }: Reader, projectId: string, sprintId: string | null) {
  const failures = await db
    .selectFrom('retro_failures')
    .selectAll()
    .where('itemId', 'is', null)
    .where('projectId', '=', projectId)
    .where((eb) => eb('sprintId', 'is', null).or('sprintId', '=', sprintId ?? ''))
    .orderBy('seq')
    .execute();
  const branches = [...new Set(failures.map(({ branch }) => branch))];
  return branches.map((name) => ({
    branch: name,
    failures: failures.filter(({ branch }) => branch === name),
  }));
}

export function describeFailures(branch: string, failures: readonly Failure[]): string {
  const detail = failures.at(-1)?.detail;
  if (failures.length === 1) return `The build failed on ${branch}, at ${detail}`;
  return `The build failed ${counted(failures.length, 'time')} on ${branch}, last at ${detail}`;
}

/** Puts waiting failures on the retro. A branch that fails again updates its card, and gets no second. */
export async function raiseFailures(tx: Tx, retro: Retro): Promise<void> {
  const cards = await cardsOf(tx, retro.id);
  const inRetro = tx.db.selectFrom('retro_items').select('id').where('retroId', '=', retro.id);
  for (const { branch, failures } of await waitingFailures(tx, retro.projectId, retro.sprintId)) {
    const ofBranch = tx.db
      .selectFrom('retro_failures')
      .selectAll()
      .where('branch', '=', branch)
      .orderBy('seq');
    const earlier = await ofBranch.where('itemId', 'in', inRetro).execute();
    const content = describeFailures(branch, [...earlier, ...failures]);

    const existing = cards.find(({ id }) => id === earlier.at(-1)?.itemId);
    const category = FORMATS[retro.format].home.problem;
    const card = existing
      ? await changeCard(tx, existing, { content })
      : await addCard(tx, retro, { category, content, source: 'build', author: null });
    for (const { seq } of failures) {
      await tx.db.updateTable('retro_failures').set({ itemId: card.id }).where('seq', '=', seq).execute();
    }
  }
}
