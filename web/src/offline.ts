// The service worker. Every file but the page is in a folder named after its release, so whichever
// page a player gets, it asks for its own files only.

/** `assemble.ts` puts this in front. */
declare const RELEASE: { folder: string; files: string[] };

const PATIENCE_MS = 3000;
const home = registration.scope;
const family = `groundfall ${home} `;
const cacheName = family + RELEASE.folder;

async function keepRelease(): Promise<void> {
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(RELEASE.folder)) throw new Error("the host has moved on to another release");
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => `${RELEASE.folder}/${file}`));
  await cache.put(home, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await skipWaiting();
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The host's if it answers soon, so that an update shows at the next visit. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), tooLate]);
  return answer && answer.status < 400
    ? answer
    : ((await caches.match(home, { cacheName })) ?? fresh);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
addEventListener("fetch", (event) => {
  // The folder may hold other things than the game.
  const [path = ""] = event.request.url.slice(home.length).split(/[?#]/);
  if (["", "index.html"].includes(path)) event.respondWith(page(event.request));
  else if (path.startsWith(RELEASE.folder)) event.respondWith(file(event.request));
});
