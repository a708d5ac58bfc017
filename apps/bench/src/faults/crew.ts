import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Dice } from './dice.ts';
import { type Node, Refusal } from './processes.ts';
import { type Job, TERMS } from './terms.ts';
import { until } from './until.ts';

const AGENTS = 2;
const Created = z.object({ id: z.string() });
const Heard = z.object({ answer: z.string().nullable() });

/** Makes the agents' project, and gives the key that they share. */
export async function hire(node: Node): Promise<string> {
  await node.call('project-economics', 'set-budget', {
    projectName: TERMS.agentsProject,
    totalBudget: 1_000_000,
    currency: 'USD',
  });
  const made = await node.call('workspace', 'create-api-key', { name: 'Agent', kind: 'agent' });
  return z.object({ key: z.string() }).parse(made).key;
}

/** Agents on one key, each of which claims, spends, asks and finishes, and repeats a call until it is answered. */
export class Crew implements Disposable {
  readonly jobs: Job[] = [];
  readonly complaints: string[] = [];
  readonly #nodes: readonly Node[];
  readonly #key: string;
  #working = AGENTS;
  #isEnding = false;
  #isAbandoned = false;

  constructor(nodes: readonly Node[], key: string, dice: Dice) {
    this.#nodes = nodes;
    this.#key = key;
    for (let n = 0; n < AGENTS; n++) void this.#keepWorking(`agent-${n}`, dice.fork());
  }

  /** Lets each agent finish its last job. */
  finish(): Promise<void> {
    this.#isEnding = true;
    return until('every agent has finished', () => this.#working === 0);
  }

  [Symbol.dispose](): void {
    this.#isEnding = true;
    this.#isAbandoned = true;
  }

  async #keepWorking(agent: string, dice: Dice): Promise<void> {
    for (let n = 0; !this.#isEnding; n++) {
      await this.#doJob(`${agent}-${n}`, dice).catch((error: unknown) =>
        this.complaints.push(`${agent}-${n} failed: ${String(error)}`),
      );
      await sleep(dice.between(0, 1_000));
    }
    this.#working--;
  }

  async #doJob(name: string, dice: Dice): Promise<void> {
    const asAgent = { Authorization: `Bearer ${this.#key}`, 'X-Tutti-Run': name };
    const send = (server: string, tool: string, args: object, headers = {}) =>
      this.#send(
        `/api/tools/${server}/${tool}`,
        { method: 'POST', body: JSON.stringify(args), headers },
        dice,
      );
    const once = (tool: string) => ({ idempotencyKey: `${name} ${tool}` });

    let micros = 0;
    const spend = async (requestId: string) => {
      const cost = dice.between(1, 20_000);
      micros += cost;
      // Exporters retry, with no idempotency key.
      for (let times = dice.between(1, 2); times > 0; times--)
        await send('agent-runs', 'report-usage', { model: 'gpt-5', costUsd: cost / 1e6, requestId }, asAgent);
    };

    const task = { title: name, projectName: TERMS.agentsProject, ...once('create') };
    const { id: taskId } = Created.parse(await send('scrum-board', 'create-task', task));
    await spend(`${name} before`);
    await send('scrum-board', 'claim-task', { taskId, ...once('claim') }, asAgent);
    await spend(`${name} during`);
    const asked = await send('agent-runs', 'ask-person', { question: name, ...once('ask') }, asAgent);
    const { id: questionId } = Created.parse(asked);
    const [heard] = await Promise.all([
      this.#hear(() => send('agent-runs', 'wait-for-answer', { questionId, timeoutSeconds: 5 }, asAgent)),
      send('agent-runs', 'answer-question', { questionId, answer: `Yes, ${name}`, ...once('answer') }),
    ]);
    await send('agent-runs', 'finish-run', { summary: name, ...once('finish') }, asAgent);
    await spend(`${name} after`);
    this.jobs.push({ name, taskId, micros, heard });
  }

  async #hear(wait: () => Promise<unknown>): Promise<string> {
    for (;;) {
      const { answer } = Heard.parse(await wait());
      if (answer !== null) return answer;
    }
  }

  async #send(path: string, request: Parameters<Node['request']>[1], dice: Dice): Promise<unknown> {
    for (; !this.#isAbandoned; await sleep(50)) {
      try {
        return await dice.pick(this.#nodes).request(path, request);
      } catch (error) {
        if (error instanceof Refusal) throw error;
      }
    }
    throw new Error('The run is over.');
  }
}
