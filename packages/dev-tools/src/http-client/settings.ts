import { defineSettings } from '@tutti/core';
import { z } from 'zod';

const HostAndPort = z
  .string()
  .refine(
    (entry) => /^[^/@*\s]+:\d+$/.test(entry) && URL.canParse(`http://${entry}`),
    'must be a host and a port, such as localhost:3000 or [::1]:3000',
  );

export const settings = defineSettings({
  http: z.strictObject({ allow: z.array(HostAndPort).default([]) }).prefault({}),
});
