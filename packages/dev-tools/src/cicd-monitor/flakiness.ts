/** One time that a job or a test passed or failed. Only those in one `setting`, such as a commit, are comparable. */
export interface Verdict {
  name: string;
  setting: string;
  passed: boolean;
}

/** What both passed and failed in one setting, most failures first. */
export function flakyAmong(verdicts: readonly Verdict[]) {
  const tallies = new Map<string, Map<string, { passes: number; failures: number }>>();
  for (const { name, setting, passed } of verdicts) {
    const bySetting = tallies.get(name) ?? new Map<string, { passes: number; failures: number }>();
    const tally = bySetting.get(setting) ?? { passes: 0, failures: 0 };
    tally[passed ? 'passes' : 'failures']++;
    tallies.set(name, bySetting.set(setting, tally));
  }
  return [...tallies]
    .flatMap(([name, bySetting]) => {
      const mixed = [...bySetting].filter(([, { passes, failures }]) => passes > 0 && failures > 0);
      const sum = (key: 'passes' | 'failures') => mixed.reduce((total, [, tally]) => total + tally[key], 0);
      const settings = mixed.map(([setting]) => setting);
      return mixed.length > 0 ? { name, passes: sum('passes'), failures: sum('failures'), settings } : [];
    })
    .toSorted((a, b) => b.failures - a.failures);
}
