import { TeamRole } from '@tutti/events';
import { z } from 'zod';

const isLoopback = (url: string) => ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);

export const OidcSettings = z.strictObject({
  issuer: z
    .url({ protocol: /^https?$/, abort: true, error: 'must be a URL, such as https://accounts.google.com' })
    .refine((url) => url.startsWith('https:') || isLoopback(url), 'must begin with https://'),
  clientId: z.string().trim().min(1),
  /** The variable that holds the client's secret. */
  clientSecretEnv: z.string().default('TUTTI_OIDC_CLIENT_SECRET'),
  /** On the button: "Sign in with NAME". */
  name: z.string().trim().min(1).default('single sign-on'),
  /** Anyone with a verified address at one of these is added, with that role. */
  domains: z
    .record(z.string().regex(z.regexes.domain, 'must be a domain, such as example.com'), TeamRole)
    .default({}),
  passwords: z.boolean().default(true),
});
export type OidcSettings = z.infer<typeof OidcSettings>;
