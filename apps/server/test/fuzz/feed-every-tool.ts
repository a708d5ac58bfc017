import fc from 'fast-check';
import { expect } from 'vitest';
import { argumentsFor } from './arguments.ts';
import { INTERNAL } from './sheltered.ts';

const { TUTTI_FUZZ_SEED = '1', TUTTI_FUZZ_CALLS = '16' } = process.env;

/** Calls every tool with generated arguments, and expects a result or a clear error from each call. */
export async function feedEveryTool({ tutti, tools, url }) {
  const calls = tools.map(({ server, name, inputSchema }, index) => {
    const sampling = { seed: Number(TUTTI_FUZZ_SEED) * 1_000 + index, numRuns: Number(TUTTI_FUZZ_CALLS) };
    return fc.sample(argumentsFor(inputSchema, { url }), sampling).map((args) => ({ server, name, args }));
  });

  const faults = [];
  const answering = new Set();
  async function feed({ server, name, args }, headers) {
    const body = JSON.stringify(args);
    const response = await tutti.request(`/api/tools/${server}/${name}`, { method: 'POST', body, headers });
    const { error } = await response.json();
    if (response.ok) answering.add(name);
    else if (error.code === 'internal' || INTERNAL.test(error.message))
      faults.push(`${name} ${body.replaceAll(/(.)\1{20,}/g, '$1…')}: ${error.message.slice(0, 300)}`);
  }

  // The tools take turns, so that each meets what the others have made.
  for (const turn of calls[0].keys()) {
    const { key } = await tutti.call('workspace', 'create-api-key', { name: 'Fuzzer', kind: 'agent' });
    for (const call of calls.map((own) => own[turn])) {
      const isAgentsToo = call.server === 'agent-runs' || turn % 8 === 0;
      if (isAgentsToo) await feed(call, { Authorization: `Bearer ${key}` });
      await feed(call);
    }
  }

  expect(faults).toEqual([]);
  expect(await tutti.call('workspace', 'list-parked-events')).toMatchObject({ parked: [] });
  // Arguments that never got past validation would prove little.
  expect(answering.size / tools.length).toBeGreaterThan(0.7);
}
