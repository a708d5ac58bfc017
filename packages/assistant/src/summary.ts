import { type Caller, Result, type Suite, shortened } from '@tutti/core';
import { z } from 'zod';
import type { KnownTool } from './toolbox.ts';
import { argumentsOf, type Step } from './transcript.ts';

const Titled = z.object({ title: z.string() });

/** The arguments that name something on the board, and the tool that gives its title. */
const THINGS = { taskId: 'get-task', storyId: 'get-story' };

interface Call {
  args: Result;
  /** What it acts on, such as "TASK-1, Fix login". */
  thing: string | undefined;
}

const PHRASES: Partial<Record<string, (call: Call) => string>> = {
  'log-time': ({ args, thing }) =>
    `Log ${clock(Number(args.durationMinutes))} on ${thing ?? textOf(args.activity)}`,
  'start-timer': ({ args, thing }) => `Start a timer on ${thing ?? textOf(args.activity)}`,
  'update-task-status': ({ args, thing }) => `Move ${thing} to ${inWords(textOf(args.status))}`,
  'add-comment': ({ thing }) => `Comment on ${thing}`,
  'create-task': ({ args, thing }) => `Create the task “${textOf(args.title)}”${thing ? ` in ${thing}` : ''}`,
};

/** What a step will do, for the person who is to approve it: "Log 2:00 on TASK-1, Fix login". */
export async function summarise(suite: Suite, caller: Caller, known: KnownTool, step: Step): Promise<string> {
  const { server, tool, isOutside } = known;
  if (isOutside) return `${inWords(tool.name)}, on ${server}`;

  // As the tool will read them, so that the words say what will happen.
  const { input } = suite.registry.tool(server, tool.name).tool.bind(argumentsOf(step));
  const args = Object.fromEntries(
    Object.entries(Result.parse(input)).filter(([name]) => !tool.secrets.includes(name)),
  );
  const thing = await thingIn(suite, caller, args);
  const phrase = PHRASES[tool.name];
  if (phrase) return phrase({ args, thing });
  const subject = thing ?? textOf(args.id ?? args.entryId ?? args.sprintId ?? args.title ?? args.name);
  return subject ? `${inWords(tool.name)}: ${subject}` : inWords(tool.name);
}

async function thingIn(suite: Suite, caller: Caller, args: Result): Promise<string | undefined> {
  const [argument, tool] = Object.entries(THINGS).find(([name]) => args[name]) ?? [];
  if (!argument || !tool) return undefined;
  const id = textOf(args[argument]);
  const read = await suite.call({
    server: 'scrum-board',
    tool,
    args: { [argument]: id },
    caller,
    background: true,
  });
  const title = read.ok && Titled.safeParse(read.result).data?.title;
  return title ? `${id}, ${title}` : id;
}

const textOf = (value: unknown) => (typeof value === 'string' ? shortened(value, 200) : '');

function inWords(name: string): string {
  const words = name.replaceAll(/[-_]+/g, ' ').replace(/\bapi\b/, 'API');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A tool reads its minutes into seconds. */
function clock(seconds: number): string {
  const whole = Math.round(seconds / 60);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
