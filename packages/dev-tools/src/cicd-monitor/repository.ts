import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { keyOf, linkedNames, mayUse, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from './context.ts';
import { Actions } from './github/api.ts';
import { RepoName, settings } from './settings.ts';

const REMOTE = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/;

export const Repo = z
  .string()
  .trim()
  .transform((given) => REMOTE.exec(given)?.[2] ?? given)
  .pipe(RepoName)
  .optional()
  .describe("owner/name. By default the first root's git remote.");

export const RunId = z.union(
  [
    z.int().positive(),
    z
      .string()
      .regex(/^\d{1,15}$/)
      .transform(Number),
  ],
  "must be a run's id, as list-pipelines gives it",
);

/** The repository that a call means, and its project: the one in the config, or else the only one that it is linked to. */
export async function openRepository(ctx: Context, given: string | undefined) {
  const projects = await ctx.projects.list();
  const listed = settings.of(ctx.host).github.repositories.map(({ repo, projectName }) => ({
    repo,
    projectName,
    projectId: projects.find(({ id, name }) => [id, name].map(keyOf).includes(keyOf(projectName ?? '')))?.id,
  }));
  const isLimited = ctx.caller.projects !== null;
  const usable = [
    ...listed.filter(({ projectId }) => projectId || !isLimited).map(({ repo }) => repo),
    ...linkedNames(ctx.caller, 'repository'),
  ];
  const theOnly = new Set(usable.map(keyOf)).size === 1 ? usable[0] : undefined;
  const named = given ?? (await remoteOf(ctx.host.roots[0])) ?? theOnly;
  if (named === undefined) {
    throw new ToolError(
      'invalid_argument',
      'repo: give it as owner/name, since the first root has no git remote on GitHub.',
    );
  }

  const repo = named.toLowerCase();
  const configured = listed.find((entry) => entry.repo.toLowerCase() === repo);
  if (!configured?.projectId && !mayUse(ctx.caller, 'repository', repo))
    throw new ToolError(
      'forbidden',
      `${repo} is not linked to any of your projects. Ask an admin to link it.`,
    );
  const isElsewhere = configured?.projectName !== undefined && !configured.projectId;
  if (isElsewhere && !isLimited)
    ctx.degrade(`The config links ${repo} to "${configured.projectName}", but there is no such project.`);

  const links = await ctx.links.list({ kind: 'repository', name: repo });
  const [link, another] = links;
  const homes = new Set([configured?.projectId ?? [], links.map((each) => each.projectId)].flat());
  const projectId = configured?.projectId ?? (another || isElsewhere ? undefined : link?.projectId);
  return {
    repo,
    projectId: projectId && (await ctx.projects.get(projectId)).id,
    /** Those whose tasks its pull requests reach. Undefined stands for all, if it is linked to none. */
    projectIds: homes.size > 0 || isElsewhere ? [...homes] : [undefined],
    actions: new Actions(named, ctx.signal),
  };
}

export type Repository = Awaited<ReturnType<typeof openRepository>>;

/** Of `origin`, or else of the first remote on GitHub. The URL itself may hold a token, and is never shown. */
async function remoteOf(root: string | undefined): Promise<string | undefined> {
  if (root === undefined) return undefined;
  const listing = promisify(execFile)('git', ['config', '--get-regexp', String.raw`^remote\..*\.url$`], {
    cwd: root,
    timeout: 5_000,
  });
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  const remotes = stdout.split(/\r?\n/).flatMap((line) => {
    const [key, url = ''] = line.split(' ');
    const [, host = '', repo] = REMOTE.exec(url) ?? [];
    const isGitHub = host.includes('github') || (host !== '' && process.env.GITHUB_API_URL?.includes(host));
    return isGitHub && RepoName.safeParse(repo).success ? { key, repo } : [];
  });
  return (remotes.find(({ key }) => key === 'remote.origin.url') ?? remotes[0])?.repo;
}
