// The data folder, in IndexedDB. Every later release must read this format.
//
// The database `hangperson` has three stores. `files` has a `StoredFile` under each path, such as
// `PLAYERS/Ann.csv`. `changes` has lists of `Change`s that are yet to be made to those, in order.
// Adding a list takes less time and room than making it. `tabs` has, under each tab's id, the
// number of its last change that is made.

import { apply, type Change, type Folder, type StoredFile } from "./changes";

const STORES = ["files", "changes", "tabs"];

let database: IDBDatabase | undefined;

export async function open(): Promise<void> {
  if (database) return;
  const request = indexedDB.open("hangperson", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("tabs");
    request.result.createObjectStore("changes", { autoIncrement: true });
  };
  database = await result(request);
  // The browser is clearing the site's data, or a later release wants the database.
  database.onclose = database.onversionchange = () => {
    database?.close();
    database = undefined;
  };
}

/** As it will be once `unstored` are added. */
export async function read(unstored: Change[]): Promise<Folder> {
  const transaction = begin("readonly");
  const files = transaction.objectStore("files");
  const [paths, stored, changes] = await Promise.all([
    result(files.getAllKeys()),
    result(files.getAll() as IDBRequest<StoredFile[]>),
    waitingChanges(transaction),
  ]);
  const folder: Folder = new Map(stored.map((file, at) => [paths[at] as string, file]));
  for (const change of await unmade(transaction, [...changes, ...unstored])) apply(change, folder);
  return folder;
}

/** They are kept all together, or not at all. */
export async function add(changes: Change[]): Promise<void> {
  const transaction = begin("readwrite");
  transaction.objectStore("changes").add(changes);
  transaction.commit();
  await end(transaction);
}

/** Makes the changes that are waiting. Only then is an erased file gone. */
export async function settle(): Promise<void> {
  const transaction = begin("readwrite");
  const files = transaction.objectStore("files");
  const changes = await unmade(transaction, await waitingChanges(transaction));
  const folder: Folder = new Map();
  const load = async (path: string): Promise<void> => {
    const file = await result(files.get(path) as IDBRequest<StoredFile | undefined>);
    if (file) folder.set(path, file);
  };
  await Promise.all([...new Set(changes.map((change) => change.path))].map(load));
  for (const path of new Set(changes.flatMap((change) => apply(change, folder)))) {
    if (folder.has(path)) files.put(folder.get(path), path);
    else files.delete(path);
  }
  const lastSerials = new Map(changes.map(({ serial }) => [serial?.tab, serial])).values();
  for (const last of lastSerials)
    if (last) transaction.objectStore("tabs").put(last.number, last.tab);
  transaction.objectStore("changes").clear();
  await end(transaction);
}

function begin(mode: IDBTransactionMode): IDBTransaction {
  if (!database) throw new Error("the browser keeps nothing");
  return database.transaction(STORES, mode);
}

async function waitingChanges(transaction: IDBTransaction): Promise<Change[]> {
  const lists = transaction.objectStore("changes").getAll() as IDBRequest<Change[][]>;
  return (await result(lists)).flat();
}

/** Leaves out those that are made already, and repeats. */
async function unmade(transaction: IDBTransaction, changes: Change[]): Promise<Change[]> {
  const lastMade = new Map<string, number>();
  for (const { serial } of changes) {
    if (!serial || lastMade.has(serial.tab)) continue;
    const request = transaction.objectStore("tabs").get(serial.tab) as IDBRequest<
      number | undefined
    >;
    lastMade.set(serial.tab, (await result(request)) ?? 0);
  }
  return changes.filter(({ serial }) => {
    if (!serial) return true;
    const isNew = serial.number > (lastMade.get(serial.tab) ?? 0);
    if (isNew) lastMade.set(serial.tab, serial.number);
    return isNew;
  });
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((succeed, fail) => {
    request.onsuccess = () => succeed(request.result);
    request.onerror = () => fail(new Error("the browser refuses", { cause: request.error }));
  });
}

function end(transaction: IDBTransaction): Promise<void> {
  return new Promise((succeed, fail) => {
    transaction.oncomplete = () => succeed();
    transaction.onabort = () =>
      fail(new Error("the browser refuses", { cause: transaction.error }));
  });
}
