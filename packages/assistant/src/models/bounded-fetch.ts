/** Far more than any reply, also with an event for each token. */
const MOST_MEGABYTES = 32;

/** `fetch` for a server that may never end its line. */
export const boundedFetch: typeof fetch = async (input, init) => {
  const response = await fetch(input, init);
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MOST_MEGABYTES * 2 ** 20) throw new Error(`it ran to over ${MOST_MEGABYTES} MB`);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit), response);
};
