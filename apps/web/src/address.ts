// The page's state lives in the address, after the #, so that a link reproduces it even from static files.
import { useEffect, useState } from "preact/hooks";

const FIELDS = [
  "view",
  "size",
  "holes",
  "closed",
  "start",
  "tour",
  "prune",
  "mode",
  "checkSize",
  "checkStart",
] as const;

/** As typed, and so perhaps wrong. */
export type Address = Partial<Record<(typeof FIELDS)[number], string>>;

export interface ViewProps {
  address: Address;
  update(changes: Address): void;
}

export function linkTo(address: Address): string {
  const parts = FIELDS.flatMap((field) => (address[field] ? `${field}=${encodeURIComponent(address[field])}` : []));
  return `#${parts.join("&").replaceAll("%2C", ",").replaceAll("%3B", ";")}`;
}

function readAddress(): Address {
  const params = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(FIELDS.map((field) => [field, params.get(field) || undefined]));
}

export function useAddress(): [Address, ViewProps["update"]] {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => {
    const follow = (): void => setAddress(readAddress());
    addEventListener("hashchange", follow);
    return (): void => removeEventListener("hashchange", follow);
  }, []);
  const update = (changes: Address): void => {
    const link = linkTo({ ...readAddress(), ...changes });
    // Stepping through tours would bury the page before it in the history.
    if (Object.keys(changes).join() === "tour") location.replace(link);
    else location.assign(link);
    setAddress(readAddress());
  };
  return [address, update];
}
