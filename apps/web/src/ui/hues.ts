import type { CSSProperties } from 'react';

const DOMAIN_HUES: Record<string, number> = {
  workspace: 300,
  agent: 280,
  scrum: 255,
  time: 195,
  economics: 145,
  retro: 345,
  standup: 70,
  code: 225,
  cicd: 40,
  github: 55,
  deploy: 20,
  db: 170,
  test: 120,
  docs: 95,
  perf: 5,
  workflow: 320,
};

/** `scrum` for `scrum:task-updated`. */
export function domainOf(eventName: string): string {
  return eventName.split(':', 1).join();
}

/** A hue that is always the same for the same text. */
export function hueOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 31 + text.charCodeAt(index) * 47) % 360;
  return hash;
}

/** The colour of an event's domain, in either colour scheme. */
export function eventColor(eventName: string): string {
  const domain = domainOf(eventName);
  return `oklch(var(--tone) ${DOMAIN_HUES[domain] ?? hueOf(domain)})`;
}

/** Text on a wash of the same hue. */
export function tint(hue: number): CSSProperties {
  return { color: `oklch(var(--tone) ${hue})`, background: `oklch(var(--tone-soft) ${hue})` };
}
