import { useLocalStorage } from '@mantine/hooks';
import { withoutPasswords } from '@tutti/events';
import { useMe } from '../../../api/index.ts';
import { randomKey } from '../../../api/writes.ts';
import type { Call, Outcome } from '../connection/use-calls.ts';
import { argumentsToKeep, type KeptCall, readHistory, readSaved, withCall } from './history.ts';

const NONE: never[] = [];

/** This person's history and saved calls, in this browser. */
export function useKeptCalls() {
  const key = `tutti:inspector:${useMe().person.id}`;
  const stored = { defaultValue: NONE, getInitialValueInEffect: false };
  const [history, setHistory] = useLocalStorage({ ...stored, key, deserialize: readHistory });
  const [saved, setSaved] = useLocalStorage({ ...stored, key: `${key}:saved`, deserialize: readSaved });
  return {
    history,
    saved,
    remember: ({ call, ms, error }: Outcome) =>
      setHistory((old) =>
        withCall(old, { ...toKeep(call), at: new Date().toISOString(), ms, failed: error !== undefined }),
      ),
    forget: () => setHistory([]),
    save: (call: Call, title: string) => setSaved((old) => [{ ...toKeep(call), title }, ...old]),
    unsave: (id: string) => setSaved((old) => old.filter((call) => call.id !== id)),
  };
}

function toKeep({ offer, args }: Call): KeptCall {
  const { server, kind, name } = offer;
  const kept = argumentsToKeep(offer, args);
  const tool = withoutPasswords(name);
  return { id: randomKey(), server, kind, tool, args: kept.args, whole: kept.whole && tool === name };
}
