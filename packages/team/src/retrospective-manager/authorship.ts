import { createHash, randomBytes } from 'node:crypto';
import { type Caller, ToolError, text } from '@tutti/core';
import type { Card } from './cards.ts';

export const EditToken = text(100)
  .optional()
  .describe('For an anonymous card: the token that adding it gave.');

/**
 * Whether a call must be recorded without its caller. It errs towards yes: a call refused for a
 * misspelt `anonymous` would otherwise leave its author's name beside the very same text.
 */
export function isAnonymous(args: Readonly<Record<string, unknown>>): boolean {
  return Object.entries(args).some(([name, value]) => /^anon|token/i.test(name) && Boolean(value));
}

export function newEditToken(): { editToken: string; tokenHash: string } {
  const editToken = randomBytes(24).toString('base64url');
  return { editToken, tokenHash: hashOf(editToken) };
}

/** A card is its author's, or its token's holder's. A build's card is anyone's. An admin may moderate. */
export function checkMayEdit(caller: Caller, card: Card, editToken: string | undefined): void {
  if (editToken) {
    if (hashOf(editToken) === card.tokenHash) return;
    throw new ToolError('forbidden', `editToken: that is not the token of ${card.id}.`);
  }
  if (card.source === 'build' || card.author === caller.actor.id || caller.role === 'admin') return;
  const whose = card.author === null ? 'is anonymous: give its editToken' : `is ${card.author}'s to change`;
  throw new ToolError('forbidden', `${card.id} ${whose}.`, {
    reason: 'Only its author can change this card.',
  });
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
