import { useQuery } from '@tanstack/react-query';
import type { Span } from '@tutti/events';
import type { Network } from '@tutti/server/api';
import { useEffect, useState } from 'react';
import { apiQuery } from '../../api/index.ts';
import { withSpans } from './traffic.ts';

const PAGE = 500;
const FRAME_MS = 50;
/** Nights and weekends are skipped. */
const LONGEST_PAUSE_MS = 1_000;

interface Playhead {
  /** The page of spans in hand begins after this one. */
  after: number;
  /** What has played since the last jump. */
  network: Network;
  /** The spans of the latest frame. */
  frame: readonly Span[];
  /** The latest of the spans that have played. */
  played: readonly Span[];
}

export type Replay = ReturnType<typeof useReplay>;

/** Plays recorded spans back. It only reads. `playhead` is undefined while the page is live. */
export function useReplay() {
  const [playhead, setPlayhead] = useState<Playhead>();
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(10);
  const page = useQuery({
    ...apiQuery('/api/spans', { after: playhead?.after, limit: PAGE }),
    enabled: playhead !== undefined,
    gcTime: 0,
  }).data?.spans;

  useEffect(() => {
    if (!playhead || !page || !playing) return undefined;
    const ahead = page.filter(({ seq }) => seq > playhead.network.spanSeq);
    const [next] = ahead;
    const [last = next] = playhead.frame.slice(-1);
    if (!next || !last) {
      const stop = setTimeout(() => setPlaying(false));
      return () => clearTimeout(stop);
    }
    const fromNext = (span: Span) => (Date.parse(span.startedAt) - Date.parse(next.startedAt)) / speed;
    const end = ahead.findIndex((span) => fromNext(span) > FRAME_MS);
    const frame = end === -1 ? ahead : ahead.slice(0, end);
    const network = withSpans(playhead.network, frame);
    const played = [...playhead.played, ...frame].slice(-PAGE);
    const timer = setTimeout(
      () => setPlayhead({ after: end === -1 ? network.spanSeq : playhead.after, network, frame, played }),
      Math.min(LONGEST_PAUSE_MS, Math.max(FRAME_MS, -fromNext(last))),
    );
    return () => clearTimeout(timer);
  }, [playhead, page, playing, speed]);

  return {
    playhead,
    playing,
    speed,
    setPlaying,
    setSpeed,
    at: (playhead?.frame.at(-1) ?? page?.[0])?.startedAt,
    jump: (after: number) =>
      setPlayhead({ after, network: { spanSeq: after, traffic: [], actors: [] }, frame: [], played: [] }),
    goLive: () => {
      setPlayhead(undefined);
      setPlaying(false);
    },
  };
}
