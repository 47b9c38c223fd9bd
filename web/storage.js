// Keeps the player's folder in IndexedDB: a record for each file, under its path.
//
// One page at a time may write. A page takes over by opening the database at the next version, which IndexedDB allows
// only once the page that had it has saved and let go.

const databaseName = "pearlwake";
const storeName = "files";
const playerFolder = "/saved";
// A browser may round its clock, so a file this new can change again without a new time.
const clockGrain = 120;

/** @typedef {{bytes: Uint8Array, time: number}} Stored */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {number} [version]
 * @param {() => void} [onBlocked]
 */
function openDatabase(version, onBlocked) {
  const request = indexedDB.open(databaseName, version);
  request.onblocked = () => onBlocked?.();
  request.onupgradeneeded = (event) => event.oldVersion === 0 && request.result.createObjectStore(storeName);
  return outcome(request);
}

/**
 * @param {any} disk Emscripten's file system
 * @param {string} folder
 * @returns {Generator<[string, {mtime: Date, size: number}]>}
 */
export function* filesUnder(disk, folder) {
  for (const name of disk.analyzePath(folder).exists ? disk.readdir(folder) : []) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    const facts = disk.stat(path);
    yield* disk.isDir(facts.mode) ? filesUnder(disk, path) : [[path, facts]];
  }
}

/**
 * @param {any} disk
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(disk, path, bytes) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, bytes, { canOwn: true });
}

export class Storage {
  #disk;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, number>} the time of each file as it was stored */
  #kept = new Map();

  /** @param {any} disk */
  constructor(disk) {
    this.#disk = disk;
  }

  /** For a page that only watches a replay, and so leaves the other pages playing. */
  async read() {
    const database = await openDatabase();
    await this.#load(database);
    database.close();
  }

  /**
   * @param {() => void} onBlocked another page is slow to let go
   * @param {() => void} onTaken another page wants it, so this one must stop the game at once
   */
  async takeOver(onBlocked, onTaken) {
    const present = await openDatabase();
    present.close();
    const database = await openDatabase(present.version + 1, onBlocked).catch((error) => {
      if (error.name !== "VersionError") throw error;
    });
    // Another page opened at the same moment.
    if (!database) return onTaken();
    database.onversionchange = () => {
      onTaken();
      database.close();
      this.#database = undefined;
    };
    await this.#load(database);
    this.#database = database;
  }

  /** @param {IDBDatabase} database */
  async #load(database) {
    const store = database.transaction(storeName).objectStore(storeName);
    const [paths, files] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
    files.forEach((/** @type {Stored} */ { bytes, time }, index) => {
      const path = String(paths[index]);
      putFile(this.#disk, path, bytes);
      this.#disk.utime(path, time, time);
      this.#kept.set(path, time);
    });
  }

  /** Stores all that has changed, or none of it. The work is handed to the browser before this returns. */
  async save() {
    if (!this.#database) return;
    const times = new Map([...filesUnder(this.#disk, playerFolder)].map(([path, { mtime }]) => [path, +mtime]));
    const changed = [...times].filter(([path, time]) => this.#kept.get(path) !== time);
    const gone = [...this.#kept.keys()].filter((path) => !times.has(path));
    if (changed.length + gone.length === 0) return;

    const transaction = this.#database.transaction(storeName, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(storeName);
    for (const [path, time] of changed) store.put({ bytes: this.#disk.readFile(path), time }, path);
    for (const path of gone) store.delete(path);
    transaction.commit();
    const started = Date.now();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const [path, time] of changed) this.#kept.set(path, Math.abs(started - time) < clockGrain ? NaN : time);
    for (const path of gone) this.#kept.delete(path);
  }
}
