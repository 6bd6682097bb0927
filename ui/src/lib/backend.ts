/** The one module that sends requests to Rust. */
import { send } from "$front/requests";
import type { Failure, Requests } from "$generated/api";

/** A request that changed nothing, and why. */
export class RequestFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

export function failureOf(error: unknown): Failure | undefined {
  return error instanceof RequestFailed ? error.failure : undefined;
}

type RequestMap = Record<string, { args: object; answer: unknown }>;

type Caller<R extends RequestMap> = <Name extends keyof R & string>(
  name: Name,
  args: R[Name]["args"],
) => Promise<R[Name]["answer"]>;

/** A typed way to send the `Requests` of one generated file. */
export function caller<R extends RequestMap>(): Caller<R> {
  return async (name, args) => {
    const reply = await send({ ...args, request: name });
    if ("error" in reply) throw new RequestFailed(reply.error);
    return reply.ok;
  };
}

export const call = caller<Requests>();
