// The yardstick for the API: a bare Express route that sends the bytes it is given on stdin.
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import express from "express";

const body = await buffer(process.stdin);
const server = express()
  .get("/v1/tours", (_request, response) => response.type("json").send(body))
  .listen(0, "127.0.0.1", () => console.error(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
