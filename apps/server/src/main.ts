#!/usr/bin/env node
import type { Exported } from '@tutti/transfer/model';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { CLIENTS, type ClientName } from './clients/names.ts';
import type { ChatOptions } from './commands/chat.ts';
import type { ConnectOptions } from './commands/connect.ts';
import type { ExportCommandOptions } from './commands/export.ts';
import type { HookOptions } from './commands/hook.ts';
import type { ImportCommandOptions } from './commands/import.ts';
import type { ServeOptions } from './commands/serve.ts';
import type { WorkspaceOptions } from './setup/workspace.ts';
import { version } from './version.ts';

// A command's code loads only when it runs, so that `tutti call` never pays for the HTTP server.

const program = new Command('tutti')
  .description('One workspace that a software team and its AI agents share.')
  .version(version);

const DATA_OPTION = ['--data <dir>', "the data folder (default: the system's per-user data folder)"] as const;

function workspaceCommand(name: string, description: string): Command {
  const collect = (value: string, earlier: string[] = []) => [...earlier, value];
  return program
    .command(name)
    .description(description)
    .option(...DATA_OPTION)
    .option('--root <dir>', 'a folder that file tools may use; repeatable (default: this one)', collect)
    .option('--config <file>', 'a JSONC config file (default: config.jsonc in the data folder)')
    .option('--without <server>', 'a server to leave off; repeatable', collect)
    .option('--allow-exec', 'let admins use the tools that execute code');
}

function wholeNumber(max: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
  };
}

workspaceCommand('serve', 'Run the suite and the dashboard, and print the sign-in link.')
  .option('--port <port>', 'the port to listen on; 0 takes a free one', wholeNumber(65_535), 4870)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--demo', 'play a team at work, in a throw-away data folder')
  .action(async (options: ServeOptions) => (await import('./commands/serve.ts')).serve(options));

workspaceCommand('stdio', 'Speak MCP on standard input and output.')
  .argument('[server-or-group]', "what to offer (default: the team's tools, and a way to find the rest)")
  .action(async (name: string | undefined, options: WorkspaceOptions) =>
    (await import('./commands/stdio.ts')).stdio(name, options),
  );

workspaceCommand('call', 'Call one tool, and print its result as JSON.')
  .argument('<server>')
  .argument('<tool>')
  .argument('[json]', 'the arguments', '{}')
  .action(async (server: string, tool: string, json: string, options: WorkspaceOptions) =>
    (await import('./commands/call.ts')).call({ server, tool, json }, options),
  );

workspaceCommand('events', 'Print events as JSON lines, oldest first.')
  .argument('[pattern]', 'a name or a glob, such as "scrum:*"', '*')
  .option('--after <seq>', 'start after this event', wholeNumber(Number.MAX_SAFE_INTEGER), 0)
  .option('--follow', 'keep printing new events')
  .action(async (pattern: string, options: WorkspaceOptions & { after: number; follow?: boolean }) =>
    (await import('./commands/events.ts')).events(pattern, options),
  );

workspaceCommand('invite', 'Print a link with which a person chooses a new password.')
  .argument('[person]', 'their id or e-mail address (default: the owner)')
  .option('--url <address>', "where people reach Tutti (default: the config's publicUrl, or this machine)")
  .action(async (person: string | undefined, options: WorkspaceOptions & { url?: string }) =>
    (await import('./commands/invite.ts')).invite(person, options),
  );

function mapping(pair: string, earlier: Record<string, string> = {}) {
  const [, field, column] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
  if (field !== undefined && column !== undefined) return { ...earlier, [field]: column };
  throw new InvalidArgumentError('Give two names with = between them, such as hours=Spent.');
}

workspaceCommand('import', 'Bring in issues, time or costs from a CSV, XLSX or JSON file.')
  .argument('<file>', "a tracker's or a time tool's export, or any table")
  .option(
    '--project <name>',
    "put all rows in this project, creating it (default: the file's project column)",
  )
  .option('--dry-run', 'say what would be created, and create nothing')
  .option('--json', 'print the report as JSON')
  .addOption(new Option('--as <kind>', 'what the table holds').choices(['time', 'issues', 'costs']))
  .option('--map <field=column>', 'the column that holds a field; repeatable', mapping)
  .option('--people <name=person>', 'who a name in the file is; repeatable', mapping)
  .addOption(new Option('--date-order <order>', 'how to read 03/04/2026').choices(['dmy', 'mdy']))
  .addOption(new Option('--decimal <mark>', 'how to read 1,500').choices(['point', 'comma']))
  .option('--encoding <name>', 'for text that is not Unicode, such as windows-1252')
  .action(async (file: string, options: ImportCommandOptions) =>
    (await import('./commands/import.ts')).importFile(file, options),
  );

workspaceCommand('export', 'Write the timesheet, the costs or the backlog to a file.')
  .addArgument(new Argument('<what>').choices(['timesheet', 'costs', 'backlog']))
  .argument('<file>', 'a new file that ends in .csv or .xlsx')
  .option('--project <name>', 'only this project')
  .option('--person <id>', "only this person's time")
  .option('--from <date>', 'the first day of time or costs')
  .option('--to <date>', 'the last day of time or costs')
  .action(async (what: Exported, file: string, options: ExportCommandOptions) =>
    (await import('./commands/export.ts')).exportFile(what, file, options),
  );

workspaceCommand('chat', 'Talk to the assistant, which calls tools for you.')
  .option('--model <name>', 'the model to use (default: the first that can call tools)')
  .option('--continue', 'take up your last conversation')
  .action(async (options: ChatOptions) => (await import('./commands/chat.ts')).chat(options));

const clientArgument = () => new Argument('<client>').choices(CLIENTS);

program
  .command('connect')
  .description('Join a coding client as an agent: make its key, and set up its MCP, usage and hooks.')
  .addArgument(clientArgument())
  .option('--url <address>', "a Tutti to join over HTTP, with a code or the owner's token in TUTTI_API_KEY")
  .option('--max-run-usd <dollars>', 'stop a run once it has cost this much')
  .option('--yes', 'make the change without asking')
  .option(...DATA_OPTION)
  .option('--config <file>', 'a JSONC config file (default: config.jsonc in the data folder)')
  .action(async (client: ClientName, options: ConnectOptions) =>
    (await import('./commands/connect.ts')).connect(client, options),
  );

program
  .command('disconnect')
  .description("Take Tutti out of a coding client's settings, and revoke its key.")
  .addArgument(clientArgument())
  // So that the line that connected a client also disconnects it. Tutti remembers where that was.
  .addOption(new Option('--url <address>').hideHelp())
  .addOption(new Option('--yes').hideHelp())
  .addOption(new Option('--data <dir>').hideHelp())
  .action(async (client: ClientName) => (await import('./commands/disconnect.ts')).disconnect(client));

program
  .command('hook')
  .description("Answer a coding client's hook, which is read from standard input.")
  .addArgument(clientArgument())
  .option('--url <address>', 'the Tutti to ask, with the key in TUTTI_API_KEY (default: the connected one)')
  .option('--connection <file>', 'the file in which "tutti connect" keeps both')
  .action(async (client: ClientName, options: HookOptions) =>
    (await import('./commands/hook.ts')).hook(client, options),
  );

program
  .command('headers', { hidden: true })
  .description("Print a connection's HTTP headers, for a client whose settings must not hold its key.")
  .argument('<file>')
  .action(async (file: string) => (await import('./commands/hook.ts')).headers(file));

program
  .command('backup')
  .description('Copy the workspace into a new file. Tutti may be running.')
  .argument('<file>')
  .option(...DATA_OPTION)
  .option('--config <file>', 'the config that names your plugins (default: config.jsonc in the data folder)')
  .action(async (file: string, options: { data?: string; config?: string }) =>
    (await import('./commands/backup.ts')).backup(file, options),
  );

program
  .command('restore')
  .description('Fill an empty workspace from a backup.')
  .argument('<file>')
  .option(...DATA_OPTION)
  .option('--config <file>', 'the config that names your plugins (default: config.jsonc in the data folder)')
  .action(async (file: string, options: { data?: string; config?: string }) =>
    (await import('./commands/backup.ts')).restore(file, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  const { adviceOnMissingModule } = await import('@tutti/wording');
  const message = adviceOnMissingModule(error) ?? (await import('@tutti/store')).messageOf(error);
  process.stderr.write(`tutti: ${message}\n`);
  process.exitCode = 1;
}
