import { SECRET_NAME, withoutPasswords } from '@tutti/events';
import { z } from 'zod';
import { useUnsent } from '../../../api/index.ts';
import { withoutSecrets } from '../kept/history.ts';
import type { Offer } from '../offers.ts';
import { Arguments, readArguments } from './fields.ts';

/** `json` is for text that cannot be read yet. */
const Unsent = z.object({ args: Arguments.optional(), json: z.string().optional() });

/** The arguments that were typed for an offer and not sent with success, less any secret. */
export function useUnsentArguments(offer: Offer) {
  const [unsent, keep] = useUnsent(`arguments of ${offer.server} ${offer.kind} ${offer.name}`, Unsent);
  const keepArguments = (args: Arguments) => keep({ args: withoutSecrets(offer, args) });

  function keepJson(json: string): void {
    const parsed = readArguments(json);
    if (parsed.error === undefined) return keepArguments(parsed.args);
    const names = json.match(/[\w-]+/g) ?? [];
    const mayHoldSecret = names.some((name) => offer.secrets.includes(name) || SECRET_NAME.test(name));
    if (!mayHoldSecret && withoutPasswords(json) === json) keep({ json });
  }

  return { ...unsent, keepArguments, keepJson, forget: () => keep(undefined) };
}
