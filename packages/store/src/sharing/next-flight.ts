/**
 * Lets those who want the same reading share it. One that is under way may be too old for a newcomer, who
 * therefore shares the next.
 */
export function sharingNext<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let current: Promise<unknown> | undefined;
  let next: Promise<Value> | undefined;

  function begin(): Promise<Value> {
    next = undefined;
    const reading = read().finally(() => {
      if (!next) current = undefined;
    });
    current = reading;
    return reading;
  }

  return () => (current ? (next ??= current.then(begin, begin)) : begin());
}
