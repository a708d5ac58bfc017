/** Only these take comments and files. */
export const isWork = (id: string) => /^(TASK|STORY)-\d+$/.test(id);

/** A task's or a story's id as an argument. */
export const namedWork = (id: string) => (id.startsWith('STORY-') ? { storyId: id } : { taskId: id });

/** What a spreadsheet or a document copies is text, although a picture of it comes along. */
export function pastedFiles(pasted: DataTransfer | null): File[] {
  const isText = ['text/plain', 'text/html'].every((type) => pasted?.types.includes(type));
  return isText ? [] : [...(pasted?.files ?? [])];
}
