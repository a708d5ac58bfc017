import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ToolError } from '@tutti/wording';
import type { Confinement } from '@tutti/workbench';
import { z } from 'zod';
import { readJson } from '../shared/syntax/json.ts';
import type { Bottleneck } from './bottleneck.ts';

const HOT_PERCENT = 5;
const LISTED_PERCENT = 1;
const NOT_WORK = new Set(['(root)', '(idle)', '(program)']);

const Profile = z.object({
  nodes: z.array(
    z.object({
      id: z.int(),
      callFrame: z.object({
        functionName: z.string(),
        url: z.string().default(''),
        lineNumber: z.int().default(-1),
      }),
      hitCount: z.int().default(0),
      children: z.array(z.int()).default([]),
    }),
  ),
  startTime: z.number(),
  endTime: z.number(),
  samples: z.array(z.int()).default([]),
  timeDeltas: z.array(z.number()).default([]),
});
type Profile = z.infer<typeof Profile>;

/** Microseconds by node. A sample lasts until the next one. Without samples, each hit is an equal share. */
function selfTimes({ nodes, samples, timeDeltas, startTime, endTime }: Profile): Map<number, number> {
  const count = samples.length || nodes.reduce((sum, { hitCount }) => sum + hitCount, 0);
  const interval = (endTime - startTime) / Math.max(count, 1);
  const times = new Map(nodes.map(({ id, hitCount }) => [id, samples.length > 0 ? 0 : hitCount * interval]));
  for (const [index, id] of samples.entries()) {
    times.set(id, (times.get(id) ?? 0) + Math.max(timeDeltas[index + 1] ?? timeDeltas[index] ?? interval, 0));
  }
  return times;
}

export function hotFunctions(profilePath: string, files: Confinement): Bottleneck[] {
  const profile = readJson(
    files,
    files.file(profilePath, { field: 'profilePath' }),
    'a V8 CPU profile',
    Profile,
  );
  const parents = new Map(
    profile.nodes.flatMap((node) => node.children.map((child) => [child, node] as const)),
  );
  const times = selfTimes(profile);

  const functions = new Map<
    string,
    Profile['nodes'][number]['callFrame'] & { self: number; total: number }
  >();
  const entryOf = ({ callFrame }: Profile['nodes'][number]) => {
    const key = `${callFrame.functionName} ${callFrame.url} ${callFrame.lineNumber}`;
    const entry = functions.get(key) ?? { ...callFrame, self: 0, total: 0 };
    functions.set(key, entry);
    return entry;
  };
  for (const node of profile.nodes) {
    const time = times.get(node.id) ?? 0;
    if (time === 0) continue;
    entryOf(node).self += time;
    const stack = new Set([node]);
    for (const frame of stack) stack.add(parents.get(frame.id) ?? frame);
    // A function that recurses is on the stack many times, and counts once.
    for (const entry of new Set([...stack].map(entryOf))) entry.total += time;
  }

  const working = [...functions.values()].filter(({ functionName }) => !NOT_WORK.has(functionName));
  const busy = working.reduce((sum, { self }) => sum + self, 0);
  if (busy === 0)
    throw new ToolError(
      'invalid_argument',
      `${profilePath} holds no samples of running code. Record it for longer.`,
    );
  const inMs = (microseconds: number) => Math.round(microseconds / 100) / 10;
  return working
    .toSorted((a, b) => b.self - a.self)
    .filter(({ self }, rank) => self > 0 && (rank < 5 || (self / busy) * 100 >= LISTED_PERCENT))
    .map(({ functionName, url, lineNumber, self, total }) => {
      const value = Math.round((self / busy) * 1_000) / 10;
      const name = functionName || '(anonymous)';
      const path = url.startsWith('file:///') ? fileURLToPath(url) : url;
      return {
        file: isAbsolute(path) ? files.shown(path) : path,
        line: lineNumber + 1,
        function: name,
        severity: value >= HOT_PERCENT ? 'warning' : 'info',
        rule: 'hot-function',
        message: `${name} takes ${value}% of the busy time itself: ${inMs(self)} ms, or ${inMs(total)} ms with what it calls.`,
        metric: 'self time in percent',
        value,
        threshold: HOT_PERCENT,
        selfMs: inMs(self),
        totalMs: inMs(total),
      };
    });
}
