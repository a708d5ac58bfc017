/** An e-mail. It is plain text, so nothing that a user wrote can become markup. */
export interface Letter {
  /** A job's `ctx.id`. It becomes the `Message-ID`, by which a mailbox tells a repeat. */
  readonly id: string;
  readonly to: { readonly name: string; readonly address: string };
  readonly subject: string;
  readonly text: string;
}

export interface Mail {
  /** Only a job may send, since a letter cannot be rolled back. Throws what the mail server refused. */
  readonly send: (letter: Letter) => Promise<void>;
}
