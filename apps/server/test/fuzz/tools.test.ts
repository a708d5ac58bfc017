import { it } from 'vitest';
import { feedEveryTool } from './feed-every-tool.ts';
import { floodEveryDoor } from './flood-every-door.ts';
import { inShelter } from './sheltered.ts';

it('gives a result or a clear error for any arguments to any tool', { timeout: 900_000 }, () =>
  inShelter({}, feedEveryTool),
);

it(
  'answers oversized, deep and odd values at every tool and endpoint with no 5xx',
  { timeout: 900_000 },
  () => inShelter({}, floodEveryDoor),
);
