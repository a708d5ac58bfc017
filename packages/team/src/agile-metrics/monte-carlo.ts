import { randomLcg } from 'd3-random';

export const TRIALS = 10_000;

/**
 * Plays out the remaining work many times, each sprint burning a velocity drawn from the past ones.
 * `leftOf` says how much of that the first sprint can still burn. Gives how many sprints each trial
 * took, fewest first. Some velocity must be above zero.
 */
export function simulate(
  remainingPoints: number,
  velocities: readonly number[],
  seed: number,
  leftOf = (velocity: number) => velocity,
): number[] {
  const random = randomLcg(seed);
  const trial = () => {
    let sprints = 0;
    // The margin keeps a sum such as 0.1 + 0.2 from costing a whole sprint.
    for (let left = remainingPoints; left > 1e-9; sprints++) {
      const velocity = velocities[Math.floor(random() * velocities.length)] ?? 0;
      left -= sprints === 0 ? leftOf(velocity) : velocity;
    }
    return sprints;
  };
  return Array.from({ length: TRIALS }, trial).toSorted((a, b) => a - b);
}
