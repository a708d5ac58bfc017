import { defineSettings } from '@tutti/core';
import { z } from 'zod';

export const settings = defineSettings({
  env: z.strictObject({ allowShowSecrets: z.boolean().default(false) }).prefault({}),
});
