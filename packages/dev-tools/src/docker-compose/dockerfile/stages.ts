import { didYouMean } from '@tutti/wording';
import { DockerfileParser, From, type Instruction, Keyword, PropertyInstruction } from 'dockerfile-ast';
import { isUnpinned, isWrittenSecret } from '../practices.ts';
import { ofSteps, type Remark } from './steps.ts';

interface Stage {
  from: From;
  name: string | undefined;
  image: string;
  /** The earlier stage that it builds on. */
  base: Stage | undefined;
  steps: Instruction[];
}

const KEYWORDS: string[] = Object.values(Keyword);
const RUNS_UNPRIVILEGED = /nonroot|unprivileged|rootless|^(?:docker\.io\/)?bitnami\/|^cgr\.dev\//;

export function lintDockerfile(text: string, file: string) {
  const dockerfile = DockerfileParser.parse(text);
  const defaults = new Map(dockerfile.getInitialARGs().flatMap(propertiesOf));
  const stages: Stage[] = [];
  for (const instruction of dockerfile.getInstructions()) {
    if (!(instruction instanceof From)) {
      stages.at(-1)?.steps.push(instruction);
      continue;
    }
    const image = (instruction.getImage() ?? '').replaceAll(
      /\$\{?(\w+)\}?/g,
      (whole, name: string) => defaults.get(name) || whole,
    );
    const base = stages.find(({ name }) => name === image.toLowerCase());
    stages.push({
      from: instruction,
      name: instruction.getBuildStage()?.toLowerCase(),
      image,
      base,
      steps: [],
    });
  }

  const shipped = lineageOf(stages.at(-1));
  const remarks = [
    ...structure(dockerfile.getInstructions()),
    ...stages.flatMap((stage) => [...ofStage(stage, stages, shipped.includes(stage))]),
    ...ofUser(shipped),
  ];
  const issues = remarks.map(([at, severity, rule, message]) => {
    return { file, line: (at?.getRange().start.line ?? 0) + 1, severity, rule, message };
  });
  return {
    issues: issues.toSorted((a, b) => a.line - b.line),
    stages: stages.map(({ name, image }) => ({ name: name ?? null, image })),
  };
}

function* structure(instructions: readonly Instruction[]): Generator<Remark> {
  const first = instructions.find((step) => step.getKeyword() !== 'ARG');
  if (!(first instanceof From))
    yield [first, 'error', 'missing-from', 'A Dockerfile starts with FROM; only ARG may come before it.'];

  for (const step of instructions) {
    const keyword = step.getKeyword();
    if (!KEYWORDS.includes(keyword)) {
      yield [
        step,
        'error',
        'unknown-instruction',
        `This is no instruction.${didYouMean(keyword, KEYWORDS) || ' Does the line before it lack a backslash?'}`,
      ];
    }
    if (keyword === 'MAINTAINER')
      yield [step, 'info', 'maintainer', 'MAINTAINER is deprecated. Use a LABEL.'];
    if (keyword !== 'ENV' && keyword !== 'ARG') continue;
    for (const [name] of propertiesOf(step).filter(([name, value]) => isWrittenSecret(name, value))) {
      yield [
        step,
        'error',
        'secret-in-image',
        `${keyword} ${name} puts a secret into the image, for anyone who pulls it. Pass it at run time, or use RUN --mount=type=secret.`,
      ];
    }
  }
}

function* ofStage(stage: Stage, stages: readonly Stage[], isShipped: boolean): Generator<Remark> {
  const { from, image, base, steps } = stage;
  if (!image) yield [from, 'error', 'missing-from', 'FROM names no image.'];
  else if (!base && isUnpinned(image))
    yield [from, 'warning', 'unpinned-image', `${image} changes under you. Name a version or a digest.`];
  if (stage.name && stages.find(({ name }) => name === stage.name) !== stage) {
    yield [from, 'error', 'duplicate-stage', `An earlier stage is named ${stage.name} too.`];
  }

  for (const keyword of ['CMD', 'ENTRYPOINT']) {
    const all = steps.filter((step) => step.getKeyword() === keyword);
    for (const step of all.slice(0, -1))
      yield [step, 'warning', 'overridden', `Only the last ${keyword} of a stage counts.`];
    const last = all.at(-1);
    if (isShipped && last && !/^(?:\[\s*["\]]|exec )/.test(argumentsOf(last))) {
      yield [
        last,
        'info',
        'shell-form',
        `This ${keyword} runs under a shell, which does not pass on the signal to stop. Write it as ["program", "argument"].`,
      ];
    }
  }

  yield* ofSteps(steps, isShipped);
}

/** Only the last stage runs, with the user that it sets or inherits. */
function* ofUser(shipped: readonly Stage[]): Generator<Remark> {
  const [origin, last] = [shipped[0], shipped.at(-1)];
  if (!origin || !last) return;
  const user = shipped.flatMap(({ steps }) => steps).findLast((step) => step.getKeyword() === 'USER');
  if (user && /^"?(?:root|0)"?(?::|$)/.test(argumentsOf(user))) {
    yield [
      user,
      'warning',
      'root-user',
      'The container runs as root. End with a USER that has no privileges.',
    ];
  } else if (!user && !RUNS_UNPRIVILEGED.test(origin.image)) {
    yield [
      last.from,
      'warning',
      'root-user',
      `The last stage sets no USER, so the container runs as root unless ${origin.image} sets one.`,
    ];
  }
}

function lineageOf(stage: Stage | undefined): Stage[] {
  return stage ? [...lineageOf(stage.base), stage] : [];
}

function argumentsOf(step: Instruction): string {
  return step
    .getArguments()
    .map((argument) => argument.getValue())
    .join(' ');
}

function propertiesOf(step: Instruction): [name: string, value: string | null][] {
  return step instanceof PropertyInstruction
    ? step.getProperties().map((property) => [property.getName(), property.getValue()])
    : [];
}
