import { z } from 'zod';
import { text } from './arguments/schemas.ts';

/** Through a tool's arguments or its answer. A stream takes more. */
export const MOST_INLINE_MEGABYTES = 5;

const FileName = text(200)
  .min(1)
  // Marks that turn the writing round could make an .exe read as a .png.
  .transform((name) => name.replaceAll(/[\p{Cc}\p{Bidi_Control}/\\]/gu, '_'))
  .refine((name) => !/^\.+$/.test(name), "must be a file's name")
  .describe("The file's name, such as screenshot.png.");

/** The arguments of a tool that takes a file. Name `text` and `base64` as `unrecorded`. */
export const incomingFile = {
  name: FileName,
  text: z.string().optional().describe(`Its content, if that is text. At most ${MOST_INLINE_MEGABYTES} MB.`),
  base64: z.string().optional().describe(`Or its bytes, at most ${MOST_INLINE_MEGABYTES} MB of them.`),
};

export const FileFacts = z.object({
  name: z.string(),
  mimeType: z.string().describe('As its bytes show it, whatever its name says.'),
  size: z.int().describe('In bytes.'),
});

export interface StoredFile extends z.infer<typeof FileFacts> {
  readonly fileId: string;
}

export const FileOffset = z
  .int32()
  .min(0)
  .default(0)
  .describe('For a text, the nextOffset of its last part.');

/** As the field `file` of an answer, its bytes reach an MCP client as an image or a resource. */
export const FileContent = FileFacts.extend({
  text: z.string().optional().describe('A part of it, if it is text.'),
  nextOffset: z.int().optional().describe('Set while more of the text follows.'),
  base64: z
    .string()
    .optional()
    .describe('All of it, if it is not text. MCP carries that as content instead.'),
});

/** A request's body, which stands in for `text` and `base64`. */
export interface Upload {
  readonly bytes: AsyncIterable<Uint8Array>;
  /** As its sender has announced it. */
  readonly size: number | undefined;
}

export interface Files {
  /** Takes in a file ahead of the call's transaction. Unless that keeps it, it is gone when the call has ended. */
  readonly receive: (given: z.output<z.ZodObject<typeof incomingFile>>) => Promise<StoredFile>;
  /** A file for the answer, once the tool has checked that the caller may have it. A download gets it as a stream instead. */
  readonly give: (fileId: string, offset?: number) => Promise<z.infer<typeof FileContent>>;
}
