import { formatDuration, formatNumber } from '../../ui/format.ts';

export type Reading = { seconds: number; fault?: undefined } | { seconds?: undefined; fault: string };

/** A whole number up to this is hours. Above it, minutes are as likely. */
const MOST_BARE_HOURS = 12;

const NUMBER = String.raw`\d+(?:\.\d*)?|\.\d+`;
const BARE = new RegExp(`^(?:${NUMBER})$`);
const CLOCK = /^(\d*):(\d\d)(?::(\d\d))?\s*h?$/;
const UNITS = new RegExp(
  String.raw`^(?:(${NUMBER})\s*h(?:ours?|rs?)?\s*)?(?:(${NUMBER})\s*(?:m(?:inutes?|ins?)?\s*|$))?(?:(\d+)\s*s(?:econds?|ecs?)?)?$`,
);

/** Reads a duration as people type it: 1:30, 1.5, 1,5, 90m, 1h30 or 1h 30m. Nothing reads as 0. What had over 24 hours `before` may keep them. */
export function readDuration(typed: string, { withinDay = true, before = 0 } = {}): Reading {
  const text = typed.normalize('NFKC').trim().toLowerCase().replaceAll(',', '.');
  if (/^\d+$/.test(text) && Number(text) > MOST_BARE_HOURS) {
    return { fault: Number(text) > 24 ? `Add a unit, as in ${text}m` : `Add a unit: ${text}m or ${text}h` };
  }
  if (/^[-−]/.test(text)) return { fault: 'Time cannot be negative' };

  const parts = BARE.test(text) ? [text] : (CLOCK.exec(text) ?? UNITS.exec(text))?.slice(1);
  if (!parts) return { fault: 'Type a duration, such as 1:30, 1.5 or 90m' };
  const [hours = 0, minutes = 0, seconds = 0] = parts.map((part) => Number(part ?? 0));
  if (parts[0] !== undefined && minutes >= 60) return { fault: 'Minutes must be under 60' };
  if (parts[1] !== undefined && seconds >= 60) return { fault: 'Seconds must be under 60' };

  const total = Math.round(hours * 3_600 + minutes * 60 + seconds);
  return withinDay && total > Math.max(86_400, before)
    ? { fault: 'A day has only 24 hours' }
    : { seconds: total };
}

/** "1h 30m", with the seconds if there are any. */
export function spellDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (seconds % 60 === 0) return formatDuration(minutes);
  return minutes > 0 ? `${formatDuration(minutes)} ${seconds % 60}s` : `${seconds}s`;
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** "1:30", to the nearest minute. Time that rounds to nothing shows its seconds. */
export function clock(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes === 0 && seconds > 0) return `${Math.round(seconds)}s`;
  return `${formatNumber(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** "1:30:05". */
export function stopwatch(seconds: number): string {
  return `${Math.floor(seconds / 3_600)}:${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
}

/** The shortest text that reads back as these very seconds. */
export function editable(seconds: number): string {
  return seconds % 60 === 0 ? clock(seconds) : stopwatch(seconds);
}
