import { OWNER } from '@tutti/core';
import { addressOf } from '../setup/address.ts';
import { PublicUrl } from '../setup/config.ts';
import { localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';

export async function invite(userId: string | undefined, options: WorkspaceOptions & { url?: string }) {
  await using workspace = await openWorkspace(options);
  const { suite } = workspace;
  const address = options.url ?? (await addressOf(workspace));
  if (!PublicUrl.safeParse(address).success)
    throw new Error('--url must be an address such as https://tutti.example.com.');

  const caller = await localCaller(suite, 'cli');
  const args = { userId: userId ?? OWNER };
  const outcome = await suite.call({ server: 'workspace', tool: 'invite-person', args, caller });
  if (!outcome.ok) throw outcome.error;
  const link = new URL(String(outcome.result.path), address);
  process.stdout.write(
    `${String(outcome.result.userId)} can choose a password at\n\n  ${link.href}\n\nThe link works once, for 7 days.\n`,
  );
}
