import { TooManyRequests } from '@tutti/core';
import type { RateLimiterMemory } from 'rate-limiter-flexible';

/** Gives a function that counts a request by someone, and refuses those past the limit. Each node counts its own. */
export function rateLimit(perMinute: number, what: string): (who: string) => Promise<void> {
  let limiter: Promise<RateLimiterMemory> | undefined;
  return async (who) => {
    limiter ??= import('rate-limiter-flexible').then(
      (library) => new library.RateLimiterMemory({ points: perMinute, duration: 60 }),
    );
    const { consumedPoints, msBeforeNext } = await (await limiter).penalty(who);
    if (consumedPoints > perMinute)
      throw new TooManyRequests(`The limit is ${perMinute} ${what} a minute.`, msBeforeNext);
  };
}
