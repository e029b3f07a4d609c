#!/usr/bin/env node
import type { AddressInfo } from "node:net";
import { Command, Option } from "commander";
import { createApp } from "./app";

const { port, host } = new Command("kt-api")
  .addOption(new Option("--port <n>").env("PORT").default("3000"))
  .addOption(new Option("--host <host>").env("HOST").default("127.0.0.1"))
  .parse()
  .opts();
const server = createApp().listen(Number(port), host, () => {
  console.error(`kt-api listening on http://${host}:${(server.address() as AddressInfo).port}`);
});
