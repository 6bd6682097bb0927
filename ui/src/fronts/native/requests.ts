import { invoke } from "@tauri-apps/api/core";
import type { Reply, Request } from "../types";

export const send = (request: Request): Promise<Reply> => invoke("request", { request });
