import { useQuery } from '@tanstack/react-query';
import { z } from 'zod';
import { readAnyTool, useServers } from '../../../api/index.ts';
import type { Call } from '../connection/use-calls.ts';
import { isOutside } from '../offers.ts';
import { Links } from './sections.ts';

const Page = z.looseObject({ nextCursor: z.string().nullish() });
const Limit = z.object({ maximum: z.int() });

/** A graph that comes in pages is a wrong picture until it is whole, so one of Tutti's own tools is asked for the rest. */
export function useWholeLinks({ offer, args }: Call, result: unknown, field: string) {
  const first = Page.parse(result);
  const isPaged = Boolean(first.nextCursor ?? args.cursor);
  const limit = Limit.safeParse(offer.inputSchema.properties.limit).data?.maximum;
  const server = useServers().find(({ name }) => name === offer.server);
  const isAsked = isPaged && limit !== undefined && server !== undefined && !isOutside(server);
  const { data, isLoading } = useQuery({
    queryKey: ['whole links', offer.server, offer.name, args, first, field, limit],
    async queryFn({ signal }) {
      const page = Page.parse(
        await readAnyTool(offer.server, offer.name, { ...args, cursor: undefined, limit }, signal),
      );
      return { links: Links.parse(page[field]), isWhole: !page.nextCursor };
    },
    enabled: isAsked,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
  return { links: data?.links, isWhole: data?.isWhole ?? !isPaged, isLoading };
}
