import { useSyncExternalStore } from 'react';

// The file to import is kept outside its page, since it may be dropped on any.

export interface ChosenFile {
  /** Differs for each choice, also of the same file. */
  id: number;
  file: File;
}

let chosen: ChosenFile | undefined;
let choices = 0;
const listeners = new Set<() => void>();

export function chooseFile(file: File | null): void {
  chosen = file ? { id: ++choices, file } : undefined;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useChosenFile(): ChosenFile | undefined {
  return useSyncExternalStore(subscribe, () => chosen);
}
