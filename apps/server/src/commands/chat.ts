import { createInterface } from 'node:readline';
import { Assistant, type Audience, type Entry, type Step, type Update } from '@tutti/assistant';
import { shortened, ToolError } from '@tutti/core';
import { localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';

export interface ChatOptions extends WorkspaceOptions {
  model?: string;
  continue?: boolean;
}

export async function chat(options: ChatOptions): Promise<void> {
  await using workspace = await openWorkspace(options);
  const { suite, config } = workspace;
  const caller = await localCaller(suite, 'cli');
  const assistant = new Assistant(suite, config.assistant, process.env);
  const { model, problem } = await assistant.status(options.model);
  if (model === null) throw new Error(problem ?? 'There is no model.');

  const [latest] = options.continue ? await assistant.conversationsOf(caller).list() : [];
  const screen = new Screen(latest?.id);
  using terminal = new Terminal();
  print(
    `${latest ? `Continuing "${latest.title}"` : 'Chatting'} with ${model}. Ctrl-C stops a reply; Ctrl-D leaves.\n`,
  );

  for (let text = await terminal.ask('\n> '); text !== undefined; text = await terminal.ask('\n> ')) {
    if (!text) continue;
    const audience = (): Audience => ({
      signal: terminal.nextInterrupt(),
      onUpdate: (update) => screen.show(update),
    });
    try {
      await assistant.say(caller, { conversationId: screen.conversationId, text, model }, audience());
      for (let step = screen.takeWaiting(); step; step = screen.takeWaiting()) {
        const approve = /^y(es)?$/i.test((await terminal.ask('  Run it? [y/N] ')) ?? '');
        await assistant.decide(
          caller,
          { conversationId: screen.conversationId ?? '', stepId: step.id, approve },
          audience(),
        );
      }
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      print(error.message);
    }
    print('\n');
  }
}

/** Lines from the person. Ctrl-C stops the reply under way or, at the prompt, leaves. */
class Terminal {
  readonly #readline = createInterface({ input: process.stdin, output: process.stdout });
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  #working: AbortController | undefined;
  #closed = false;

  constructor() {
    this.#readline.on('SIGINT', () => (this.#working ? this.#working.abort() : this.#readline.close()));
    this.#readline.on('close', () => {
      this.#closed = true;
    });
  }

  /** Undefined once the input has ended. */
  async ask(prompt: string): Promise<string | undefined> {
    this.#working = undefined;
    this.#readline.setPrompt(prompt);
    if (this.#closed) print(prompt);
    else this.#readline.prompt();
    const line = await this.#lines.next();
    return line.done ? undefined : line.value.trim();
  }

  nextInterrupt(): AbortSignal {
    this.#working = new AbortController();
    return this.#working.signal;
  }

  [Symbol.dispose](): void {
    this.#readline.close();
  }
}

class Screen {
  conversationId: string | undefined;
  #waiting: Step | undefined;

  constructor(conversationId: string | undefined) {
    this.conversationId = conversationId;
  }

  show(update: Update): void {
    if (update.type === 'begun') this.conversationId = update.conversation.id;
    else if (update.type === 'text') print(update.text);
    else if (update.type === 'secret')
      print(`\nShown only this once: ${JSON.stringify(update.fields, null, 2)}`);
    else print(lineFor(update.entry));
    if (update.type === 'entry' && update.entry.type === 'step' && update.entry.state === 'waiting')
      this.#waiting = update.entry;
  }

  takeWaiting(): Step | undefined {
    const step = this.#waiting;
    this.#waiting = undefined;
    return step;
  }
}

function lineFor(entry: Entry): string {
  if (entry.type !== 'step') return `\n${entry.text}`;
  const call = `${entry.server ? `${entry.server} ` : ''}${entry.tool}`;
  // What is to be approved is shown whole.
  const lines: Partial<Record<Step['state'], string>> = {
    waiting: `\n? ${entry.summary}\n  ${call} ${JSON.stringify(entry.wholeArguments ?? entry.arguments, null, 2)}\n`,
    running: `\n… ${call} ${shortened(JSON.stringify(entry.arguments), 200)}`,
    done: `\n✓ ${call}`,
    failed: `\n✗ ${call}: ${shortened(entry.outcome ?? '', 300)}`,
  };
  return lines[entry.state] ?? '';
}

/** A model repeats what tools gave it, and that text must not be able to drive the terminal. */
function print(text: string): void {
  process.stdout.write(text.replaceAll(/[^\P{Cc}\n\t]/gu, ''));
}
