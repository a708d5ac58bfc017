import { isDeepStrictEqual } from 'node:util';
import { isSpecType, ProtocolError, type RequestMethod } from '@modelcontextprotocol/client';
import { type Result, shortened } from '@tutti/core';
import { z } from 'zod';

const MOST_PAGES = 100;

const Fields = z.record(z.string(), z.unknown());
const Items = z.array(z.unknown()).nullish();

/** A page as any server sends it. Its items are judged one by one, so that a faulty one costs only itself. */
export const Page = z.looseObject({ nextCursor: z.string().nullish() });
type Page = z.infer<typeof Page>;

interface List {
  key: string;
  isValid: (item: unknown) => boolean;
}

export const LISTS: Partial<Record<RequestMethod, List>> = {
  'tools/list': { key: 'tools', isValid: isSpecType.Tool },
  'prompts/list': { key: 'prompts', isValid: isSpecType.Prompt },
  'resources/list': { key: 'resources', isValid: isSpecType.Resource },
  'resources/templates/list': { key: 'resourceTemplates', isValid: isSpecType.ResourceTemplate },
};

/** All of a list, as one page that strict clients accept. */
export async function wholeList(
  { key, isValid }: List,
  pageAt: (cursor: string | undefined) => Promise<Page>,
  complain: (text: string) => void,
): Promise<Result> {
  const items = (await allItems(key, pageAt)).flatMap((given) => {
    const item = key === 'tools' ? mendedTool(withoutNulls(given)) : withoutNulls(given);
    if (isValid(item)) return [item];
    complain(
      `(Tutti) One of its ${key} is malformed, and left out: ${shortened(JSON.stringify(given), 300)}`,
    );
    return [];
  });
  return { [key]: items };
}

/**
 * By the protocol, "" is a cursor like any other. Many servers mean the end by it, and given it, they
 * refuse it or begin again.
 */
async function allItems(
  key: string,
  pageAt: (cursor: string | undefined) => Promise<Page>,
): Promise<unknown[]> {
  const pages = new Map<string | undefined, unknown[]>();
  let cursor: string | undefined;
  while (!pages.has(cursor) && pages.size < MOST_PAGES) {
    const mayBeEnd = cursor === '';
    const page: Page = await pageAt(cursor).catch((error: unknown) => {
      if (mayBeEnd && error instanceof ProtocolError) return {};
      throw error;
    });
    const items = Items.parse(page[key]) ?? [];
    if (mayBeEnd && isDeepStrictEqual(items, pages.get(undefined))) break;
    pages.set(cursor, items);
    cursor = page.nextCursor ?? undefined;
  }
  return [...pages.values()].flat();
}

/** Arguments are always an object, whether or not their schema says so. */
function mendedTool({ inputSchema, outputSchema, ...tool }: Result): Result {
  return {
    ...tool,
    inputSchema: { ...withoutNulls(inputSchema), type: 'object' },
    ...(outputSchema !== undefined && { outputSchema: withoutNulls(outputSchema) }),
  };
}

/** Some languages write null for a field that is not there. */
function withoutNulls(value: unknown): Result {
  return Object.fromEntries(
    Object.entries(Fields.safeParse(value).data ?? {}).filter(([, field]) => field !== null),
  );
}
