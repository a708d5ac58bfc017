import { ActionIcon, Button, NativeSelect, Text } from '@mantine/core';
import { useQueries } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import { apiQuery } from '../../api/index.ts';
import { formatInstant } from '../../ui/index.ts';
import classes from './network.module.css';
import type { Replay } from './use-replay.ts';

const SPEEDS = [1, 10, 100, 1_000].map((speed) => ({ value: String(speed), label: `${speed}×` }));
const MARKS = [0, 0.25, 0.5, 0.75];

/** Its scale is the order of calls and reactions, so busy hours get the room and idle ones none. */
export function Timeline({ replay, head }: { replay: Replay; head: number }) {
  const { playhead, playing, speed, at } = replay;
  function toggle() {
    if (!playhead) replay.jump(0);
    replay.setPlaying(!playing);
  }
  return (
    <section className={classes.timeline} aria-label="Replay">
      <ActionIcon aria-label={playing ? 'Pause the replay' : 'Play history'} onClick={toggle}>
        {playing ? <Pause size={14} /> : <Play size={14} />}
      </ActionIcon>
      <div className={classes.scale}>
        <input
          type="range"
          aria-label="Place in history"
          max={head}
          value={playhead?.network.spanSeq ?? head}
          onChange={({ currentTarget }) => replay.jump(currentTarget.valueAsNumber)}
        />
        <DateMarks head={head} />
      </div>
      {playhead && at && (
        <Text size="xs" c="dimmed">
          {formatInstant(at)}
        </Text>
      )}
      <NativeSelect
        size="xs"
        aria-label="Speed"
        data={SPEEDS}
        value={speed}
        onChange={({ currentTarget }) => replay.setSpeed(Number(currentTarget.value))}
      />
      {playhead && (
        <Button size="xs" variant="default" onClick={replay.goLive}>
          Back to live
        </Button>
      )}
    </section>
  );
}

function DateMarks({ head }: { head: number }) {
  // Rounded, so that the marks are not read again with each new span.
  const length = Number(head.toPrecision(2));
  const places = [...new Set(MARKS.map((share) => Math.floor(share * length)))];
  const marks = useQueries({ queries: places.map((after) => apiQuery('/api/spans', { after, limit: 1 })) });
  return places.map((after, index) => {
    const at = marks[index]?.data?.spans[0]?.startedAt;
    return (
      at && (
        <time key={after} dateTime={at} style={{ left: `${(100 * after) / head}%` }}>
          {formatInstant(at)}
        </time>
      )
    );
  });
}
