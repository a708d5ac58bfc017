import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { z } from 'zod';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export const Sealed = z.strictObject({ encrypted: z.string() });
export type Sealed = z.infer<typeof Sealed>;

/** Where the keys are kept, which is in neither the database nor a backup. */
export interface Keyring {
  /** The key to encrypt under. It is made if there is none yet. */
  current(): string;
  /** Those that something may have been encrypted under. */
  known(): string[];
}

/** Encrypts the secrets that Tutti has to read again, and so cannot keep as digests. */
export class SecretBox {
  readonly #keyring: Keyring;
  readonly #stretched = new Map<string, Buffer>();

  /** With a key that ends with the process. */
  static temporary(): SecretBox {
    const key = randomBytes(32).toString('base64url');
    return new SecretBox({ current: () => key, known: () => [key] });
  }

  constructor(keyring: Keyring) {
    this.#keyring = keyring;
  }

  seal(text: string): Sealed {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#stretch(this.#keyring.current()), nonce);
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return { encrypted: Buffer.concat([nonce, body, cipher.getAuthTag()]).toString('base64url') };
  }

  /** Undefined if it was sealed under a key that is not here, or has been altered. */
  open({ encrypted }: Sealed): string | undefined {
    const bytes = Buffer.from(encrypted, 'base64url');
    for (const key of this.#keyring.known()) {
      try {
        const decipher = createDecipheriv(CIPHER, this.#stretch(key), bytes.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        const body = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
        return Buffer.concat([body, decipher.final()]).toString();
      } catch {
        // The next key may fit.
      }
    }
    return undefined;
  }

  /** An operator may choose a passphrase, so guessing is made slow. */
  #stretch(key: string): Buffer {
    const stretched = this.#stretched.get(key) ?? scryptSync(key, 'tutti secrets', 32);
    this.#stretched.set(key, stretched);
    return stretched;
  }
}
