// The data folder, in IndexedDB. Every later release must read this format.
//
// The database `hangperson` has two stores. `files` has a `StoredFile` under each path, such as
// `PLAYERS/Ann.csv`. `changes` has lists of `Change`s that are yet to be made to those, in order.
// A list is added without reading anything first, so that it outlasts a reload a moment later.

import { apply, type Change, type Folder, type StoredFile } from "./changes";

const STORES = ["files", "changes"];

let database: IDBDatabase | undefined;

export async function open(): Promise<void> {
  if (database) return;
  const request = indexedDB.open("hangperson", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("changes", { autoIncrement: true });
  };
  database = await result(request);
  // The browser is clearing the site's data, or a later release wants the database.
  database.onclose = database.onversionchange = () => {
    database?.close();
    database = undefined;
  };
}

export async function read(): Promise<Folder> {
  const transaction = begin("readonly");
  const files = transaction.objectStore("files");
  const [paths, stored, changes] = await Promise.all([
    result(files.getAllKeys()),
    result(files.getAll() as IDBRequest<StoredFile[]>),
    waitingChanges(transaction),
  ]);
  const folder: Folder = new Map(stored.map((file, at) => [paths[at] as string, file]));
  for (const change of changes) apply(change, folder);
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
  const changes = await waitingChanges(transaction);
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
