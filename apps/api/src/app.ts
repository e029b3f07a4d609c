import { STATUS_CODES } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { KtError, ListPrinter, type Query, type Tour, TourSearch } from "@kt/core";
import express, { type Express, type NextFunction, type Request, type Response } from "express";

const DEADLINE_MS = 10_000;

export function createApp(): Express {
  const app = express();
  app.get("/healthz", (_request, response) => void response.json({ status: "ok" }));
  app.get("/v1/tours", listTours);
  app.use((error: Error, _request: Request, response: Response, _next: NextFunction) => {
    if (response.headersSent) return void response.destroy();
    const code = error instanceof KtError ? error.code : "internal";
    const status = code === "internal" ? 500 : code === "too-large" ? 422 : 400;
    response.status(status).type("application/problem+json");
    response.json({ title: STATUS_CODES[status], status, code, detail: error.message });
  });
  return app;
}

async function listTours(request: Request, response: Response): Promise<void> {
  const { cursor, limit, closed, ...rest } = request.query as Record<string, string>;
  const search = new TourSearch({ ...rest, closed: closed === "true" } as Query, cursor);
  if (request.accepts("json", "text") === "text") return pipeline(Readable.from(text(search)), response.type("text"));
  const deadline = Date.now() + DEADLINE_MS;
  const pageSize = Math.min(Number(limit ?? 1000), 10_000);
  const tours: Tour[] = [];
  do {
    tours.push(...search.next(pageSize - tours.length));
    await setImmediate();
  } while (!search.done && tours.length < pageSize && Date.now() < deadline);
  response.json({ tours, count: tours.length, nextCursor: search.cursor });
}

async function* text(search: TourSearch): AsyncGenerator<Uint8Array> {
  const printer = new ListPrinter();
  const deadline = Date.now() + DEADLINE_MS;
  while (!search.done) {
    if (Date.now() > deadline) throw new KtError("time-limit", "The list took too long.");
    yield printer.print(search.next());
    await setImmediate();
  }
  yield printer.finish();
}
