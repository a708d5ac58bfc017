import type { CallToolResult } from '@modelcontextprotocol/server';
import { exactJson, FileContent, type Result } from '@tutti/core';
import { isPicture } from '@tutti/events/files';

const asJson = (result: Result): CallToolResult => ({
  structuredContent: result,
  content: [{ type: 'text', text: exactJson(result) }],
});

/** A built-in tool's answer. A file's bytes go beside the JSON, where a model sees a picture and is spared the rest. */
export function contentOf(result: Result): CallToolResult {
  const given = result.file === undefined ? undefined : FileContent.safeParse(result.file).data;
  if (given?.base64 === undefined) return asJson(result);

  const { base64, ...file } = given;
  const { content, structuredContent } = asJson({ ...result, file });
  const { name, mimeType } = file;
  const bytes = isPicture(mimeType)
    ? ({ type: 'image', data: base64, mimeType } as const)
    : ({
        type: 'resource',
        resource: { uri: `file:///${encodeURIComponent(name)}`, mimeType, blob: base64 },
      } as const);
  return { structuredContent, content: [...content, bytes] };
}
