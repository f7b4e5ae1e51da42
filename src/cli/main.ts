#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { serveCommand } from './serve.ts';
import { simCommand } from './sim.ts';

const FAILURE = 1;
const USAGE_ERROR = 2;

const { version }: { version: string } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

const program = new Command('brink')
  .description('Tabletop games in the browser, with no accounts and no internet')
  .version(version)
  .exitOverride();
for (const command of [serveCommand(), simCommand()]) program.addCommand(command.exitOverride());

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

/** Prints one line and no stack trace, and returns the exit code. */
function report(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_ERROR;
  const message = error instanceof Error ? error.message : String(error);
  console.error(`error: ${message.replace(/\s*\n\s*/g, ' ')}`);
  return error instanceof Refusal && error.code === 'malformed' ? USAGE_ERROR : FAILURE;
}
