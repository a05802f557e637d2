import type { DeltaEvent } from "./scan-event.ts";
import { StreamedCall } from "./streamed-call.ts";

/** The calls of one unfinished stream. Routes each delta to its call. */
export class OpenStream<Origin> {
  readonly calls: StreamedCall<Origin>[] = [];
  readonly #byIndex = new Map<string | number, StreamedCall<Origin>>();
  readonly #byId = new Map<string, StreamedCall<Origin>>();

  addDelta(delta: DeltaEvent, origin: Origin): void {
    let call = delta.opens ? undefined : this.#findCall(delta);
    if (!call || call.isFollowedBy(delta)) {
      const isEmptyDelta = !delta.opens && !delta.name && !delta.text && !delta.id && !delta.leaf;
      if (isEmptyDelta && delta.whole === undefined) return;
      call = new StreamedCall(delta, origin);
      this.calls.push(call);
    }
    call.addDelta(delta);
    if (delta.index !== undefined) this.#byIndex.set(delta.index, call);
    if (delta.id !== "") this.#byId.set(delta.id, call);
  }

  #findCall(delta: DeltaEvent): StreamedCall<Origin> | undefined {
    const callById = this.#byId.get(delta.id);
    if (delta.index === undefined) return callById ?? (delta.id === "" ? this.calls.at(-1) : undefined);
    const callByIndex = this.#byIndex.get(delta.index);
    if (callByIndex) return callByIndex.id === delta.id ? callByIndex : (callById ?? callByIndex);
    // Some servers give a call's first delta and its text different indexes.
    const latest = this.calls.at(-1);
    if (delta.text !== "" && delta.name === "" && delta.id === "" && latest?.awaitsText) return latest;
    // At a new index, a name opens a call even if its id is in use, unless it is a final summary.
    return delta.name === "" || (delta.closes && delta.whole !== undefined) ? callById : undefined;
  }
}
