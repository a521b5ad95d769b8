import type { Grade, Listing, Pack } from "./types.js";

export type * from "./types.js";

export interface Options {
  /** Defaults to BEDSIDE_API_KEY. */
  apiKey?: string;
  /** Defaults to BEDSIDE_URL, or else http://127.0.0.1:8000. */
  baseUrl?: string;
}

export interface VersionOption {
  /** YYYY.MM.N. Without it, the newest. */
  version?: string;
}

/** The server refused a request or, where `status` is null, could not be reached. */
export class ApiError extends Error {
  override name = "ApiError";

  constructor(
    message: string,
    /** The problem's `type`, such as "not-found". */
    readonly code: string,
    readonly status: number | null,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const environment = (globalThis as { process?: { env: Record<string, string | undefined> } }).process?.env;

export class Bedside {
  readonly #key: string;
  readonly #baseUrl: string;

  constructor({ apiKey = environment?.BEDSIDE_API_KEY, baseUrl = environment?.BEDSIDE_URL }: Options = {}) {
    if (!apiKey) throw new Error("Pass apiKey or set BEDSIDE_API_KEY. `bedside keys create` makes a key.");
    this.#key = apiKey.trim();
    this.#baseUrl = (baseUrl || "http://127.0.0.1:8000").replace(/\/$/, "");
  }

  readonly evalPacks = {
    list: () => this.#request<Listing[]>("/v1/eval-packs"),

    get: (pack: string, { version }: VersionOption = {}) =>
      this.#request<Pack>(`/v1/eval-packs/${encodeURIComponent(pack)}`, version),

    grade: (pack: string, answers: Record<string, unknown>, { version }: VersionOption = {}) =>
      this.#request<Grade>(`/v1/eval-packs/${encodeURIComponent(pack)}/grade`, version, { answers }),
  };

  async #request<T>(path: string, version?: string, body?: object): Promise<{ data: T }> {
    const query = version === undefined ? "" : `?${new URLSearchParams({ version })}`;
    const response = await fetch(this.#baseUrl + path + query, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.#key}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body, (_, value) => (value instanceof Set ? [...value] : value)),
    }).catch((cause: unknown) => {
      const message = `${this.#baseUrl} cannot be reached. Is \`bedside serve\` running?`;
      throw new ApiError(message, "unreachable", null, { cause });
    });
    const answer = await response.json().catch(() => null);
    if (response.ok && answer?.data) return answer;
    throw new ApiError(
      answer?.detail ?? `The server answered ${response.status}, but not as Bedside does.`,
      answer?.type ?? "unexpected-answer",
      response.status,
    );
  }
}
