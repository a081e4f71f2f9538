// The game's files. They are all in memory, since the game reads them without waiting, and each
// change goes on to IndexedDB and to the game's other tabs.

import { filesChanged, storageBlocked, storageFailed } from "./game.js";

/** Games on one host may share an origin. */
const NAME = "groundfall";
const STORE = "files";
const RETRY_MS = 2000;

type Change = [path: string, bytes: Uint8Array | undefined];

const files = new Map<string, Uint8Array>();
/** Each is read once, and never stored. */
const visitors = new Map<string, Uint8Array>();
const unstored = new Map<string, Uint8Array | undefined>();
const otherTabs = new BroadcastChannel(NAME);
let database: IDBDatabase | undefined;
let isDue = false;
let isFailing = false;

function answer<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return answer(request);
}

export async function open(): Promise<void> {
  const missed: Change[] = [];
  otherTabs.onmessage = ({ data }: MessageEvent<Change[]>) => missed.push(...data);
  try {
    const connected = await connect();
    const store = connected.transaction(STORE).objectStore(STORE);
    const [paths, all] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    for (const [nth, path] of paths.entries()) files.set(String(path), all[nth]);
    // Only now, or an unread file could be written over.
    database = connected;
  } catch {
    storageBlocked();
  }
  missed.forEach(apply);
  otherTabs.onmessage = ({ data }: MessageEvent<Change[]>) => {
    data.forEach(apply);
    filesChanged();
  };
}

function apply([path, bytes]: Change): void {
  unstored.delete(path);
  if (bytes) files.set(path, bytes);
  else files.delete(path);
}

function change(path: string, bytes: Uint8Array | undefined): void {
  apply([path, bytes]);
  unstored.set(path, bytes);
  // A microtask still runs in a page that is closing.
  if (!isDue) queueMicrotask(store);
  isDue = true;
}

/** In one transaction, so that a save goes only together with the result that replaces it. */
async function store(): Promise<void> {
  isDue = false;
  const changes = [...unstored];
  if (!database || changes.length === 0) return;
  try {
    await commit(database, changes);
    for (const [path, bytes] of changes) {
      if (unstored.get(path) === bytes) unstored.delete(path);
    }
    isFailing = false;
  } catch (error) {
    if (!isFailing) storageFailed(error instanceof Error ? error.name : String(error));
    isFailing = true;
    if (!isDue) setTimeout(retry, RETRY_MS);
    isDue = true;
  }
}

/** Safari drops the connection of a tab that has been in the background. */
async function retry(): Promise<void> {
  database = await connect().catch(() => database);
  await store();
}

function commit(into: IDBDatabase, changes: Change[]): Promise<unknown> {
  otherTabs.postMessage(changes);
  const transaction = into.transaction(STORE, "readwrite");
  for (const [path, bytes] of changes) {
    if (bytes) transaction.objectStore(STORE).put(bytes, path);
    else transaction.objectStore(STORE).delete(path);
  }
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Returns the path that the game can read it by. */
export function admit(name: string, bytes: Uint8Array): string {
  let path = name;
  while (visitors.has(path)) path = `./${path}`;
  visitors.set(path, bytes);
  return path;
}

export function read(path: string): Uint8Array | undefined {
  const bytes = visitors.get(path) ?? files.get(path);
  visitors.delete(path);
  return bytes;
}

export function has(path: string): boolean {
  return files.has(path);
}

export function list(folder: string): string[] {
  return [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
}

export function write(path: string, bytes: Uint8Array): void {
  change(path, bytes);
}

export function remove(path: string): void {
  change(path, undefined);
}
