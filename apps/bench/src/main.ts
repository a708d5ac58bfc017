import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { z } from 'zod';
import { type Benchmark, print } from './measure.ts';

const folder = new URL('benchmarks/', import.meta.url);
const known = readdirSync(folder).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const firstOption = asked.findIndex((arg) => arg.startsWith('--'));
const options = firstOption === -1 ? [] : asked.splice(firstOption);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  process.stderr.write(`There is no benchmark ${unknown}. There are: ${known.join(', ')}.\n`);
  process.exit(1);
}

const Module = z.object({ default: z.custom<Benchmark>((value) => typeof value === 'function') });

print(`${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  print(`\n# ${name} (load average ${loadavg()[0]?.toFixed(1)})`);
  await Module.parse(await import(new URL(`${name}.ts`, folder).href)).default(options);
}
