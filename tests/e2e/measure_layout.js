// Opens the board in frames of several sizes, and writes down what is wrong with each. See test_server_layout.py.

async function open(path, width, height) {
  const frame = Object.assign(document.createElement("iframe"), { src: path, width, height });
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
  await frame.contentDocument.fonts.ready;
  return frame.contentDocument;
}

function isWithin(inner, outer) {
  const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
  return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
}

function takesClicks(link) {
  link.scrollIntoView({ block: "center" });
  const box = link.getBoundingClientRect();
  return link.contains(link.ownerDocument.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}

async function measure(width, height) {
  const board = await open("../", width, height);
  const placeOfDayBefore = (page) => JSON.stringify(page.querySelector("nav a").getBoundingClientRect());
  const earlier = await open(board.querySelector("nav a").href, width, height);
  const dayBeforeMoves = placeOfDayBefore(board) !== placeOfDayBefore(earlier);
  const names = [...board.querySelectorAll("bdi")];
  const watch = await open(board.querySelector("td a").href, width, height);
  const frame = watch.querySelector("iframe");
  return {
    size: `${width}x${height}`,
    names: names.length,
    cut_names: names.filter((name) => !isWithin(name, name.parentElement)).length,
    narrowest_name: Math.min(...names.map((name) => name.parentElement.clientWidth)),
    overhang: Math.max(...[board, watch].map(({ documentElement: page }) => page.scrollWidth - page.clientWidth)),
    covered_links: [...board.querySelectorAll("main a")].filter((link) => !takesClicks(link)).length,
    day_before_moves: dayBeforeMoves,
    share_of_game: (frame.clientWidth * frame.clientHeight) / (width * height),
  };
}

if (window === top) {
  const sizes = [[320, 568], [390, 844], [844, 390], [820, 1180], [1280, 800]];
  Promise.all(sizes.map((size) => measure(...size))).then((found) => {
    document.body.textContent = JSON.stringify(found);
  });
}
