// The functions of include/pearlwake/web/page.hpp. Each hands its work to `Module.page`, which web/main.js makes.
addToLibrary({
  $bytesAt: (start, size) => HEAPU8.slice(start, start + size),

  // SDL 2.26's sound uses these two without asking for them.
  page_put_pixels__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_put_pixels: (pixels, x, y, width, height) => {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module["page"].context.putImageData(new ImageData(bytes, width, height), x, y);
  },
  page_canvas_width: () => Module["canvas"].width,
  page_canvas_height: () => Module["canvas"].height,

  page_request: (url, json, mostBytes, milliseconds) =>
    Module["page"].requests.start(UTF8ToString(url), UTF8ToString(json), mostBytes, milliseconds),
  page_answer_status: (request) => Module["page"].requests.answer(request).status,
  page_answer_size: (request) => Module["page"].requests.answer(request).body.length,
  page_copy_answer: (request, bytes) => HEAPU8.set(Module["page"].requests.answer(request).body, bytes),
  page_end_request: (request) => Module["page"].requests.end(request),

  page_ask_for_file: () => Module["page"].askForFile(),
  page_download__deps: ["$bytesAt"],
  page_download: (name, bytes, size) => Module["page"].download(UTF8ToString(name), bytesAt(bytes, size)),
  page_offer_link__deps: ["$bytesAt"],
  page_offer_link: (maze, size) => void Module["page"].offerLink(bytesAt(maze, size)),
  page_toggle_fullscreen: () => Module["page"].toggleFullscreen(),
  page_copy_text: (text) => Module["page"].copyText(UTF8ToString(text)),
  page_send_for: (file) => void Module["page"].sendFor(UTF8ToString(file)),
  page_fail: (cause) => Module["page"].fail(UTF8ToString(cause)),
});
