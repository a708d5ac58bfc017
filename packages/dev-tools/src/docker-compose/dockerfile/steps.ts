import { Copy, type Instruction } from 'dockerfile-ast';
import type { Issue } from '../results.ts';

export type Remark = [
  at: Instruction | undefined,
  severity: Issue['severity'],
  rule: string,
  message: string,
];

const INSTALLS_DEPENDENCIES =
  /\b(?:npm (?:ci|install)|(?:yarn|pnpm|bundle|poetry|composer) install|pip3? install .*-r|go mod download)\b/;
const APT_INSTALL = /\bapt(?:-get)? [^&;|]*\binstall\b[^&;|]*/;

/** The RUN, COPY and ADD steps of one stage. `isShipped` if its layers end up in the final image. */
export function* ofSteps(steps: readonly Instruction[], isShipped: boolean): Generator<Remark> {
  let copiedAll = false;
  let installed = false;
  for (const step of steps) {
    const keyword = step.getKeyword();
    if (keyword === 'RUN') {
      const command = step
        .getTextContent()
        .replaceAll(/^\s*#.*$/gm, '')
        .replaceAll(/\\\s*\n/g, ' ');
      yield* ofCommand(step, command, isShipped);
      if (installed || !INSTALLS_DEPENDENCIES.test(command)) continue;
      installed = true;
      if (copiedAll)
        yield [
          step,
          'info',
          'cache-order',
          'Every change of source installs the dependencies anew. Copy the manifest and install first, then copy the rest.',
        ];
    } else if (keyword === 'COPY' || keyword === 'ADD') {
      const sources = step
        .getArguments()
        .slice(0, -1)
        .map((argument) => argument.getValue().replaceAll(/[[\]",]/g, ''));
      if (step instanceof Copy && step.getFromFlag()) continue;
      copiedAll ||= sources.some((source) => /^\.\/?$/.test(source));
      yield* ofCopy(step, sources);
    }
  }
}

function* ofCommand(step: Instruction, command: string, isShipped: boolean): Generator<Remark> {
  if (/\b(?:curl|wget)\b[^|;&]*\|\s*(?:sudo (?:-\w+ )*)?(?:ba|z)?sh\b/.test(command)) {
    yield [
      step,
      'warning',
      'pipe-to-shell',
      'This runs whatever the server sends. Download it, check its checksum, then run it.',
    ];
  }
  if (/(?:^RUN|&&|[;|])\s*sudo /i.test(command))
    yield [step, 'warning', 'sudo', 'Switch with USER instead of sudo.'];
  if (/\bchmod (?:-\w+ )*0?777\b/.test(command))
    yield [step, 'warning', 'world-writable', 'chmod 777 lets every user change these files. Use chown.'];

  const install = APT_INSTALL.exec(command)?.[0];
  if (install === undefined) {
    if (/\bapt(?:-get)? [^&;|]*\bupdate\b/.test(command) && !/upgrade/.test(command)) {
      yield [
        step,
        'warning',
        'apt-update-alone',
        'This layer is cached, so later installs use stale lists. Update and install in one RUN.',
      ];
    }
    return;
  }
  if (!/ (?:-[a-z]*y|-qq|--yes|--assume-yes)/.test(install)) {
    yield [step, 'warning', 'apt-needs-yes', 'apt-get install stops to ask, and the build fails. Add -y.'];
  }
  if (isShipped && !/\/var\/lib\/apt|type=cache|dist-?clean/.test(command)) {
    yield [
      step,
      'info',
      'apt-lists-kept',
      "apt's lists stay in the image. End this RUN with rm -rf /var/lib/apt/lists/*.",
    ];
  }
}

function* ofCopy(step: Instruction, sources: readonly string[]): Generator<Remark> {
  const secret = sources.find((source) =>
    /(?:^|\/)(?:\.env(?:\.(?:local|prod\w*))?|id_(?:rsa|ed25519)|\.ssh\/?|\.aws\/?)$/.test(source),
  );
  if (secret)
    yield [
      step,
      'error',
      'secret-in-image',
      `${secret} stays in the image's layers. Use RUN --mount=type=secret.`,
    ];
  if (
    step.getKeyword() === 'ADD' &&
    !sources.some((source) => /:\/\/|^git@|\$|\.(?:tar|t?gz|t?bz2|t?xz|zst)$/.test(source))
  ) {
    yield [step, 'info', 'add-for-copy', 'Use COPY for local files: ADD also unpacks and downloads.'];
  }
}
