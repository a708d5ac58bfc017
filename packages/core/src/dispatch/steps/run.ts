import type { Call, Handler, ValidCall, Work } from '../call.ts';

/** The one step in which a built-in and an outside tool differ. */
export function run(next: Handler<{ call: Call; work: Work }>): Handler<ValidCall> {
  return async (call) => {
    try {
      return await next({ call, work: await call.binding.run(call) });
    } finally {
      for (const tidy of call.atEnd.toReversed())
        await tidy().catch((err: unknown) => call.kernel.log.warn({ err }, 'A call was not tidied up after'));
    }
  };
}
