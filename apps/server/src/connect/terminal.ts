import { createInterface } from 'node:readline/promises';

export function say(...paragraphs: (string | false | undefined)[]): void {
  for (const paragraph of paragraphs) if (paragraph) process.stdout.write(`${paragraph}\n\n`);
}

/** Undefined for what is no amount. A comma before three digits could mean either, so it is none. */
export function amountIn(typed: string): number | undefined {
  const digits = typed.trim().replace(/^\$\s*/, '');
  const amount = /^(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)$/.test(digits) ? Number(digits.replace(',', '.')) : 0;
  return amount >= 0.000_001 && amount <= 1_000_000 ? amount : undefined;
}

async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return (await terminal.question(`${question} `)).trim();
  } finally {
    terminal.close();
  }
}

export async function confirm(question: string): Promise<boolean> {
  return /^(y|yes|)$/i.test(await ask(`${question} [Y/n]`));
}

/** Undefined if the answer is empty. */
export async function askAmount(question: string): Promise<number | undefined> {
  let typed = await ask(question);
  while (typed && amountIn(typed) === undefined)
    typed = await ask('Give a number such as 5 or 0.92, or nothing:');
  return amountIn(typed);
}
