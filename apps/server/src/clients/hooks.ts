import { Label, text } from '@tutti/core';
import { callPrint, type noteHook } from '@tutti/team';
import { z } from 'zod';
import { type ClientName, ownToolIn } from './names.ts';

type Note = z.input<typeof noteHook.input>;

const Arguments = z.record(z.string(), z.unknown());

/** All that is read of a hook. Its prompt, and the input of any tool but Tutti's own, go no further. */
export const Hook = z.object({
  hook_event_name: Label,
  session_id: text(500).min(1).optional().catch(undefined),
  tool_name: z.string().catch(''),
  tool_use_id: text(500).optional().catch(undefined),
  tool_input: z.unknown().optional(),
});
type Hook = z.infer<typeof Hook>;

/** Codex names its hooks as Claude Code does. The last three are Gemini CLI's. */
const EVENTS = new Map<string, Note['event']>([
  ['SessionStart', 'start'],
  ['UserPromptSubmit', 'prompt'],
  ['PreToolUse', 'before-tool'],
  ['Stop', 'pause'],
  ['SessionEnd', 'end'],
  ['BeforeAgent', 'prompt'],
  ['BeforeTool', 'before-tool'],
  ['AfterAgent', 'pause'],
]);

/** Undefined for a hook that Tutti has no use for. */
export function noteOf(client: ClientName, hook: Hook): Note | undefined {
  const event = EVENTS.get(hook.hook_event_name);
  if (!event) return undefined;
  const note = { event, conversationId: hook.session_id };
  if (event !== 'before-tool') return note;

  const call = ownCallIn(hook);
  const isSummary = call?.tool === 'finish-run';
  // Someone who set the client up by hand may have given Tutti's server another name.
  if (client === 'claude-code' && hook.tool_name.startsWith('mcp__'))
    return { ...note, isSummary, toolUseId: hook.tool_use_id };
  // Codex's calls name their conversation themselves.
  if (client === 'gemini' && call) return { ...note, isSummary, call: callPrint(call.tool, call.args) };
  return { ...note, isSummary };
}

const Wrapped = z.object({ tool: Label, arguments: Arguments.default({}) });

/** The call as the dispatcher will see it. */
function ownCallIn({ tool_name, tool_input }: Hook) {
  const name = ownToolIn(tool_name);
  const call = Wrapped.safeParse(
    name === 'call-tool' ? tool_input : { tool: name, arguments: tool_input },
  ).data;
  if (!call) return undefined;
  const { idempotencyKey: _key, wait_for_previous: _order, ...args } = call.arguments;
  return { tool: call.tool, args };
}

/** The answer that ends a client's work. Only a prompt and a tool can be held back. */
export function stopAnswer(client: ClientName, event: Note['event'], why: string): object {
  const reason = `Tutti: ${why}`;
  const stop = { continue: false, stopReason: reason };
  if (event !== 'prompt' && event !== 'before-tool') return {};
  if (client === 'gemini') return { ...stop, decision: 'deny', reason };
  if (event === 'prompt') return { ...stop, decision: 'block', reason };

  const denial = (permissionDecisionReason: string) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason },
  });
  // Codex takes `continue` here for a fault in the hook, and then runs the tool.
  if (client === 'codex')
    return denial(
      `${reason} Every other tool will be refused: leave a summary with finish-run, and end your turn.`,
    );
  return { ...stop, ...denial(reason) };
}
