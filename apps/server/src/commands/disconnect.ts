import { messageOf } from '@tutti/store';
import { type ClientName, TITLES } from '../clients/names.ts';
import { forgetConnection, keepConnection, readConnection } from '../connect/connection.ts';
import { filesWithout } from '../connect/plan.ts';
import { revoke } from '../connect/reach.ts';
import { say } from '../connect/terminal.ts';

export async function disconnect(client: ClientName): Promise<void> {
  const connection = await readConnection(client);
  if (!connection) return say(`${TITLES[client]} is not connected. Nothing was changed.`);

  const files = (await filesWithout(connection)).filter(({ hasChanged }) => hasChanged);
  for (const file of files) await file.save();
  say(files.map(({ path }) => `Took Tutti out of ${path}.`).join('\n'));

  const { keyId } = connection;
  try {
    await revoke(connection);
  } catch (cause) {
    await keepConnection(client, { ...connection, files: [] });
    throw new Error(
      `${messageOf(cause)} ${keyId} is not revoked yet: disconnect again later, or revoke it in Settings › Agents.`,
      { cause },
    );
  }
  await forgetConnection(client);
  say(`${TITLES[client]} is disconnected, and ${keyId} is revoked. Restart it if it is open.`);
}
