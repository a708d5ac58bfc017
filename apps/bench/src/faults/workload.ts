import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Dice } from './dice.ts';
import { Refusal, type TuttiProcess } from './processes.ts';
import { centsOf, TERMS, type Write } from './terms.ts';
import { until } from './until.ts';

const WRITERS = 6;
const Created = z.object({ id: z.string() });

type Plan = Omit<Write, 'id'>;

/** Sets up a project whose spend will swing across its thresholds, and a workflow that follows each new task. */
export async function prepare(door: TuttiProcess): Promise<void> {
  const call = (server: string, tool: string, args: object) =>
    until(`${tool} is answered`, async () =>
      Boolean(await door.call(server, tool, { ...args, idempotencyKey: tool })),
    );
  const { budgetCents, thresholds, rateCents } = TERMS;
  await call('project-economics', 'set-budget', {
    projectName: TERMS.project,
    totalBudget: budgetCents / 100,
    thresholds,
  });
  await call('project-economics', 'set-rate', { hourlyRate: rateCents / 100 });
  await call('workflow-orchestrator', 'create-workflow', {
    name: 'Greet',
    triggerEvent: 'scrum:task-created',
    steps: [
      {
        server: 'scrum-board',
        tool: 'add-comment',
        arguments: { taskId: '{{payload.taskId}}', text: 'Hello' },
      },
    ],
  });
}

/** Clients that write at once, through any door, and repeat a call under its key until it is answered. */
export class Workload {
  readonly answered: Write[] = [];
  /** What went wrong in the clients' own eyes. */
  readonly complaints: string[] = [];
  /** How often a call to a process that was up ended without an answer. */
  interruptions = 0;
  readonly #doors: readonly TuttiProcess[];
  readonly #writers: Promise<void>[];
  #plannedCents = 0;
  #isRushing = false;
  #isEnding = false;
  #isAbandoned = false;

  constructor(doors: readonly TuttiProcess[], dice: Dice) {
    this.#doors = doors;
    this.#writers = Array.from({ length: WRITERS }, (_, n) =>
      this.#keepWriting(`writer-${n}`, dice.fork(), dice.fork()),
    );
  }

  /** Writes without a pause for a while, so that the fault which follows meets work in progress. */
  async rush(ms: number): Promise<void> {
    this.#isRushing = true;
    await sleep(ms);
    this.#isRushing = false;
  }

  /** Waits until so many more writes have been answered. */
  progress(writes: number): Promise<void> {
    const goal = this.answered.length + writes;
    return until(`${writes} more writes are answered`, () => this.answered.length >= goal);
  }

  /** Lets each client finish its last write. */
  async finish(): Promise<void> {
    let isDone = false;
    this.#isEnding = true;
    void Promise.all(this.#writers).then(() => {
      isDone = true;
    });
    await until('every write is answered', () => isDone);
  }

  [Symbol.dispose](): void {
    this.#isEnding = true;
    this.#isAbandoned = true;
  }

  async #keepWriting(writer: string, content: Dice, manner: Dice): Promise<void> {
    for (let n = 0; !this.#isEnding; n++) {
      const plan = this.#plan(`${writer}-${n}`, content);
      const id = await this.#send(plan, manner);
      if (id !== undefined) this.answered.push({ ...plan, id });
      // A client cannot tell a lost answer from a lost call, so now and then it sends an answered one again.
      if (id !== undefined && manner.between(1, 10) === 1 && (await this.#send(plan, manner)) !== id)
        this.complaints.push(`${plan.key} was first answered with ${id}, and then with something else`);
      for (let pause = manner.between(0, 20); pause > 0 && !this.#isRushing; pause--) await sleep(20);
    }
  }

  #plan(key: string, dice: Dice): Plan {
    const roll = dice.between(1, 10);
    let plan: Plan = { key, kind: 'time', size: dice.between(1, 90) };
    if (roll > 7) plan = { key, kind: 'cost', size: dice.between(1, 9_999) };
    if (roll > 9) plan = { key, kind: 'task', size: 0 };
    if (this.#plannedCents > TERMS.budgetCents * 1.3) plan = { key, kind: 'cost', size: -TERMS.budgetCents };
    this.#plannedCents += centsOf(plan);
    return plan;
  }

  async #send(plan: Plan, dice: Dice): Promise<string | undefined> {
    const [server, tool, args] = callFor(plan);
    for (; !this.#isAbandoned; await sleep(50)) {
      const door = dice.pick(this.#doors);
      if (!door.isUp) continue;
      try {
        return Created.parse(
          await door.call(server, tool, { ...args, projectName: TERMS.project, idempotencyKey: plan.key }),
        ).id;
      } catch (error) {
        if (error instanceof Refusal)
          return void this.complaints.push(`${plan.key} was refused: ${error.message}`);
        this.interruptions++;
      }
    }
    return undefined;
  }
}

function callFor({ key, kind, size }: Plan): [server: string, tool: string, args: object] {
  switch (kind) {
    case 'time':
      return ['time-tracking', 'log-time', { activity: 'Work', description: key, durationMinutes: size }];
    case 'cost':
      return ['project-economics', 'log-cost', { category: 'other', description: key, amount: size / 100 }];
    case 'task':
      return ['scrum-board', 'create-task', { title: key }];
  }
}
