/** Where an activity on networks gets its network: from a name, typed text, a file or a generator. */
import type { Format } from "../../../math/graphs/formats/format.ts";
import type { NetworkReading } from "../../../math/graphs/formats/simple.ts";
import type { Feature } from "../../../math/graphs/network.ts";
import type { Read, Sourced } from "../../activity.ts";

export interface NetworkOptions {
  readonly graph?: string;
  readonly format?: Format;
  readonly size?: number;
  readonly edit: boolean;
}

/** The networks that a seed chooses among. With none, it generates one. */
export type NetworkInputs = readonly NetworkReading[];

/** The networks in the file `src`, or else in the text of the option with this name. */
export async function loadNetworks(
  option: string,
  typed: string | undefined,
  source: Sourced<Pick<NetworkOptions, "format">>,
  read: Read,
  features: readonly Feature[],
): Promise<NetworkInputs> {
  if (typed === undefined && source.src === undefined && !source.format) return [];
  const { readNetworks } = await import("./networks.ts");
  return readNetworks(features, option, typed, source, read);
}
