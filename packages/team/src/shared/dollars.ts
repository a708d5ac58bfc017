import { z } from 'zod';

export const Usd = z.number().min(0).max(1_000_000);

export const microsOf = (usd: number) => Math.round(usd * 1_000_000);
export const usdOf = (micros: number) => micros / 1_000_000;
