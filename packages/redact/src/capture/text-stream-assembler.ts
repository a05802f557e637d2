import type { JsonObject } from "@callpact/utils";
import { type Fragment, rewriteFragments } from "./buffered-record.ts";

/** One streamed text of a reply, such as its answer or its reasoning. */
interface TextChannel {
  /** Identifies the text within a reply, independently of the reply id. */
  channelKey: string;
  fragments: Fragment[];
  isDelta: boolean;
  edit: (text: string) => unknown;
}

/** A reply with no fragment for this many batches is ended. */
const MAX_IDLE_BATCH_COUNT = 16;
const DELTA_TYPE_PATTERN = /delta|chunk/i;

const isDelta = ({ delta, type, event_type: event, tool_call_chunks: chunks }: JsonObject): boolean =>
  delta !== undefined ||
  chunks !== undefined ||
  event === "text-generation" ||
  (typeof type === "string" && DELTA_TYPE_PATTERN.test(type));

/** Gemini's and Ollama's chunks have the same structure as their complete replies. */
const mayBeChunk = ({ candidates, done }: JsonObject): boolean => candidates !== undefined || typeof done === "boolean";

function joinKeyValues(parents: readonly JsonObject[], keys: readonly string[]): string {
  let label = "";
  for (const parent of parents) {
    for (const key of keys) {
      const value = parent[key];
      if (value !== undefined && typeof value !== "object") label += `${value as string} `;
    }
  }
  return label;
}

const REPLY_ID_KEYS = ["id", "item_id", "responseId", "request_id", "requestId", "stream_id", "streamId"];
const CHANNEL_KEYS = ["index", "content_index", "summary_index", "contentBlockIndex", "thought"];

/** Joins the text that a reply streams, since a secret there is nearly always split across deltas. */
export class TextStreamAssembler {
  /** By reply id and channel key. Channels without a reply id are separate, since any end event closes them. */
  readonly #named = new Map<string, TextChannel>();
  readonly #unnamed = new Map<string, TextChannel>();
  readonly #updatedKeys = new Set<string>();

  /** The number of the oldest batch with a buffered fragment. */
  get oldestBatch(): number {
    const getFirstBatch = (channels: Map<string, TextChannel>): number =>
      channels.values().next().value?.fragments[0]?.buffered.batch ?? Number.POSITIVE_INFINITY;
    return Math.min(getFirstBatch(this.#named), getFirstBatch(this.#unnamed));
  }

  static isStreamed(key: string | number, parents: readonly JsonObject[]): boolean {
    // The tokens of `logprobs` concatenate to the reply's text, even when it is not streamed.
    if (key === "token") return parents.at(-1)?.logprob !== undefined && parents.at(-2)?.logprob === undefined;
    return parents.some(isDelta) || parents.some(mayBeChunk);
  }

  addFragment(fragment: Fragment, parents: readonly JsonObject[], edit: TextChannel["edit"]): void {
    const reply = joinKeyValues(parents, REPLY_ID_KEYS);
    const channelKey = `${fragment.slot.key} ${joinKeyValues(parents, CHANNEL_KEYS)}`;
    const channels = reply === "" ? this.#unnamed : this.#named;
    const key = reply + channelKey;
    const channel = channels.get(key) ?? { channelKey, fragments: [], isDelta: parents.some(isDelta), edit };
    channel.fragments.push(fragment);
    channels.set(key, channel);
    if (reply !== "") this.#updatedKeys.add(key);
  }

  endRecord(endsReply: boolean): void {
    if (endsReply && this.#unnamed.size > 0) this.#closeChannels(this.#unnamed, () => true);
    if (this.#updatedKeys.size === 0) return;
    for (const key of endsReply ? this.#updatedKeys : []) {
      const channel = this.#named.get(key);
      if (!channel || channel.isDelta) continue;
      this.#named.delete(key);
      rewriteFragments(channel.fragments, channel.edit);
    }
    this.#updatedKeys.clear();
  }

  /** Closes the channels that are idle at `batch`, or every channel if it is omitted. */
  closeIdle(batch = Number.POSITIVE_INFINITY): void {
    const isIdle = ({ fragments }: TextChannel): boolean =>
      (fragments.at(-1)?.buffered.batch ?? 0) < batch - MAX_IDLE_BATCH_COUNT;
    this.#closeChannels(this.#named, isIdle);
    this.#closeChannels(this.#unnamed, isIdle);
  }

  #closeChannels(channels: Map<string, TextChannel>, isFinished: (channel: TextChannel) => boolean): void {
    // Some servers give each chunk a unique id, so single deltas are joined by channel key.
    const singleDeltas = new Map<string, TextChannel>();
    for (const [key, channel] of channels) {
      if (!isFinished(channel)) continue;
      channels.delete(key);
      if (channel.fragments.length > 1 || !channel.isDelta) rewriteFragments(channel.fragments, channel.edit);
      else
        singleDeltas
          .getOrInsert(channel.channelKey, { ...channel, fragments: [] })
          .fragments.push(...channel.fragments);
    }
    for (const { fragments, edit } of singleDeltas.values()) rewriteFragments(fragments, edit);
  }
}
