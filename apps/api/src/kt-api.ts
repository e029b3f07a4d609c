#!/usr/bin/env node
import { destination, pino } from "pino";
import { readConfig } from "./config";
import { startServer } from "./server";

const LISTEN_FAILURES: Record<string, string> = {
  EADDRINUSE: "the port is already in use. Choose another with --port",
  EACCES: "permission denied. Choose a port above 1023 with --port",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "no such host",
};

const config = readConfig(process.argv.slice(2));
// Buffered, and bounded: a log that nobody reads must neither block the server nor fill its memory.
const logger = pino({ level: config.logLevel }, destination({ sync: false, maxLength: 2 ** 22 }));

try {
  const server = await startServer(config, logger, new URL(".", import.meta.url));
  let isStopping = false;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      logger.info({ signal }, "stopping");
      server.stop();
    });
  }
  logger.info({ url: server.url }, "listening");
  console.error(`kt-api is listening on ${server.url}`);
} catch (error) {
  const { code = "", message } = error as NodeJS.ErrnoException;
  console.error(`kt-api: Cannot listen on ${config.host}:${config.port}: ${LISTEN_FAILURES[code] ?? message}.`);
  process.exitCode = 2;
}
