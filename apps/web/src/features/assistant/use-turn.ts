import { useMutation } from '@tanstack/react-query';
import type { AssistantLine } from '@tutti/server/api';
import { useEffect, useRef } from 'react';
import { ApiError } from '../../api/errors.ts';
import { linesOf, send } from '../../api/http.ts';
import { apiQuery } from '../../api/index.ts';
import { queryClient } from '../../api/query-client.ts';

export const conversationQuery = (id: string) => apiQuery('/api/assistant/conversations/:id', { id });
export const conversationsQuery = apiQuery('/api/assistant/conversations');

type Request =
  | {
      path: 'messages';
      body: { conversationId: string | undefined; text: string; model: string | undefined };
    }
  | { path: 'decisions'; body: { conversationId: string; stepId: string; approve: boolean } };

/** Sends a message or a decision, and plays what follows into the conversation's cached answer. */
export function useTurn(onBegun: (conversationId: string) => void) {
  const running = useRef<AbortController>(null);
  const stop = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  const turn = useMutation({
    async mutationFn({ path, body }: Request) {
      running.current = new AbortController();
      const { signal } = running.current;
      let id = body.conversationId;
      try {
        for await (const line of linesOf<AssistantLine>(
          await send(`/api/assistant/${path}`, { method: 'POST', body, signal }),
        )) {
          if (line.type === 'failure') throw new ApiError(line);
          if (line.type === 'begun') id = line.conversation.id;
          if (id) apply(id, line);
          if (line.type === 'begun') onBegun(line.conversation.id);
        }
      } catch (error) {
        if (!signal.aborted) throw error;
        // The server notes the stop a moment later, and this shows it until then.
        if (id)
          apply(id, {
            type: 'entry',
            index: Number.POSITIVE_INFINITY,
            entry: { type: 'notice', text: 'Stopped.' },
          });
      }
    },
    onError: (_error, { body }) =>
      body.conversationId &&
      queryClient.invalidateQueries({ queryKey: conversationQuery(body.conversationId).queryKey }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: conversationsQuery.queryKey }),
  });
  return { ...turn, stop };
}

function apply(id: string, update: Exclude<AssistantLine, { type: 'failure' }>): void {
  queryClient.setQueryData(conversationQuery(id).queryKey, (conversation) => {
    if (update.type === 'begun') return update.conversation;
    if (!conversation) return undefined;
    const { entries } = conversation;
    if (update.type === 'entry')
      return { ...conversation, entries: entries.toSpliced(update.index, 1, update.entry) };
    const extended = entries.map((entry, index) =>
      index === update.index && entry.type !== 'step' ? { ...entry, text: entry.text + update.text } : entry,
    );
    return { ...conversation, entries: extended };
  });
}
