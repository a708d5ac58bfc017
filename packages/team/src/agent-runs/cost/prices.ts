import { ModelPrice } from '@tutti/events';
import { microsOf } from '../../shared/dollars.ts';
import type { Db } from '../context.ts';
import type { Tokens } from '../migrations.ts';

export const readPrice = (json: string | null) => (json === null ? null : ModelPrice.parse(JSON.parse(json)));

/** A price is in dollars for a million tokens, which is millionths of a dollar for one. */
export function costAt(price: ModelPrice, { input, cachedInput, cacheWrite, output }: Tokens): number {
  return Math.round(
    input * price.input +
      cachedInput * price.cachedInput +
      cacheWrite * price.cacheWrite +
      output * price.output,
  );
}

/** Gives what a request costs: by an admin's price for its model, or else by the list price, or else null. */
export async function loadPrices(db: Db) {
  const rows = await db.selectFrom('agent_prices').selectAll().execute();
  const own = new Map(rows.map(({ model, price }) => [model, readPrice(price)]));
  const { calcPrice } = await import('@pydantic/genai-prices');

  return (model: string, tokens: Tokens, timestamp: Date): number | null => {
    const price = own.get(model.toLowerCase());
    if (price) return costAt(price, tokens);
    const usage = {
      input_tokens: tokens.input + tokens.cachedInput + tokens.cacheWrite,
      cache_read_tokens: tokens.cachedInput,
      cache_write_tokens: tokens.cacheWrite,
      output_tokens: tokens.output,
    };
    const listed = calcPrice(usage, model, { timestamp });
    return listed && microsOf(listed.total_price);
  };
}
