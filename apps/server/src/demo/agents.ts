import { randomUUID } from 'node:crypto';
import { OWNER, ToolError } from '@tutti/core';
import { AGENTS, CHECK_FINISHED_RUNS, JOBS, type Job } from './agent-script.ts';
import type { Player, Stage } from './stage.ts';

export type Agent = (typeof AGENTS)[number] & { keyId: string };

/** About an hour and a half each. */
const JOBS_EACH = 40;
/** So many runs are left for whoever is watching to review. */
const KEPT_IN_REVIEW = 3;

export async function hireAgents(stage: Stage): Promise<Agent[]> {
  await stage.as(OWNER)('set-dollar-rate', { perDollar: 0.92 });
  const agents = [];
  for (const agent of AGENTS) {
    const person = stage.as(agent.userId);
    const { id: keyId } = await person('create-api-key', { name: agent.name, kind: 'agent', role: 'member' });
    await person('set-agent-limit', { keyId, period: 'run', maxUsd: agent.maxRunUsd });
    agents.push({ ...agent, keyId });
  }
  return agents;
}

/** One request to the agent's model. */
function think(stage: Stage, agent: Player, { model }: Agent, effort = 1) {
  return agent('report-usage', {
    model,
    inputTokens: effort * stage.between(2_000, 9_000),
    cachedInputTokens: effort * stage.between(30_000, 90_000),
    outputTokens: effort * stage.between(600, 3_000),
  });
}

/** An hour of a past day, in which an agent writes a story's tests and is reviewed. Some are sent back first. */
export async function playPastRun(
  stage: Stage,
  hired: Agent,
  { day, hour, storyId }: { day: string; hour: number; storyId: string },
): Promise<void> {
  const person = stage.as(hired.userId);
  const { title } = await person('get-story', { storyId });
  const { id: taskId } = await person('create-task', {
    title: `More tests: ${title}`,
    storyId,
    labels: ['tests'],
  });
  const decisions = stage.chance(0.2) ? (['send-back', 'accept'] as const) : (['accept'] as const);
  for (const [attempt, decision] of decisions.entries()) {
    const agent = stage.asAgent(hired, randomUUID());
    await stage.at(day, hour + attempt / 2);
    await agent('claim-task', { taskId });
    await stage.at(day, hour + attempt / 2 + stage.between(8, 25) / 60);
    await think(stage, agent, hired, stage.between(8, 18));
    const { runId } = await agent('finish-run', {
      summary: `Added ${stage.between(4, 15)} tests, and all pass.`,
    });
    const note = decision === 'send-back' ? 'The error paths have no tests yet.' : '';
    await person('review-run', { runId, decision, note });
  }
}

/** The agents at work now, side by side, until the curtain falls. */
export async function playAgents(stage: Stage, agents: readonly Agent[]): Promise<void> {
  await stage.as(OWNER)('create-workflow', CHECK_FINISHED_RUNS);
  let taken = 0;
  const working = agents.map(async (hired, place) => {
    await stage.pause(0.5 + place);
    for (let count = 0; count < JOBS_EACH; count++) {
      const job = JOBS[taken++ % JOBS.length];
      // Whoever is watching may have stopped the run, or moved or deleted its task.
      if (job) await doJob(stage, hired, job).catch(unlessRefused);
      await stage.pause(count < 2 ? 5 : stage.between(30, 90));
      await reviewOldest(stage).catch(unlessRefused);
    }
  });
  // Each must have left the stage before the workspace closes.
  await Promise.allSettled(working);
  await Promise.all(working);
}

export function unlessRefused(error: unknown): void {
  if (!(error instanceof ToolError)) throw error;
}

async function doJob(
  stage: Stage,
  hired: Agent,
  { title, steps, question, loops, summary }: Job,
): Promise<void> {
  const [person, agent] = [stage.as(hired.userId), stage.asAgent(hired, randomUUID())];
  const sprintId = (await person('sprint-board', { limit: 1 })).sprint?.id;
  const { id: taskId } = await person('create-task', { title, sprintId, labels: ['chore'] });
  await agent('claim-task', { taskId });

  for (const [index, [text, call]] of steps.entries()) {
    await agent('report-progress', { text });
    await call?.(agent);
    await think(stage, agent, hired, 2);
    await stage.pause(stage.between(3, 5));
    if (index === 0 && question) await askAndWait(stage, hired, agent, question);
  }
  if (loops) await loopToTheLimit(stage, hired, agent);
  await agent('finish-run', {
    summary,
    links: [`https://git.example/harbour-shop/pull/${stage.between(200, 900)}`],
  });
}

/** The owner's questions are left to whoever is watching. */
async function askAndWait(
  stage: Stage,
  { userId }: Agent,
  agent: Player,
  asked: NonNullable<Job['question']>,
) {
  const { id: questionId } = await agent('ask-person', asked);
  if (userId !== OWNER) {
    await stage.pause(25);
    await stage
      .as(userId)('answer-question', { questionId, answer: asked.options[0] ?? '' })
      .catch(unlessRefused);
  }
  while ((await agent('wait-for-answer', { questionId, timeoutSeconds: 600 })).status === 'waiting')
    await stage.pause(1);
}

const LONGEST_LOOP = 60;

/** Its person lets it go on after three minutes, unless whoever is watching does so first. */
async function loopToTheLimit(stage: Stage, hired: Agent, agent: Player): Promise<void> {
  for (let round = 1; round <= LONGEST_LOOP; round++) {
    await agent('report-progress', { text: `Still failing. Running the test again, attempt ${round + 1}` });
    const { status, runId } = await think(stage, agent, hired, 8);
    await stage.pause(2);
    if (status !== 'stopped') continue;

    for (let waited = 0; waited < 180; waited += 10) {
      await stage.pause(10);
      if ((await agent('who-am-i', {})).run?.status !== 'stopped') return;
    }
    await stage.as(hired.userId)('resume-run', { runId });
    return;
  }
}

async function reviewOldest(stage: Stage): Promise<void> {
  const { runs } = await stage.as(OWNER)('list-runs', { needsReview: true });
  const oldest = runs.slice(KEPT_IN_REVIEW).at(-1);
  if (oldest) await stage.as('priya')('review-run', { runId: oldest.id, decision: 'accept' });
}
