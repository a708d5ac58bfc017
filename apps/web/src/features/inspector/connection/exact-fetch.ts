import { markNumbers, unmarkNumbers } from '@tutti/events/numbers';

/** `fetch` that lets long numbers pass both ways. Tutti writes each message on one line. */
export async function exactFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(
    url,
    typeof init?.body === 'string' ? { ...init, body: unmarkNumbers(init.body) } : init,
  );
  if (!response.body || response.status !== 200) return response;

  let held = '';
  const marking = new TransformStream<string, string>({
    transform(text, output) {
      const end = text.lastIndexOf('\n') + 1;
      if (end > 0) output.enqueue(markNumbers(held + text.slice(0, end), 'message'));
      held = end > 0 ? text.slice(end) : held + text;
    },
    flush: (output) => output.enqueue(markNumbers(held, 'message')),
  });
  const text = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(marking);
  return new Response(text.pipeThrough(new TextEncoderStream()), response);
}
