import type { RunningTutti } from '../apps/server/test/tutti-process.ts';

/** Makes an agent's key, and gives a way to call any tool with it over HTTP. */
export async function hire(tutti: RunningTutti, name: string, userId?: string) {
  const { id, key } = await tutti.call('workspace', 'create-api-key', {
    name,
    userId,
    kind: 'agent',
    role: 'member',
  });
  const at =
    (server: string) =>
    async (tool: string, input = {}) => {
      const response = await tutti.request(`/api/tools/${server}/${tool}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${key}` },
        body: JSON.stringify(input),
      });
      return JSON.parse(await response.text());
    };
  return { keyId: id, board: at('scrum-board'), run: at('agent-runs'), time: at('time-tracking') };
}
