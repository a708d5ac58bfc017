import { useMutation } from '@tanstack/react-query';
import type { Entry } from '@tutti/assistant';
import type { AssistantLine } from '@tutti/server/api';
import { useEffect, useRef, useState } from 'react';
import { ApiError } from '../../api/errors.ts';
import { linesOf, send } from '../../api/http.ts';
import { apiQuery } from '../../api/index.ts';
import { queryClient } from '../../api/query-client.ts';

export const conversationQuery = (id: string) => apiQuery('/api/assistant/conversations/:id', { id });
export const conversationsQuery = apiQuery('/api/assistant/conversations');

export type Secrets = Partial<Record<string, Record<string, unknown>>>;

type Request =
  | {
      path: 'messages';
      body: { conversationId: string | undefined; text: string; model: string | undefined };
      /** Tutti has stored the message. */
      onTaken: () => void;
    }
  | { path: 'decisions'; body: { conversationId: string; stepId: string; approve: boolean } };

/** Sends a message or a decision, and plays what follows into the conversation's cached answer. */
export function useTurn(onBegun: (conversationId: string) => void) {
  const running = useRef<AbortController>(null);
  /** The secret fields of steps' results, which last only as long as the page. */
  const [secrets, setSecrets] = useState<Secrets>({});
  const stop = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  const turn = useMutation({
    async mutationFn(request: Request) {
      const { path, body } = request;
      running.current = new AbortController();
      const { signal } = running.current;
      let id = body.conversationId;
      try {
        for await (const line of linesOf<AssistantLine>(
          await send(`/api/assistant/${path}`, { method: 'POST', body, signal }),
        )) {
          if (line.type === 'failure') throw new ApiError(line);
          if (line.type === 'begun') id = line.conversation.id;
          if (line.type === 'secret') setSecrets((earlier) => ({ ...earlier, [line.stepId]: line.fields }));
          else if (id) apply(id, line);
          if (line.type !== 'begun') continue;
          if (request.path === 'messages') request.onTaken();
          onBegun(line.conversation.id);
        }
      } catch (error) {
        if (!signal.aborted) throw error;
        // The server notes the stop a moment later. Only it can tell how a step that was running ended.
        const entries = id && queryClient.getQueryData(conversationQuery(id).queryKey)?.entries;
        if (id && entries && !entries.some(isAtWork))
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
  return { ...turn, stop, secrets };
}

const isAtWork = (entry: Entry) => entry.type === 'step' && ['queued', 'running'].includes(entry.state);

/** Whether the server is still at a turn, which ends with a reply, a notice or a step that waits. */
export function isUnderWay(entries: readonly Entry[]): boolean {
  const last = entries.at(-1)?.type;
  const waits = entries.some((entry) => entry.type === 'step' && entry.state === 'waiting');
  return !waits && (last === 'person' || last === 'step');
}

function apply(id: string, update: Exclude<AssistantLine, { type: 'failure' | 'secret' }>): void {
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
