import type { Changes, Transaction } from '@tutti/core';
import type { Client } from '@tutti/events';

/** Edits a client, and gives its projects its new name. */
export async function changeClient(
  tx: Pick<Transaction, 'clients' | 'projects'>,
  before: Client,
  changes: Changes<Omit<Client, 'id' | 'version'>>,
): Promise<Client> {
  const client = await tx.clients.update(before, changes);
  for (const project of await tx.projects.list()) {
    if (project.clientId === client.id) await tx.projects.update(project, { client: client.id });
  }
  return client;
}
