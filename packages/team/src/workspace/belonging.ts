import { ToolError, type Transaction } from '@tutti/core';
import type { Person } from '@tutti/events';

type Wanted = Pick<Person, 'role' | 'projects' | 'clientId'> & { client: string | undefined };

/** The id of the client that a person is to belong to: the one named, the one that they have, or that of their projects. */
export async function clientOf(
  tx: Pick<Transaction, 'clients' | 'projects'>,
  wanted: Wanted,
): Promise<string | null> {
  const { role, projects, client } = wanted;
  if (role !== 'client') {
    if (client === undefined) return null;
    throw new ToolError('invalid_argument', 'client: only someone with the role client belongs to one.');
  }

  const limit = (await tx.projects.list()).filter(({ id }) => projects?.includes(id));
  const clientId =
    client === undefined ? (wanted.clientId ?? limit[0]?.clientId) : (await tx.clients.get(client)).id;
  if (!clientId) throw new ToolError('invalid_argument', 'client: say which client they belong to.');
  const foreign = limit.find((project) => project.clientId !== clientId);
  if (foreign) throw new ToolError('invalid_argument', `projects: ${foreign.name} is not their client's.`);
  return clientId;
}
