export type Tables = {
  /** `entry` is the sealed JSON of a server that an admin pasted. For one from the config it is null. */
  gateway_servers: { name: string; entry: string | null; enabled: number };
  /** What an OAuth sign-in left, sealed. `url` is a digest of the one that it is for, so that a changed entry never gets another's tokens. */
  gateway_sign_ins: { name: string; url: string; state: string };
};
