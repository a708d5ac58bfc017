import { definePrompt } from '@tutti/core';

export const standupPrompt = definePrompt({
  name: 'daily-standup',
  description: "Finish my standup from the board's draft, and tell me what the team is up to.",
  instructions: `Help me with today's standup.

1. Show me the draft, and ask what it misses. It knows only the board and the builds.
2. Ask whether each listed blocker really holds me up; a failing build may not.
3. Once I agree, record it with log-standup, in my words.
4. Then tell me in a few lines what the others said today, and where I could help.`,
  gather: async ({ projectName }, read) => ({
    draft: await read('standup-notes', 'draft-standup', { projectName }),
    team: await read('standup-notes', 'get-standup-history', { projectName, days: 1 }),
    blockers: await read('standup-notes', 'list-blockers', { projectName }),
  }),
});
