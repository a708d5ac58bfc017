import { ToolError } from '@tutti/wording';
import type { Batch } from '../model.ts';
import { readGitHub } from './github.ts';
import { isTrelloBoard, readTrello } from './trello.ts';

export function readJson(text: string): Batch {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message.replaceAll(/\s+/g, ' ') : '';
    throw new ToolError('invalid_argument', `The file is not valid JSON (${detail}). Export it again.`);
  }
  return isTrelloBoard(json) ? readTrello(json) : readGitHub(json);
}
