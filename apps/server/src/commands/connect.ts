import { hostname } from 'node:os';
import { messageOf } from '@tutti/store';
import type { Wishes } from '../clients/joining.ts';
import { type ClientName, TITLES } from '../clients/names.ts';
import { type Connection, keepConnection, readConnection } from '../connect/connection.ts';
import { describeChanges, type Plan, planConnection } from '../connect/plan.ts';
import { NoAnswer, overHttp, type Reach, reach, revoke } from '../connect/reach.ts';
import { amountIn, askAmount, confirm, say } from '../connect/terminal.ts';

export interface ConnectOptions {
  url?: string;
  maxRunUsd?: string;
  yes?: boolean;
  data?: string;
  config?: string;
}

/** Stands for the key until the person has agreed, and it is made. */
const KEY_TO_COME = 'tutti_key_to_come';

export async function connect(client: ClientName, options: ConnectOptions): Promise<void> {
  const title = TITLES[client];
  const maxRunUsd = options.maxRunUsd === undefined ? undefined : amountIn(options.maxRunUsd);
  if (options.maxRunUsd !== undefined && maxRunUsd === undefined)
    throw new Error('--max-run-usd must be a number of dollars, such as 5 or 0.50.');

  await using tutti = await reach(options);
  const { url } = tutti;
  const earlier = await readConnection(client);
  // One Tutti's key is not shown to another.
  const isSame =
    earlier && (earlier.url === url || (tutti.local && earlier.local?.data === tutti.local.data));
  const standing = isSame ? await tutti.standingOf(earlier.key) : undefined;
  const key = standing && earlier ? earlier.key : KEY_TO_COME;
  const plan = await planConnection(client, url, key, earlier);
  const isNewLimit = maxRunUsd !== undefined && maxRunUsd !== standing?.maxRunUsd;
  if (standing && plan.changing.length === 0 && !isNewLimit) {
    const check = await checkConnection(url, key);
    return say(
      `${title} is connected already, with ${standing.keyId}. Nothing was changed.`,
      check,
      withoutUsage(title, url, plan),
      plan.nextStep,
    );
  }

  const { missing } = standing ? { missing: [] } : await tutti.missingRates();
  say(
    `This connects ${title} to ${url}, as an agent with a member's role.`,
    earlier && !isSame && `It leaves ${earlier.url}, where its key is revoked.`,
    describeChanges(plan, key),
    whatIsSent(title),
    withoutUsage(title, url, plan),
  );
  const name = `${title} on ${hostname()}`.slice(0, 200);
  const wishes: Wishes = { name, keyId: standing?.keyId, maxRunUsd, dollarRates: [] };
  if (!options.yes) {
    if (!process.stdin.isTTY)
      throw new Error('Nothing was changed. Add --yes to make this change without a terminal.');
    if (!standing)
      wishes.maxRunUsd ??= await askAmount(
        'Stop a run once it has cost how many US dollars? (Enter for no limit)',
      );
    for (const { projectId, projectName, currency } of missing) {
      const perDollar = await askAmount(
        `Models are priced in US dollars. For ${projectName}, how many ${currency} is one? (Enter to skip)`,
      );
      if (perDollar) wishes.dollarRates.push({ projectId, perDollar });
    }
    if (!(await confirm('Make this change?'))) return say('Nothing was changed.');
  }

  const joined = standing && !isNewLimit ? { id: standing.keyId, key } : await tutti.join(wishes);
  const check = await install(client, tutti, { keyId: joined.id, key: joined.key ?? key }, earlier);
  if (earlier && !isSame)
    await revoke(earlier).catch((cause: unknown) =>
      say(`${messageOf(cause)} Revoke ${earlier.keyId} there yourself.`),
    );

  const limit = wishes.maxRunUsd ?? standing?.maxRunUsd;
  const unconverted = missing.filter(
    ({ projectId }) => !wishes.dollarRates.some((rate) => rate.projectId === projectId),
  );
  say(
    `${title} is connected, with ${joined.id}. ${limit ? `Its limit is $${limit} for a run.` : 'Its runs have no cost limit.'} Restart it if it is open.`,
    check,
    unconverted.length > 0 &&
      `Usage stays unconverted in ${unconverted.map(({ projectName }) => projectName).join(', ')} until you set a dollar rate on the Budget page.`,
    plan.nextStep,
  );
}

/** Saves the settings, and gives the result of the check. A new key that came to nothing is revoked. */
async function install(
  client: ClientName,
  tutti: Reach,
  { keyId, key }: Pick<Connection, 'keyId' | 'key'>,
  earlier: Connection | undefined,
): Promise<string> {
  const { url, local } = tutti;
  const prepare = async () => {
    const check = await checkConnection(url, key);
    // The client may have saved its settings while the person was reading.
    const plan = await planConnection(client, url, key, earlier);
    await keepConnection(client, { url, keyId, key, local, files: plan.files.map(({ changed }) => changed) });
    return { check, plan };
  };
  const { check, plan } = await prepare().catch(async (cause: unknown) => {
    if (key !== earlier?.key) await tutti.leave(key);
    throw cause;
  });
  for (const file of plan.changing) await file.save();
  return check;
}

/** Tries the key at the address that the client will use. */
async function checkConnection(url: string, key: string): Promise<string> {
  try {
    if (await overHttp(url).standingOf(key)) return `Checked: Tutti answers at ${url}, and knows the key.`;
  } catch (cause) {
    if (cause instanceof NoAnswer)
      return `${cause.message} Start it with "tutti serve". Until then the client works as before.`;
    throw cause;
  }
  throw new Error(
    `The Tutti at ${url} serves another workspace. Name its folder with --data, or join it with --url.`,
  );
}

function whatIsSent(title: string): string {
  return `From every session, in any folder, ${title} will send Tutti its usage each second, and a hook for each prompt and tool. These can carry prompts, commands and the contents of files. Tutti keeps only ids, models, token counts, cost and times.`;
}

function withoutUsage(title: string, url: string, { otherTelemetry }: Plan): string | undefined {
  return (
    otherTelemetry &&
    `${title} sends its telemetry elsewhere (${otherTelemetry}), and that stays as it is. So Tutti gets no usage, and no cost limit can stop a run, until your collector forwards the logs to ${url}/otlp with this agent's key. Or take that setting out, and connect again.`
  );
}
