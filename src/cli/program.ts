import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { archiveCommands } from './archives.ts';
import { deleteCommand } from './delete.ts';
import { FlawedFile } from './files.ts';
import { hostLinkCommand } from './host-link.ts';
import { organiserCommands } from './organiser.ts';
import { planCommand } from './plan.ts';
import { recoverCommand } from './recover.ts';
import { serveCommand } from './serve.ts';
import { simCommand } from './sim.ts';
import { siteCommand } from './site.ts';

const FAILURE = 1;
const USAGE_ERROR = 2;

const { version }: { version: string } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** Carries out the command line in `process.argv`, and sets the exit code if it fails. */
export async function runProgram(): Promise<void> {
  const program = new Command('brink')
    .description('Tabletop games in the browser, with no accounts and no internet')
    .version(version);
  for (const command of [
    serveCommand(),
    planCommand(),
    simCommand(),
    siteCommand(),
    hostLinkCommand(),
    ...organiserCommands(),
    ...archiveCommands(),
  ])
    program.addCommand(command);
  program.addCommand(recoverCommand()).addCommand(deleteCommand());
  throwUsageErrors(program);

  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

function throwUsageErrors(command: Command): void {
  command.exitOverride().configureOutput({ outputError: (text) => console.error(oneLine(text)) });
  for (const subcommand of command.commands) throwUsageErrors(subcommand);
}

function oneLine(text: string): string {
  return text.trim().replace(/\s*\n\s*/g, ' ');
}

/** Prints one message and no stack trace, and returns the exit code. */
function report(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_ERROR;
  const message = error instanceof Error ? error.message : String(error);
  console.error(`error: ${error instanceof FlawedFile ? message : oneLine(message)}`);
  return error instanceof Refusal && error.code === 'malformed' ? USAGE_ERROR : FAILURE;
}
