/**
 * The database cannot be used just now: it is locked, full or out of reach. Nothing was written,
 * unless the connection broke during the commit itself. An idempotency key settles that.
 */
export class StorageError extends Error {
  override readonly name: string = 'StorageError';

  static from(cause: unknown): StorageError {
    if (cause instanceof StorageError) return cause;
    return new StorageError(
      `The database is unavailable: ${messageOf(cause)}.${certificateAdviceOn(cause)}`,
      { cause },
    );
  }
}

/** The data is no longer what this process opened, and waiting will not help. */
export class OutdatedError extends StorageError {
  override readonly name: string = 'OutdatedError';
}

/** A later release has migrated the data, so this one must leave it alone. */
export class NewerDataError extends OutdatedError {
  override readonly name = 'NewerDataError';

  constructor(format: string, program = 'Tutti') {
    super(
      `This workspace was upgraded by a newer version of ${program} (${format}). Update ${program} to open it.`,
    );
  }
}

/** SQLite's errors all have one `code`, and their own beside it. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  const code = 'sqliteCodeName' in error ? error.sqliteCodeName : 'code' in error && error.code;
  return typeof code === 'string' ? code : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

const BAD_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET)_|^CERT_|TLS_CERT_ALTNAME/;

/** A sentence to add, if PostgreSQL's certificate was refused. People come with a URL that works in `psql`. */
export function certificateAdviceOn(error: unknown): string {
  if (!BAD_CERTIFICATE.test(codeOf(error))) return '';
  return " Unlike psql, Tutti checks the server's certificate under sslmode=require too. Add sslrootcert=FILE to the URL to trust its authority, or use sslmode=no-verify to encrypt without checking.";
}
